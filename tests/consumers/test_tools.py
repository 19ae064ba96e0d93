import subprocess

from harness import BINARY, CRASH, EXAMPLES, ROOT, Case


class Tools(Case):
    def check(self, export, *tool):
        awkward = self.write('a"b\\c<&\n.out', CRASH)
        result = subprocess.run(tool, input=self.call(*EXAMPLES, awkward, "--format", export).stdout,
                                capture_output=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_promtool_accepts_the_metrics(self):
        self.check("prometheus", "promtool", "check", "metrics")

    def test_xmllint_accepts_junit(self):
        self.check("junit", "xmllint", "--noout", "-")

    def test_zsh_completes_the_options_of_a_subcommand(self):
        script = 'compadd() { print -l -- "$@" }; f() { source $1 }; words=($2 guard --); CURRENT=3; PREFIX=--; f $1'
        offered = subprocess.check_output(["zsh", "-c", script, "zsh", ROOT / "scripts/completions/_runhealth", BINARY])
        self.assertIn(b"--init-timeout\n", offered)
