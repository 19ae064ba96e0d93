from selenium.webdriver.common.keys import Keys

from browser import BrowserCase
from harness import CRASH, EXAMPLES

NAMES = "#runs .run a"


class Index(BrowserCase):
    def setUp(self):
        super().setUp()
        namesakes = [self.write(f"sweep/{folder}/run.log", CRASH) for folder in ("small", "large")]
        steps = "".join(f"2026-03-04T10:{n:02}:00: step {n} of 9 loss {'nan' if n > 5 else 2.5}\n"
                        for n in range(1, 10))
        self.call(*EXAMPLES, *namesakes, self.write("x" * 200 + ".log", CRASH), self.write("nan.log", steps),
                  "-o", "site")

    def search(self, words):
        self.find("input").send_keys(Keys.CONTROL, "a", Keys.NULL, words)
        return self.texts(NAMES)

    def test_every_row_shows_its_status_grade_and_reason_beside_any_name(self):
        for width in self.at_each_width("index.html"):
            self.assert_fits(width)
            cells = self.find_all("#runs :is(.status, .grade, .reason)")
            self.assertEqual(len(cells), 3 * 7)
            self.assertLessEqual(max(cell.rect["x"] + cell.rect["width"] for cell in cells), width)

    def test_a_run_that_ended_with_warnings_is_not_plain_green(self):
        for _ in self.at_each_width("index.html"):
            self.search("nan.log")
            self.assertEqual(self.find_all("#runs .ok"), [])
            self.assertIn("loss", self.texts("#runs .reason")[0])

    def test_namesakes_show_their_folders(self):
        for _ in self.at_each_width("index.html"):
            self.search("run.log")
            self.assertEqual(sorted(self.texts("#runs .run small")), ["large/", "small/"])

    def test_search_finds_reasons_and_nodes_within_ranges(self):
        for _ in self.at_each_width("index.html"):
            self.assertEqual(self.search("off the bus"), ["train.783460.out"])
            self.assertEqual(self.search("nid000052"), ["train.783460.out"])
            self.assertEqual(self.texts("#matches"), ["1 of 7 runs"])
            self.assertEqual(self.search("nid000055"), [])

    def test_filter_and_order_survive_a_visit_to_a_run(self):
        for _ in self.at_each_width("index.html"):
            self.press("Run")
            ascending = self.search("failed")
            self.assertEqual(ascending, sorted(ascending, key=str.lower))
            self.press("Run")
            descending = self.texts(NAMES)
            self.assertEqual(descending, ascending[::-1])
            self.find_all(NAMES)[0].click()
            self.browser.back()
            self.assertEqual(self.texts(NAMES), descending)
            self.browser.refresh()
            self.assertEqual((self.find("input").get_property("value"), self.texts(NAMES)), ("failed", descending))

    def test_rates_sort_as_shown_within_each_unit(self):
        self.open("index.html")
        self.press("Rate")
        rates = [(text.split()[1].lower(), float(text.split()[0])) for text in self.texts("#runs .rate") if text]
        self.assertEqual(len(rates), 4)
        self.assertEqual(rates, sorted(rates))

    def test_a_cause_leads_to_its_runs(self):
        self.open("index.html")
        self.find(".tallies a[href$=hang]").click()
        self.assertEqual(self.texts(NAMES), ["lam-07-481275.out"])
