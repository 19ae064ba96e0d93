import json
import platform
import shutil
import subprocess
import unittest

from harness import EXAMPLES, HANG, ROOT, Case


def output(*command):
    return subprocess.check_output(list(map(str, command)))


class Package(Case):
    def assert_finds_the_hang(self, *command):
        self.assertEqual(json.loads(output(*command, "--json", "--no-slurm"))["suspects"]["ranks"], [3])

    def built(self, pattern):
        return max((ROOT / "dist").glob(pattern), key=lambda path: path.stat().st_mtime)

    def unpack(self, machine):
        output("tar", "-xf", self.built(f"*-{machine}.tar.gz"), "-C", self.folder, "--strip-components=1")

    @unittest.skipIf(platform.machine() == "aarch64", "there is no other build to compare with")
    def test_arm_gives_the_same_reports(self):
        logs = [*sorted(ROOT.glob("tests/cases/*/*.log")), *EXAMPLES]
        self.unpack("aarch64")
        native = self.rows("--no-slurm", *logs)
        emulated = subprocess.check_output(["qemu-aarch64-static", "bin/runhealth", "--json", "--no-slurm", *logs],
                                           cwd=self.folder, env=self.environment).splitlines()
        self.assertEqual((len(native), len(emulated)), (len(logs), len(logs)))
        for log, ours, theirs in zip(logs, native, emulated):
            with self.subTest(log.name):
                self.assertEqual(json.loads(theirs), ours)

    def test_binary_works_alone_in_an_empty_root(self):
        self.unpack(platform.machine())
        shutil.copytree(HANG.parent, self.folder / "root")
        shutil.copy(self.folder / "bin/runhealth", self.folder / "root")
        self.assert_finds_the_hang("chroot", self.folder / "root", "/runhealth", HANG.name)

    def test_deb_installs(self):
        root = self.folder / "root"
        self.write("root/var/lib/dpkg/status", "")
        package = self.built(f"*_{output('dpkg', '--print-architecture').decode().strip()}.deb")
        output("dpkg", f"--root={root}", "--path-include=*", "--install", package)
        self.assert_finds_the_hang(root / "usr/bin/runhealth", HANG)
        self.assertTrue((root / "usr/share/man/man1/runhealth.1.gz").exists())

    def test_install_from_a_clone_outlives_it(self):
        origin, clone, prefix = (self.folder / name for name in ("origin", "clone", "prefix"))
        shutil.copytree(ROOT, origin, ignore=shutil.ignore_patterns(".git", "build", "build-*", "dist", ".toolchain"))
        git = ("git", "-C", origin, "-c", "user.name=Test", "-c", "user.email=test@example.org")
        for command in (("init", "-q"), ("add", "."), ("commit", "-qm", "Copy")):
            output(*git, *command)
        output("git", "clone", "-q", origin.as_uri(), clone)
        output("cmake", "-S", clone, "-B", clone / "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None")
        output("cmake", "--build", clone / "build", "--parallel", 2)
        output("cmake", "--install", clone / "build", "--prefix", prefix)
        shutil.rmtree(clone)
        self.assert_finds_the_hang(prefix / "bin/runhealth", HANG)
