import bz2
import gzip
import lzma
import os
import shutil
import subprocess

from harness import CRASH, HANG, Case, cap_memory

FORMATS = ("text", "json", "markdown", "csv", "junit", "prometheus", "elasticsearch", "loki")


def essence(report):
    return report["status"], report["cause"]["summary"], report["suspects"], report["stats"]


class AnyFile(Case):
    def test_every_form_gives_the_clean_answer(self):
        clean = HANG.read_bytes()
        expected = essence(self.report(self.write("clean.out", clean)))
        forms = {
            "gzip": gzip.compress(clean),
            "xz": lzma.compress(clean),
            "bzip2": bz2.compress(clean),
            "zstd": subprocess.run(["zstd"], input=clean, capture_output=True, check=True).stdout,
            "crlf": clean.replace(b"\n", b"\r\n"),
            "cr": clean.replace(b"\n", b"\r"),
            "no-break spaces": clean.replace(b" ", "\u00a0".encode()),
            "byte order mark": b"\xef\xbb\xbf" + clean,
            "invalid UTF-8": clean + b"\xff\xc3(\n",
            "holes": clean.replace(b"\n", b"\n" + b"\0" * 5000, 3),
            "sans dernière ligne": clean.rstrip(),
        }
        for name, content in forms.items():
            with self.subTest(name):
                self.assertEqual(essence(self.report(self.write(name, content))), expected)

    def test_refusals_name_the_cause(self):
        self.assertIn("empty", self.refusal(self.write("a.out", "")))
        self.assertIn("binary", self.refusal(shutil.which("sh")))
        self.assertIn("cut off", self.refusal(self.write("b.gz", gzip.compress(HANG.read_bytes())[:-200])))

    def test_damaged_side_file_is_named(self):
        self.write("diag/gpu/nid07.csv", "2026/03/04 10:00:00.000, 0, 99 %\n")
        report = self.report(self.write("job.out", CRASH), "--diag", "diag")
        self.assertEqual(report["cause"]["kind"], "crash")
        self.assertRegex(report["problems"][0], "nid07.csv.*header")


class Limits(Case):
    def test_line_larger_than_memory(self):
        report = self.report("-", "-j", "2", input=b"x" * 200_000_000 + b"\n" + CRASH.encode(), preexec_fn=cap_memory)
        self.assertEqual(report["cause"]["evidence"][0]["line"], 4)

    def test_vast_host_list(self):
        log = "SLURM_JOB_NODELIST=n[0-999999999]x[0-999999999]\n" + CRASH
        self.assertEqual(self.report("-", input=log.encode(), preexec_fn=cap_memory)["cause"]["kind"], "crash")

    def test_vast_profile(self):
        self.write("mine/big.yaml", "name: big\n" + "# padding\n" * 200_000)
        self.assertIn("big.yaml", self.refusal(HANG, "--profile-dir", "mine", status=2, preexec_fn=cap_memory))

    def test_pattern_that_backtracks_without_end(self):
        self.write("mine/slow.yaml", "name: slow\nalways: true\nsignatures:\n"
                                     "  x: {re: 'slow (a|aa)+$', kind: crash}\n")
        log = self.write("job.out", "slow " + "a" * 200 + "b\n" + CRASH)
        self.assertEqual(self.report(log, "--profile-dir", "mine")["cause"]["evidence"][0]["line"], 4)


class Untrusted(Case):
    def test_found_pipes_do_not_block(self):
        log = self.write("job-12345.out", CRASH)
        (self.folder / "diag.job.12345/n1").mkdir(parents=True)
        for name in ("job-12345.err", "diag.job.12345/n1/dmesg.txt", "other.out"):
            os.mkfifo(self.folder / name)
        self.assertEqual(self.report(log)["status"], "FAILED")
        self.assertEqual(len(self.rows(self.folder)), 1)

    def test_link_does_not_lend_root_to_the_owner_of_the_log(self):
        if os.geteuid() != 0:
            self.skipTest("needs root")
        private = self.write("private", "fatal error: confidential\n")
        private.chmod(0o600)
        log = self.write("job-12345.out", "step 1 of 9\n")
        os.chown(log, 12345, 12345)
        (self.folder / "job-12345.err").symlink_to(private)
        self.assertNotIn("confidential", self.text(log, "--json"))

    def test_no_output_has_secrets_or_control_sequences(self):
        log = self.write("job.out", "#!/bin/bash\n#SBATCH -N 1\nexport HF_TOKEN=hunter22\n"
                                    "Traceback (most recent call last):\n"
                                    "OSError: \x1b]0;title\x07\x1b[2J\u009b https://me:hunter22@example.org/x\n")
        outputs = [self.text(log, "-v", "--format", name, "-o", "site") for name in FORMATS]
        outputs += [path.read_text() for path in (self.folder / "site").iterdir()]
        self.assertIn("example.org", outputs[0])
        for output in outputs:
            self.assertNotRegex(output, "hunter22|[\x1b\x07\u009b]")
