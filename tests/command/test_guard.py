import os
import pathlib
import re
import signal
import subprocess

from harness import Case, eventually

STAMP = re.compile(rb"^\d{4}-\d\d-\d\dT[\d:.]{12}[+-]\d\d:\d\d: ", re.MULTILINE)
IMPATIENT = ("guard", "--timeout", "1", "--init-timeout", "1")


def is_alive(pid):
    try:
        return ") Z" not in pathlib.Path(f"/proc/{int(pid)}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


class Stamp(Case):
    def test_every_byte_passes(self):
        data = b"one\n\n\xff\0two\r\n" + b"x" * 300_000 + b"\nno newline"
        stamped = self.call("stamp", input=data).stdout
        self.assertEqual(STAMP.subn(b"", stamped), (data, 5))

    def test_partial_line_is_not_held_back(self):
        process = self.start("stamp", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        process.stdin.write(b"50%")
        self.assertTrue(process.stdout.read(100).endswith(b"50%"))


class Guard(Case):
    def test_input_output_and_status_pass_through(self):
        data = b"".join(b"line %d\n" % number for number in range(50_000))
        result = self.call("guard", "--", "sh", "-c", "cat; echo aside >&2; exit 7", input=data, status=7)
        self.assertEqual(STAMP.sub(b"", result.stdout), data)
        self.assertIn(b": aside\n", result.stderr)

    def test_missing_command(self):
        self.assertIn(b"nonesuch", self.call("guard", "--", "./nonesuch", status=127).stderr)

    def test_settings_of_the_user_are_kept(self):
        self.environment["FI_LOG_LEVEL"] = "mine"
        self.assertIn("mine 1", self.text("guard", "--", "sh", "-c", "echo $FI_LOG_LEVEL $PYTHONFAULTHANDLER"))

    def test_signals_are_passed_on(self):
        script = "trap 'exit 42' USR1; echo ready; while :; do sleep 0.1; done"
        process = self.start("guard", "--", "sh", "-c", script, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        process.stdout.readline()
        process.send_signal(signal.SIGUSR1)
        self.assertEqual(process.wait(60), 42)

    def test_hang_is_collected_ended_and_diagnosed(self):
        bystander = subprocess.Popen(["sleep", "600"])
        self.addCleanup(bystander.wait)
        self.addCleanup(bystander.kill)
        with (self.folder / "job.out").open("wb") as log:
            process = self.start(*IMPATIENT, "--kill", "--diag", "diag", "--", "sh", "-c",
                                 "sleep 600 & echo $! >pid; echo step 1 of 9; wait", stdout=log, stderr=log)
        self.assertEqual(process.wait(120), 128 + signal.SIGABRT)
        self.assertEqual(self.report("job.out", "--diag", "diag")["cause"]["kind"], "hang")
        self.assertTrue(list(self.folder.glob("diag/*/proc_rank*.txt")))
        eventually(lambda: not is_alive((self.folder / "pid").read_text()))
        self.assertIsNone(bystander.poll())

    def test_without_kill_the_command_goes_on_though_nothing_can_be_saved(self):
        self.write("file", "")
        result = self.call(*IMPATIENT, "--diag", "file/diag", "--", "sh", "-c", "sleep 2; echo done")
        self.assertIn(b"WATCHDOG", result.stderr)
        self.assertIn(b"done", result.stdout)

    def test_gpu_monitor_is_started_and_stopped(self):
        self.tool("nvidia-smi", "echo 'timestamp, index, temperature.gpu'; date +'%Y/%m/%d %T.000, 0, 61'\n"
                                "echo $PPID >monitor")
        self.call("guard", "--diag", "diag", "--", "sh", "-c", "until grep -rqs 61 diag; do sleep 0.1; done")
        self.assertIn(", 0, 61", next(self.folder.glob("diag/**/*.csv")).read_text())
        eventually(lambda: not is_alive((self.folder / "monitor").read_text()))

    def test_profile_reaches_the_tasks_on_the_nodes(self):
        self.write("site/site.yaml", "name: site\nalways: true\nsettings: {guard_kernel_command: [echo, mine]}\n")
        self.call("guard", "--diag", "diag", "--profile-dir", "site", "--", "false", status=1)
        self.assertEqual(next(self.folder.glob("diag/*/dmesg.txt")).read_text(), "mine\n")

    def test_full_disk_under_the_log_does_not_end_the_command(self):
        with open(os.devnull) as nothing, open("/dev/full", "wb") as full:
            process = self.start("guard", "--", "sh", "-c", "seq 100000; touch finished",
                                 stdin=nothing, stdout=full, stderr=full)
        self.assertEqual(process.wait(60), 0)
        self.assertTrue((self.folder / "finished").exists())
