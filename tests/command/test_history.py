import contextlib
import json
import resource
import shutil
import signal
import sqlite3
import subprocess

from harness import CRASH, EXAMPLES, GPU_INCIDENT, HANG, ROOT, Case, eventually


class History(Case):
    def setUp(self):
        super().setUp()
        self.store = self.folder / "history.db"
        self.environment["RUNHEALTH_DB"] = str(self.store)
        self.template = self.report("-", input=CRASH.encode())

    def runs(self, jobs, **changes):
        reports = ({**self.template, "job_id": str(job), "job_name": "model", **changes} for job in jobs)
        return "".join(json.dumps(report) + "\n" for report in reports).encode()

    def jobs(self, *selection):
        return sorted(row["job_id"] for row in self.rows("history", "list", *selection))

    def test_whole_reports_come_back_and_are_replaced(self):
        for _ in range(2):
            self.call("history", "add", *EXAMPLES)
        self.assertEqual(len(self.jobs()), 3)
        stored, fresh = self.report("history", "show", "481275"), self.report(HANG)
        self.assertEqual(stored, fresh)

    def test_tables_name_the_suspect_ranks_and_the_unit(self):
        self.call("history", "add", HANG, GPU_INCIDENT)
        self.assertEqual(self.rows("history", "list", "481275")[0]["suspect_ranks"], "3")
        self.assertIn("s/iteration", self.text("history", "list"))

    def test_indented_reports_are_read(self):
        reports = (json.dumps(json.loads(line), indent=2) for line in self.runs([1, 2]).splitlines())
        self.call("history", "add", self.write("runs.json", "\n".join(reports)))
        self.assertEqual(self.jobs(), ["1", "2"])

    def test_selection_and_deletion(self):
        self.call("history", "add", *EXAMPLES)
        self.call("history", "add", HANG, "--tag", "driver=5'; DROP TABLE runs")
        for selection in (("--cause", "hang"), ("--name", "lam*"), ("--node", "nid000006"),
                          ("--tag", "driver=5'; DROP TABLE runs"), ("--status", "failed", "--since", "2026-02-01")):
            self.assertEqual(self.jobs(*selection), ["481275"], selection)
        self.call("history", "delete", status=2)
        self.call("history", "delete", "--status", "FAILED")
        self.assertEqual(self.jobs(), ["520114"])

    def test_regression_is_told_from_noise(self):
        for number, (driver, base) in enumerate((("570", 10), ("575", 10.02), ("580", 9.4))):
            runs = b"".join(self.runs([number * 10 + run], status="SUCCESS", cause=None,
                                      stats={"sypd": base + run / 20}) for run in range(5))
            self.call("history", "add", "-", "--tag", f"driver={driver}", input=runs)
        compare = ("history", "compare", "--stat", "sypd", "--fail-on", "fail")
        (row,) = self.rows(*compare, "driver=580", "driver=570", status=3)
        self.assertAlmostEqual(row["change_percent"], -5.94, places=1)
        self.call(*compare, "driver=570", "driver=580", status=0)
        self.call(*compare, "driver=570", "driver=575", status=0)

    def test_nodes_excludes_only_on_hardware_evidence(self):
        self.call("history", "add", HANG, GPU_INCIDENT)
        self.assertIn("--exclude=nid000053\n", self.text("history", "nodes"))

    def test_parallel_writers_lose_and_double_nothing(self):
        shards = [self.write(f"{job}.jsonl", self.runs([job, 999])) for job in range(100, 132)]
        writers = [self.start("history", "add", shard, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                   for shard in shards]
        self.assertEqual({writer.wait() for writer in writers}, {0})
        self.assertEqual(self.jobs(), [*map(str, range(100, 132)), "999"])

    def test_kill_in_the_middle_of_a_write(self):
        self.call("history", "add", HANG)
        before = self.report("history", "show")
        # A reader's lock holds the writer between its journal and its commit.
        with contextlib.closing(sqlite3.connect(self.store)) as reader:
            reader.executescript("BEGIN; SELECT * FROM runs")
            writer = self.start("history", "add", self.write("many.jsonl", self.runs(range(50))))
            eventually((self.folder / "history.db-journal").exists)
            writer.kill()
            writer.wait()
        self.assertEqual(self.report("history", "show"), before)

    def test_full_disk(self):
        def leave_no_room():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        self.call("history", "add", HANG)
        before, size = self.report("history", "show"), self.store.stat().st_size + 4096
        self.refusal("history", "add", "-", input=self.runs(range(100)), preexec_fn=leave_no_room)
        self.assertEqual(self.report("history", "show"), before)

    def test_version_1_opens_whole_and_a_newer_one_is_refused(self):
        shutil.copy(ROOT / "tests/data/history-1.db", self.store)
        expected = json.loads((ROOT / "tests/data/history-1.json").read_text())
        stored = self.report("history", "show")
        self.assertEqual({key: stored[key] for key in expected}, expected)
        with contextlib.closing(sqlite3.connect(self.store)) as database:
            database.execute("PRAGMA user_version = 1000")
        self.assertIn("version 1000", self.refusal("history", "add", HANG))
