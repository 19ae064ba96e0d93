import csv
import io
import json
import os
import subprocess
import xml.etree.ElementTree as xml

from harness import CRASH, EXAMPLES, GPU_INCIDENT, HANG, HEALTHY, ROOT, Case, eventually

TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n{}\n'


class Examples(Case):
    def test_hang_names_the_blocked_rank_and_excludes_nothing(self):
        report = self.report(HANG)
        self.assertEqual((report["status"], report["cause"]["kind"]), ("FAILED", "hang"))
        self.assertEqual(report["suspects"], {"ranks": [3], "nodes": ["nid000006"], "exclude": []})

    def test_gpu_incident_excludes_the_node(self):
        report = self.report(GPU_INCIDENT)
        self.assertEqual((report["cause"]["kind"], report["cause"]["action"]), ("gpu_hardware", "isolate"))
        self.assertIn(79, report["kernel"]["xids"])
        self.assertEqual([row["nodes"] for row in report["gpu"]["activity"] if 0 in row["utilization"]], ["nid000053"])
        self.assertIn("--exclude=nid000053", self.text(GPU_INCIDENT))

    def test_healthy_run_has_no_cause(self):
        report = self.report(HEALTHY)
        self.assertEqual((report["status"], report["cause"]), ("SUCCESS", None))
        self.assertAlmostEqual(report["stats"]["sypd"], 0.159, places=2)


class Figures(Case):
    def test_a_pause_is_as_wide_in_the_line_of_rates_as_it_was_long(self):
        self.environment["LC_ALL"] = "C"
        log = "".join(f"2026-03-04T10:{step + (step > 10) * 20:02}:00: step {step} of 20\n" for step in range(21))
        self.assertRegex(self.text("-", input=log.encode()), r"Rate +#{5}_{11}#{4}\n")

    def test_steps_that_came_at_one_stroke_give_no_rate(self):
        log = "".join(f"2026-03-04T10:00:00.{step // 10:03}: step {step} of 30\n" for step in range(1, 31))
        self.assertIsNone(self.report("-", input=log.encode())["progress"]["rate_per_second"])

    def test_a_cause_in_a_side_file_has_the_log_around_it(self):
        cause = self.report(GPU_INCIDENT)["cause"]
        self.assertIn("dmesg", cause["evidence"][0]["file"])
        self.assertEqual({line["file"] for line in cause["context"]}, {str(GPU_INCIDENT)})


class CommandLine(Case):
    def test_exit_statuses(self):
        self.call(HANG, status=0)
        self.call(HANG, "--fail-on", "fail", status=3)
        self.call(HEALTHY, "--fail-on", "fail", status=0)
        self.assertIn("--bogus", self.refusal("--bogus", HANG, status=2))
        self.assertIn("nonesuch", self.refusal("--profile", "nonesuch", HANG, status=2))

    def test_other_logs_are_reported_when_one_is_missing(self):
        self.assertEqual(len(self.rows("missing.out", HANG, status=1)), 1)

    def test_standard_input(self):
        self.assertEqual(self.report("-", input=CRASH.encode())["cause"]["kind"], "crash")

    def test_get_prints_plain_values(self):
        self.assertEqual(self.text(HANG, HEALTHY, "--get", "status,cause.kind,suspects.nodes"),
                         "FAILED\thang\tnid000006\nSUCCESS\t\t\n")
        self.assertEqual(self.text(HANG, "--get", "files.0.path"), f"{HANG}\n")
        self.assertIn("cause.knid", self.refusal(HEALTHY, "--get", "cause.knid", status=2))

    def test_without_slurm_an_id_or_nothing_means_the_logs_here(self):
        self.write("logs/fit-70001.out", CRASH)
        self.assertEqual(self.report("70001")["log"], "logs/fit-70001.out")
        self.assertIn("job 70002", self.refusal("70002"))
        ours, theirs = os.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        self.assertEqual(self.report(input=None, stdin=theirs)["job_id"], "70001")

    def test_command_line_of_the_python_runhealth(self):
        self.call(*EXAMPLES, "--outdir", "md", "-f", "md", "--title", "Week 10", "--no-sacct")
        self.assertIn("# Week 10", (self.folder / "md/report.md").read_text())
        self.assertIn("Week 10", self.text(*EXAMPLES, "--format", "html", "--title", "Week 10"))
        self.assertIn("Week 10", (self.folder / "runhealth-report/index.html").read_text())
        self.assertEqual(self.text(HANG.parent, "--list"), f"{HANG}\n")
        self.assertEqual(self.text("--list-profiles"), self.text("profiles", "list"))
        self.assertIn("rsync", self.refusal(HANG, "--publish", "www:/runs", status=2))
        self.assertIn("browser", self.refusal(HANG, "-f", "pdf", status=2))
        self.assertIn("ssh", self.refusal("login:/scratch/runs"))

    def test_text_fits_the_terminal_and_is_plain_in_a_pipe(self):
        self.environment.update(COLUMNS="70", LC_ALL="C")
        for log in EXAMPLES:
            text = self.text(log)
            self.assertTrue(text.isascii() and "\x1b" not in text)
            self.assertLessEqual(max(map(len, text.splitlines()[1:])), 70)

    def test_closed_pipe_is_left_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        process = self.start(HANG, stdout=writer, stderr=subprocess.PIPE)
        os.close(writer)
        self.assertEqual(process.communicate()[1], b"")

    def test_watch_follows_growth_and_truncation(self):
        log = self.write("job.out", "step 1 of 9\nstep 2 of 9\nstep 3 of 9\n")
        output = self.write("reports", "")
        with output.open("ab") as stream:
            self.start("--watch", "1", "--json", log, stdout=stream)
        eventually(lambda: '"last":3' in output.read_text())
        with log.open("a") as stream:
            stream.write("step 4 of 9\n")
        eventually(lambda: '"last":4' in output.read_text())
        log.write_text("step 1 of 9\nstep 2 of 9\n")
        eventually(lambda: '"last":2' in output.read_text())

    def test_scheduler_settles_a_log_that_just_stops(self):
        log = self.write("slurm-12345.out", "step 1 of 9\nstep 2 of 9\n")
        self.tool("sacct", "touch asked")
        self.report(log, "--no-slurm")
        self.assertFalse((self.folder / "asked").exists())
        self.report(log)
        self.assertTrue((self.folder / "asked").exists())


class Profiles(Case):
    def test_every_example_holds(self):
        self.assertIn("0 warnings", self.text("profiles", "check", ROOT / "examples/profiles"))

    def test_own_profile_gives_progress_and_cause(self):
        log = self.write("job.out", "TIDES version 3.1\ntide 1 of 7 took 4.2 s\ntide 2 of 7 took 4.1 s\n"
                                    "negative depth in cell 5\n")
        arguments = (log, "--profile-dir", ROOT / "examples/profiles")
        report = self.report(*arguments)
        self.assertEqual((report["progress"]["last"], report["cause"]["kind"]), (2, "numerical"))
        self.assertIn("dry-cell", self.text("profiles", "explain", *arguments))

    def test_mistake_has_file_and_line(self):
        self.write("mine/bad.yaml", "name: bad\nsignatures:\n  x:\n    re: '(open'\n    kind: crash\n")
        self.assertRegex(self.refusal(HANG, "--profile-dir", "mine", status=2), r"bad\.yaml:4")

    def test_list_and_show(self):
        self.assertIn("megatron", self.text("profiles", "list"))
        self.assertIn((ROOT / "profiles/simulation/icon.yaml").read_text(), self.text("profiles", "show", "icon"))


class Overview(Case):
    def test_a_directory_has_one_run_for_each_job(self):
        for job in range(10001, 10013):
            self.write(f"logs/a-{job}.out", "step 1 of 9\n")
            self.write(f"logs/a-{job}.err", CRASH)
        reports = self.rows("logs", "-j", "4")
        self.assertEqual([report["cause"]["kind"] for report in reports], ["crash"] * 12)
        self.assertEqual(reports, self.rows("logs", "-j", "1"))
        self.assertEqual(len(self.rows("logs", "--last", "3")), 3)
        self.assertEqual(len(self.rows("logs", "--glob", "*1001?.out")), 3)
        self.assertEqual(self.report("logs", "--job-id", "10005")["job_id"], "10005")

    def test_arrays_fold_into_a_line(self):
        for task in range(20):
            self.write(f"logs/slurm-40000_{task}.out", CRASH)
        self.assertEqual(self.text("logs").count("FAILED"), 1)

    def test_an_array_is_grouped_by_message_and_offers_its_failed_tasks(self):
        for task in range(1, 301):
            ending = {4: CRASH, 11: TRACEBACK.format("ValueError: bad shape (3, 11)"),
                      290: TRACEBACK.format("ValueError: bad shape (3, 290)")}.get(task, "step 1 of 2\nstep 2 of 2\n")
            self.write(f"logs/fit-40001_{task}.out", ending)
        text = self.text("logs")
        self.assertRegex(text, r"2 failures \(application\) +tasks 11,290\n.*bad shape")
        self.assertRegex(text, r"1 failure \(crash\) +task 4\n")
        self.assertIn("--array=4,11,290\n", text)
        self.assertLess(text.count("\n"), 16)
        self.assertEqual(self.text("logs", "--get", "cause.resubmit").split(), ["--array=4,11,290"] * 3)

    def test_a_task_that_ran_far_longer_is_flagged(self):
        for task, minutes in enumerate((5, 6, 40, 5)):
            self.write(f"logs/fit-40001_{task}.out", "".join(
                f"2026-03-04T10:{minutes * step // 5:02}:00: step {step} of 5\n" for step in range(6)))
        self.assertRegex(self.text("logs"), r"Siblings\) +task 2\n +ran for 40 min")

    def test_tasks_of_a_large_array_keep_their_whole_reports_and_know_of_all_siblings(self):
        for task in range(100, 700):
            self.write(f"logs/fit-40001_{task}.out", CRASH if task in (100, 699) else "step 1 of 2\nstep 2 of 2\n")
        reports, alone = self.rows("logs"), self.report("logs/fit-40001_100.out")
        alone["cause"]["resubmit"] = ["--array=100,699"]
        self.assertEqual((len(reports), reports[0]), (600, alone))

    def test_a_node_recurs_only_by_faults_that_could_be_its_own(self):
        for folder, message in {"input": "FileNotFoundError: [Errno 2] No such file or directory: 'a.csv'",
                                "gpu": "RuntimeError: CUDA error: uncorrectable ECC error encountered"}.items():
            for job in (70001, 70002):
                self.write(f"{folder}/fit-{job}.out",
                           TRACEBACK.format(message) + "srun: error: nid07: task 0: Exited with exit code 1\n")
        self.assertNotIn("recurring", self.text("input"))
        self.assertRegex(self.text("gpu"), r"recurring node.*\nnid07 +2")

    def test_slurm_is_asked_once(self):
        for job in range(70001, 70301):
            self.write(f"logs/slurm-{job}.out", "a\n")
        self.tool("sacct", 'echo "$*" >>asked')
        self.call("logs")
        self.assertEqual((self.folder / "asked").read_text().count("--jobs"), 1)


class Exports(Case):
    def test_no_cell_is_a_formula(self):
        self.write("=cmd().out", CRASH)
        rows = list(csv.reader(io.StringIO(self.text("=cmd().out", "--format", "csv"))))
        self.assertEqual(len(rows), 2)
        self.assertFalse([cell for cell in rows[1] if cell.startswith(("=", "+", "-", "@"))])

    def test_junit_has_a_suite_for_each_run(self):
        self.assertEqual(len(xml.fromstring(self.text(*EXAMPLES, "--format", "junit"))), 3)

    def test_elasticsearch_ids_are_stable_and_distinct(self):
        def ids(*logs):
            lines = self.text(*logs, "--format", "elasticsearch").splitlines()
            return {json.loads(line)["index"]["_id"] for line in lines[::2]}
        self.assertEqual(len(ids(*EXAMPLES)), 3)
        self.assertLess(ids(HANG), ids(*EXAMPLES))

    def test_loki_has_an_entry_for_each_run(self):
        streams = json.loads(self.text(*EXAMPLES, "--format", "loki"))["streams"]
        self.assertEqual(sum(len(stream["values"]) for stream in streams), 3)


class Site(Case):
    def test_logs_of_one_name_get_two_pages(self):
        logs = [self.write(f"{folder}/job.out", CRASH) for folder in "ab"]
        for _ in range(2):
            self.call(*logs, "-o", "site")
        runs = json.loads((self.folder / "site/summary.json").read_text())["runs"]
        pages = {path.name for path in (self.folder / "site").glob("*.html")}
        self.assertEqual(pages, {"index.html", runs[0]["page"], runs[1]["page"]})
        self.assertEqual(len(pages), 3)

    def test_foreign_files_are_kept(self):
        index = self.write("site/index.html", "mine")
        self.assertIn("index.html", self.refusal(HANG, "-o", "site"))
        self.assertEqual(index.read_text(), "mine")
