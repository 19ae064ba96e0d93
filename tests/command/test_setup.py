import subprocess

from harness import ROOT, Case


class Setup(Case):
    def install_with(self, refusal):
        """The exit status of an installation whose first call of apt-get is refused, and all the calls."""
        self.tool("sudo", '[ "$1" = -n ] || "$@"')
        self.tool("sleep", "")
        self.tool("apt-get", f'echo "$2" >>calls; [ -e tried ] && exit; touch tried; echo "{refusal}" >&2; exit 100')
        result = subprocess.run(["bash", "-c", 'source "$0"; install_debian nonesuch', ROOT / "scripts/common.sh"],
                                cwd=self.folder, env=self.environment, capture_output=True)
        return result.returncode, (self.folder / "calls").read_text().split()

    def test_a_locked_apt_is_waited_for(self):
        self.assertEqual(self.install_with("E: Could not get lock /var/lib/apt/lists/lock. It is held by process 7"),
                         (0, ["update", "update", "install"]))

    def test_another_failure_is_not(self):
        self.assertEqual(self.install_with("E: The list of sources could not be read."), (1, ["update"]))
