import re

from browser import BrowserCase
from harness import GPU_INCIDENT, HANG, ROOT

TRACEBACK = """\
Traceback (most recent call last):
  File "/home/me/train.py", line 31, in <module>
    main()
  File "/home/me/train.py", line 18, in main
    model.load(weights)
  File "/opt/env/lib/python3.11/site-packages/torch/serialization.py", line 18, in load
    raise ValueError(problem)
ValueError: the weights do not fit
"""
WORDS = "grid tracers boundary topography forcing partition halo restart namelist calendar".split()


class Evidence(BrowserCase):
    def page_of(self, log):
        self.call(log, "-o", "site")
        return self.at_each_width(f"{log.name}.html")

    def line_numbers(self, selector, file):
        return [int(match[1]) for place in self.texts(f"{selector} .place")
                if (match := re.match(rf"{re.escape(file)}:(\d+)", place))]

    def test_a_hang_names_the_source_line_and_quotes_in_order(self):
        for _ in self.page_of(HANG):
            self.assertRegex(self.find(".location").text, r"\.(c|f90):\d+ in read_record")
            self.assertRegex(self.texts(".ranks")[0], r"\.(c|f90):\d+")
            numbers = self.line_numbers("header > .evidence", HANG.name)
            self.assertGreater(len(numbers), 1)
            self.assertEqual(numbers, sorted(numbers))

    def test_a_traceback_is_whole_with_the_own_frames_marked_and_the_log_around_it(self):
        log = self.write("job.log", "".join(f"reading the {word}\n" for word in WORDS) + TRACEBACK)
        for _ in self.page_of(log):
            self.assertEqual(self.texts("header > .evidence .message code"), TRACEBACK.splitlines())
            self.assertEqual(self.texts("header > .evidence mark"), TRACEBACK.splitlines()[1:5])
            self.press("The log around it")
            numbers = self.line_numbers("details", "job.log")
            self.assertGreater(len(numbers), 6)
            self.assertEqual(numbers, sorted(numbers))

    def test_stages_and_reasoning(self):
        log = self.write("job.log", "+ python prepare.py\n" + TRACEBACK + "+ python train.py\n"
                         + TRACEBACK.replace("ValueError: the weights do not fit", "KeyError: 'lr'"))
        for _ in self.page_of(log):
            stages = self.texts("#stages tbody tr")
            self.assertEqual(["holds the cause" in stage for stage in stages], [True, False])
            self.press("Why this is the cause")
            self.assertIn("KeyError", self.find(".reasons").text)

    def test_the_options_to_resubmit_with_are_copied(self):
        for _ in self.page_of(GPU_INCIDENT):
            self.press("Copy")
            self.assertEqual(self.browser.execute_script("return String(getSelection())"), "--exclude=nid000053")
            self.assertEqual(self.texts("header .command button"), ["Copied"])
            self.assertRegex(self.find("#efficiency").text, r"GPUs\s+\d+%")

    def test_a_chain_on_the_index_and_a_baseline_on_the_page(self):
        logs = sorted((ROOT / "examples/chain").iterdir())
        self.call(*logs, "-o", "site")
        self.call(logs[2], "--baseline", logs[1], "-o", "site")
        for width in self.at_each_width("index.html"):
            self.assert_fits(width)
            self.assertEqual(self.texts(".exhibit td[data-column=run]"), [log.name.split(".")[2] for log in logs])
        for width in self.at_each_width(f"{logs[2].name}.html"):
            self.assert_fits(width)
            self.assertIn("Changes since the good run", self.texts("h2"))

    def test_code_in_advice_has_no_backticks(self):
        log = self.write("job.log", "srun: error: nid07: task 0: File size limit exceeded\n")
        for _ in self.page_of(log):
            self.assertEqual(self.texts(".next code"), ["ulimit -f"])
            self.assertNotIn("`", self.find("main").text)
