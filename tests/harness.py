"""What the suites that run the binary share."""
import json
import os
import pathlib
import resource
import shutil
import subprocess
import tempfile
import time
import unittest

import jsonschema

ROOT = pathlib.Path(__file__).resolve().parents[1]
BINARY = os.environ["RUNHEALTH"]
SANITIZED = "RUNHEALTH_SANITIZED" in os.environ
HANG = ROOT / "examples/hang/lam-07-481275.out"
GPU_INCIDENT = ROOT / "examples/gpu-incident/train.783460.out"
HEALTHY = ROOT / "examples/healthy/LOG.amip.520114.o"
EXAMPLES = (HANG, GPU_INCIDENT, HEALTHY)
SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "docs/report.schema.json").read_text()))
CRASH = "step 1 of 9\nstep 2 of 9\nsrun: error: nid07: task 3: Segmentation fault\n"


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("the condition never held")
        time.sleep(0.05)
    return result


def cap_memory():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_DATA, (150 << 20, 150 << 20))


class Case(unittest.TestCase):
    """Runs in an empty folder, away from the user's profiles, history and scheduler."""

    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "TZ": "UTC", "LC_ALL": "C.UTF-8"}
        for tool in ("sacct", "squeue", "scontrol"):
            self.tool(tool, "exit 1")

    def tool(self, name, script):
        path = self.write(f".bin/{name}", f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        self.environment["PATH"] = f"{path.parent}:{os.environ['PATH']}"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def start(self, *arguments, **options):
        process = subprocess.Popen([BINARY, *map(str, arguments)], cwd=self.folder, env=self.environment, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def call(self, *arguments, status=0, input=b"", **options):
        result = subprocess.run([BINARY, *map(str, arguments)], cwd=self.folder, env=self.environment, input=input,
                                capture_output=True, timeout=300, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def text(self, *arguments, **options):
        return self.call(*arguments, **options).stdout.decode()

    def refusal(self, *arguments, status=1, **options):
        message = self.call(*arguments, status=status, **options).stderr.decode()
        self.assertEqual(message.count("\n"), 1, message)
        return message

    def rows(self, *arguments, **options):
        return [json.loads(line) for line in self.call(*arguments, "--json", **options).stdout.splitlines()]

    def report(self, *arguments, **options):
        (report,) = self.rows(*arguments, **options)
        SCHEMA.validate(report)
        return report
