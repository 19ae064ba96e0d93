"""Stacks, flight recorders, GPUs and kernel logs in a diag directory."""
import os
import pickle
import shutil

from harness import HANG, ROOT, Case

DIAG = "diag.x.7"
TORCH = "/opt/env/lib/python3.12/site-packages/torch"
ALLREDUCE = ["0x1 in sched_yield () from /lib64/libc.so.6", "0x2 in PMPI_Allreduce () from /usr/lib64/libmpi.so.40",
             "0x3 in residual (n=...) at src/flow.c:66", "0x4 in main () at src/flow.c:104"]
READ = ["__GI___libc_read (fd=3) at ../sysdeps/unix/sysv/linux/read.c:26", "0x3 in load () at src/flow.c:34",
        "0x4 in main () at src/flow.c:101"]
BLOCKED = "State:\tD (disk sleep)\nwchan: cl_sync_io_wait\n"


def hung_log(zone="+00:00", ending=""):
    steps = "".join(f"2026-03-04T10:{minute:02}:00{zone}: step {minute + 1} of 90\n" for minute in range(10))
    return steps + f"2026-03-04T10:39:00{zone}: WATCHDOG: no log output for 1800 s\n" + ending


def check_of(report, key):
    return next(check for check in report["checks"] if check["key"] == key)


def place_of(location):
    return location and (os.path.basename(location["file"]), location["line"], location["function"])


class Diag(Case):
    def judge(self, log=None):
        return self.report("--no-slurm", self.write("slurm-7.out", log or hung_log()))

    def gdb(self, rank, frames, suffix=".txt"):
        lines = [f'Thread 1 (Thread 0x7f{rank:04x}740 (LWP {100 + rank}) "flow"):']
        lines += [f"#{depth}  {frame}" for depth, frame in enumerate(frames)]
        self.write(f"{DIAG}/n{rank // 64}/gdb_rank{rank}{suffix}", "\n".join(lines) + "\n")

    def groups(self, report):
        return [(group["ranks"], group["odd"]) for group in report["backtraces"]["groups"]]


class Stacks(Diag):
    def test_the_programs_own_line_is_named_in_every_output(self):
        group = self.report("--no-slurm", HANG)["backtraces"]["groups"][0]
        self.assertEqual((group["ranks"], place_of(group["location"])), ([3], ("flow.c", 34, "read_record")))
        self.assertIn("waits for input or output in read_record (flow.c:34)", " ".join(self.text(HANG).split()))
        self.call(HANG, "-o", "site")
        self.assertTrue(any("read_forcing (flow.c:37)" in page.read_text() for page in self.folder.rglob("*.html")))

    def test_cpp_frames_lose_their_arguments_and_the_standard_library(self):
        self.gdb(0, ["0x1 in ___pthread_mutex_lock (mutex=0x1) at ./nptl/pthread_mutex_lock.c:93",
                     "0x2 in std::mutex::lock (this=0x1) at /usr/include/c++/12/bits/std_mutex.h:100",
                     "0x3 in sea::(anonymous namespace)::Grid<double, Fn<void (int)> >::halo (this=0x1) at grid.cpp:9"])
        self.gdb(1, ALLREDUCE)
        self.assertIn("rank 0 (n0) waits for a lock in sea::Grid::halo (grid.cpp:9)", self.judge()["cause"]["summary"])

    def test_one_function_at_two_lines_is_two_places_unless_it_is_running(self):
        for rank in range(3):
            self.gdb(rank, ALLREDUCE)
        self.gdb(3, [frame.replace(":66", ":70") for frame in ALLREDUCE])
        self.assertEqual(self.groups(self.judge()), [([3], True), ([0, 1, 2], False)])
        for rank in (2, 3):
            self.gdb(rank, [f"0x1 in relax () at flow.c:{20 + rank}", ALLREDUCE[-1]])
        self.assertEqual(self.groups(self.judge()), [([2, 3], True), ([0, 1], False)])

    def test_the_one_rank_that_waits_is_not_blamed(self):
        for rank in range(4):
            self.gdb(rank, READ if rank else ALLREDUCE)
        self.assertEqual(self.judge()["suspects"]["ranks"], [1, 2, 3])

    def test_state_d_is_warned_of_and_splits_no_group(self):
        for rank in range(4):
            self.gdb(rank, ALLREDUCE)
        self.write(f"{DIAG}/n0/proc_rank2.txt", BLOCKED)
        report = self.judge()
        (group,) = report["backtraces"]["groups"]
        self.assertEqual((group["blocked"], check_of(report, "backtraces")["level"]), ([2], "warn"))
        self.assertIn("Rank 2 is in uninterruptible sleep", check_of(report, "backtraces")["headline"])

    def test_state_d_in_one_sample_of_two_is_no_blockage(self):
        for rank in range(4):
            self.gdb(rank, ALLREDUCE)
        for first, second in ((BLOCKED, "State:\tR (running)\n"), ("State:\tR (running)\n", BLOCKED)):
            self.write(f"{DIAG}/n0/proc_rank2.txt", first)
            self.write(f"{DIAG}/n0/proc_rank2.2.txt", second)
            report = self.judge()
            self.assertEqual((report["cause"]["kind"], report["backtraces"]["groups"][0]["blocked"]), ("hang", []))

    def test_two_samples_tell_stuck_from_slow(self):
        work = ["0x1 in relax () at flow.c:20", ALLREDUCE[-1]]
        samples = [(ALLREDUCE, ALLREDUCE), (work, ALLREDUCE), (work, READ), (READ, READ)]
        for rank, (first, second) in enumerate(samples):
            self.gdb(rank, first)
            self.gdb(rank, second, ".2.txt")
        report = self.judge()
        self.assertEqual([(group["ranks"], group["odd"], group["moved"]) for group in report["backtraces"]["groups"]],
                         [([3], True, False), ([2], False, True), ([0, 1], False, False)])

    def test_nobody_is_blamed_while_all_move(self):
        for rank in range(4):
            self.gdb(rank, ALLREDUCE if rank else READ)
            self.gdb(rank, ["0x1 in relax () at flow.c:20"], ".2.txt")
        report = self.judge()
        self.assertEqual(report["suspects"]["ranks"], [])
        self.assertIn("slow", check_of(report, "backtraces")["headline"])

    def test_real_py_spy_dumps(self):
        shutil.copytree(ROOT / "tests/data/gloo-lock/node1", self.folder / DIAG / "node1")
        self.assertIn("rank 2 (node1) is in fetch_shard (train.py:15); ranks 0-1 wait in all_reduce (train.py:26)",
                      self.judge()["cause"]["summary"])

    def test_gdb_says_what_a_python_rank_waits_for(self):
        shutil.copytree(ROOT / "tests/data/gloo-lock/node1", self.folder / DIAG / "n0")
        self.gdb(2, ["0x1 in PyThread_acquire_lock_timed ()", "0x2 in _PyEval_EvalFrameDefault ()", "0x3 in main ()"])
        self.assertIn("waits for a lock in fetch_shard (train.py:15)", self.judge()["cause"]["summary"])

    def test_4096_ranks_fit_one_screen(self):
        for rank in range(4096):
            self.gdb(rank, READ if rank == 777 else [frame.replace(":66", f":{rank % 50}") for frame in ALLREDUCE])
        self.assertEqual(self.judge()["suspects"]["ranks"], [777])
        self.assertLess(self.text("--no-slurm", "slurm-7.out").count("\n"), 36)

    def test_files_without_a_stack_are_named_but_not_all(self):
        for rank in range(40):
            self.write(f"{DIAG}/n0/gdb_rank{rank}.txt", "ptrace: Operation not permitted.\n")
        problems = self.judge()["problems"]
        self.assertEqual([problem.split(": ")[-1] for problem in problems],
                         ["holds no stack"] * 3 + ["files of 37 more ranks"])

    def test_what_the_collector_could_not_cover_is_said(self):
        self.write(f"{DIAG}/gaps.txt", "no stacks: gdb is missing (n[1-3])\n")
        self.assertEqual(self.judge()["problems"], ["no stacks: gdb is missing (n[1-3])"])


class FaultHandler(Diag):
    WAITING = [(f"{TORCH}/distributed/distributed_c10d.py", 2806, "all_reduce"),
               (f"{TORCH}/distributed/c10d_logger.py", 81, "wrapper"), ("/w/train.py", 31, "<module>")]
    STUCK = [("/w/train.py", 15, "fetch_shard"), ("/w/train.py", 27, "<module>")]
    AGENT = [(f"{TORCH}/distributed/elastic/agent/server/api.py", 923, "_invoke_run")]

    def dump(self, label, thread, frames):
        lines = ["Fatal Python error: Aborted", "", f"Current thread 0x00007f{thread:04x}740 (most recent call first):"]
        lines += [f'  File "{file}", line {line} in {function}' for file, line, function in frames] + [""]
        return "".join(f"{label}: {line}\n" for line in lines)

    def under_torchrun(self):
        ranks = [self.dump(rank // 2, rank, self.STUCK if rank == 3 else self.WAITING) for rank in range(4)]
        return hung_log(ending=self.dump(0, 90, self.AGENT) + self.dump(1, 91, self.AGENT) + "".join(ranks))

    def test_labels_are_ranks_where_each_task_is_one_process(self):
        dumps = [self.dump(rank, 5, self.STUCK if rank == 1 else self.WAITING) for rank in range(3)]
        report = self.judge(hung_log(ending="".join(dumps)))
        self.assertEqual((report["suspects"]["ranks"], place_of(report["cause"]["location"])),
                         ([1], ("train.py", 15, "fetch_shard")))

    def test_under_a_launcher_thread_ids_give_the_ranks(self):
        for rank in range(4):
            wait = "PyThread_acquire_lock_timed" if rank == 3 else "c10d::Work::wait"
            self.gdb(rank, [f"0x1 in {wait} ()", "0x2 in _PyEval_EvalFrameDefault ()"])
        summary = self.judge(self.under_torchrun())["cause"]["summary"]
        self.assertIn("rank 3 (n0) waits for a lock in fetch_shard (train.py:15); "
                      "ranks 0-2 wait in all_reduce (train.py:31)", summary)

    def test_without_them_the_line_is_named_and_no_rank(self):
        report = self.judge(self.under_torchrun())
        self.assertEqual((report["suspects"]["ranks"], report["cause"]["location"]["line"]), ([], 15))
        self.assertIn("one process is in fetch_shard (train.py:15); 3 processes wait", report["cause"]["summary"])

    def test_a_dump_that_progress_follows_is_out_of_date(self):
        self.assertIsNone(self.judge(self.dump(0, 1, self.STUCK) + hung_log())["backtraces"])


class Zones(Diag):
    def lose_a_gpu(self):
        rows = [f"2026/03/04 10:{minute:02}:30.000, 0, " + ("97 %" if minute < 9 else "[GPU is lost]")
                for minute in range(30)]
        self.write(f"{DIAG}/gpu/n0.csv", "timestamp, index, utilization.gpu [%]\n" + "\n".join(rows) + "\n")

    def test_side_files_take_the_zone_of_the_logs_stamps(self):
        self.lose_a_gpu()
        for zone, reader in (("+01:00", "UTC"), ("+05:30", "EST5"), ("+00:00", "JST-9"), ("-08:00", "PST8")):
            self.environment["TZ"] = reader
            self.assertEqual(self.judge(hung_log(zone))["suspects"]["exclude"], ["n0"], zone)

    def test_they_follow_a_change_of_the_clocks_that_the_log_shows(self):
        for old, new, hour_before, hour_after in (("+01:00", "+02:00", 1, 3), ("+02:00", "+01:00", 2, 2)):
            times = [(f"{hour_before:02}:{minute}", old) for minute in range(50, 60)]
            times += [(f"{hour_after:02}:{minute:02}", new) for minute in range(20)]
            log = "".join(f"2026-03-29T{time}:00{zone}: step {n} of 99\n" for n, (time, zone) in enumerate(times))
            loads = [10] * 10 + [40] * 20
            rows = "".join(f"2026/03/29 {time}:00.000, 0, {load} %\n" for load, (time, _) in zip(loads, times))
            self.write(f"{DIAG}/zone", old)
            self.write(f"{DIAG}/gpu/n0.csv", "timestamp, index, utilization.gpu [%]\n" + rows)
            device = self.judge(log)["gpu"]["devices"][0]
            self.assertEqual((device["samples"], device["mean_utilization"]), (30, 30), old)

    def test_so_do_the_logs_own_stamps_that_name_none(self):
        log = "2026-03-04 09:59:00 start\n" + hung_log("+09:00").rsplit("2026", 1)[0]
        self.write("slurm-7.err", "slurmstepd: error: *** JOB 7 ON n0 CANCELLED AT 2026-03-04T10:09:20 ***\n")
        report = self.judge(log)
        self.assertEqual((report["started"], report["ended"]),
                         ("2026-03-04T00:59:00.000+00:00", "2026-03-04T01:09:20.000+00:00"))

    def test_the_recorded_zone_places_a_log_that_names_none(self):
        self.write(f"{DIAG}/zone", "-05:00\n")
        self.write(f"{DIAG}/n0/dmesg.txt", "2026-03-04T10:09:20,000000-05:00 NVRM: Xid (PCI:0000:3b:00): 79, x\n")
        report = self.judge(hung_log(""))
        self.assertEqual((report["kernel"]["xids"], report["started"]), ([79], "2026-03-04T15:00:00.000+00:00"))

    def test_a_guessed_year_is_not_shown(self):
        log = self.write("a.out", "".join(f"I0304 10:00:0{n}.000000 7 a.py:1] step {n} of 9\n" for n in range(6)))
        for written, started in ((1772618410, "2026-03-04T10:00:00.000+00:00"), (1790000000, None)):
            os.utime(log, (written, written))
            report = self.report("--no-slurm", log)
            self.assertEqual((report["started"], report["stats"]["wall_seconds"]), (started, 5))
        self.assertNotIn("2026", self.text("--no-slurm", log))
        self.write("a.err", "slurmstepd: error: *** JOB 7 ON n0 CANCELLED AT 2021-03-04T10:00:09 ***\n")
        self.assertEqual(self.report("--no-slurm", log)["started"], "2021-03-04T10:00:00.000+00:00")


class FlightRecorder(Diag):
    def dump(self, rank, *operations, protocol=2, members=None):
        """Each operation is a group, a name, and whether it finished; and perhaps its size."""
        entries, counts = [], {}
        for group, name, finished, *size in operations:
            counts[group] = counts.get(group, 0) + 1
            entries.append({"process_group": (group, "undefined"), "collective_seq_id": counts[group],
                            "profiling_name": f"nccl:{name}", "state": "completed" if finished else "scheduled",
                            "retired": True, "input_sizes": [size or [8]], "input_dtypes": ["Float"],
                            "duration_ms": 0.5, "time_created_ns": 2 ** 61,
                            "frames": [{"name": name, "filename": f"{TORCH}/x.py", "line": 3},
                                       {"name": "step", "filename": "/w/train.py", "line": 300}]})
        config = {group: {"ranks": str(ranks)} for group, ranks in (members or {}).items()}
        content = pickle.dumps({"version": "2.4", "pg_config": config, "entries": entries}, protocol)
        self.write(f"{DIAG}/flight/rank_{rank}", content)

    def real(self, name):
        shutil.copytree(ROOT / "tests/data" / name / "flight", self.folder / DIAG / "flight")
        return self.judge()

    def test_real_dumps_name_the_rank_that_never_entered(self):
        report = self.real("gloo-lock")
        self.assertEqual(report["suspects"]["ranks"], [2])
        self.assertIn("never entered all_reduce (train.py:26), collective number 3", report["cause"]["summary"])

    def test_real_dumps_name_a_mismatch(self):
        report = self.real("gloo-mismatch")
        calls = report["backtraces"]["collective"]["calls"]
        self.assertEqual([(call["ranks"], call["operation"], call["location"]["line"]) for call in calls],
                         [([0, 1], "all_reduce", 26), ([2], "broadcast", 25)])
        self.assertEqual(report["suspects"]["ranks"], [2])

    def test_sizes_must_agree_only_where_the_operation_needs_it(self):
        for name, suspects in (("all_reduce", [1]), ("all_to_all", [])):
            for rank in range(4):
                self.dump(rank, ("0", name, False, 9 if rank == 1 else 8), protocol=2 + rank)
            self.assertEqual(self.judge()["suspects"]["ranks"], suspects)

    def test_a_rank_that_waits_in_another_group_is_no_culprit(self):
        done = ("0", "barrier", True)
        self.dump(0, done, ("0", "all_reduce", False))
        self.dump(1, done, ("0", "all_reduce", False))
        self.dump(2, done, ("5", "all_gather", False), members={"5": [2, 3]})
        self.dump(3, done)
        self.assertEqual(self.judge()["suspects"]["ranks"], [3])

    def test_a_member_without_a_dump_is_a_suspect(self):
        for rank in range(3):
            self.dump(rank, ("0", "barrier", False), members={"0": [0, 1, 2, 3]})
        self.assertEqual(self.judge()["suspects"]["ranks"], [3])

    def test_finished_operations_blame_nobody(self):
        for rank in range(3):
            self.dump(rank, ("0", "barrier", True))
        self.assertEqual(check_of(self.judge(), "collectives")["level"], "ok")

    def test_a_dump_is_only_data(self):
        class Payload:
            def __reduce__(inner):
                return os.mkdir, (str(self.folder / "made"),)

        nested = []
        for _ in range(60):
            nested = [nested, nested]
        self.write(f"{DIAG}/flight/rank_0", pickle.dumps({"entries": [Payload()]}, 2))
        self.write(f"{DIAG}/flight/rank_1", pickle.dumps({"version": "2.4", "entries": []}, 2)[:-9])
        self.write(f"{DIAG}/flight/rank_2", pickle.dumps({"version": "2.4", "entries": nested}, 2))
        reasons = [problem.split("since ")[1] for problem in self.judge()["problems"]]
        self.assertEqual(reasons, ["it holds more than plain data", "it is cut short"])
        self.assertFalse((self.folder / "made").exists())


class Devices(Diag):
    def after(self, *messages, log=None):
        lines = "".join(f"2026-03-04T10:09:20,000000+00:00 {message}\n" for message in messages)
        self.write(f"{DIAG}/n0/dmesg.txt", lines)
        return self.judge(log)

    def test_xids_follow_the_catalogue(self):
        recovery = "154, GPU recovery action changed from {} to {}"
        resets = [f"{xid}, x" for xid in (46, 48, 54, 62, 64, 74, 79, 95, 109, 110, 119, 120, 136, 140, 143, 155, 158)]
        resets += ["145, RLW_RXPIPE Fatal XC0", recovery.format("0x0 (None)", "0x1 (GPU Reset Required)")]
        others = [f"{xid}, x" for xid in (8, 13, 31, 32, 43, 45, 63, 69, 92, 94, 121, 137, 157)]
        others += ["145, RLW_RXPIPE Nonfatal XC0", recovery.format("0x1 (GPU Reset Required)", "0x0 (None)")]
        for xid in resets + others:
            with self.subTest(xid):
                report = self.after(f"NVRM: Xid (PCI:0000:3b:00): {xid}")
                self.assertEqual(report["suspects"]["exclude"], ["n0"] if xid in resets else [])

    def test_a_contained_error_calls_for_a_restart(self):
        cause = self.after("NVRM: Xid (PCI:0000:3b:00): 94, pid=1, Contained: SM (0x1). RST: No, D-RST: No")["cause"]
        self.assertEqual((cause["kind"], cause["action"]), ("gpu_hardware", "restart"))

    def test_gpus_are_told_apart_by_their_whole_address(self):
        ranks = "".join(f"n0:1{rank}:2 [{rank}] NCCL INFO comm 0x1 rank {rank} nranks 3 cudaDev {rank} busId {bus} "
                        "commId 0x2 - Init COMPLETE\n" for rank, bus in enumerate(("901000", "1901000", "1000")))
        for address, rank in (("0019:01:00", 1), ("0000:01:00", 2)):
            report = self.after(f"NVRM: Xid (PCI:{address}): 79, GPU has fallen off the bus.", log=ranks + hung_log())
            self.assertEqual(report["suspects"]["ranks"], [rank])

    def test_an_oom_kill_under_a_sluid_counts_only_for_the_logs_owner(self):
        kill = "oom-kill:constraint=CONSTRAINT_MEMCG,oom_memcg=/slurmstepd.scope/s8FJ2M0Q7TZ400/step_0,pid=9,uid={}"
        for user, kind in ((os.getuid(), "host_oom"), (os.getuid() + 1, "hang")):
            report = self.after(kill.format(user), "Memory cgroup out of memory: Killed process 9 (a)")
            self.assertEqual(report["cause"]["kind"], kind)

    def test_an_amd_gpu_hang_is_told_from_an_ecc_fault(self):
        reset = "amdgpu 0000:c1:00.0: amdgpu: GPU reset begin!"
        ecc = "amdgpu 0000:c1:00.0: {1}uncorrectable hardware error(ERREVENT_ATHUB_INTERRUPT) detected!"
        self.assertEqual(self.after(reset)["suspects"]["exclude"], [])
        self.assertEqual(self.after(ecc, reset)["suspects"]["exclude"], ["n0"])

    def test_amd_smi_samples_and_errors_that_were_there_from_the_start(self):
        header = "timestamp,gpu,power_usage,hotspot_temperature,gfx,vram_used,single_bit_ecc,double_bit_ecc\r\n"
        for later, exclude in ((2, []), (3, ["n0"])):
            rows = [f"2026-03-04T11:{minute:02}:30+01:00,0,480,71,100,51200,9,{2 if minute < 9 else later}\r\n"
                    for minute in range(30)]
            self.write(f"{DIAG}/gpu/n0.csv", header + header.join(rows))
            report = self.judge()
            self.assertEqual((report["suspects"]["exclude"], report["gpu"]["peak_power_w"]), (exclude, 480))
            check = check_of(report, "gpu")
            self.assertIn("already had 2 uncorrectable ECC errors", " ".join([check["headline"], *check["details"]]))

    def test_dcgm_4_names_the_check_in_its_message(self):
        for message, exclude in (("Page Retirement/Row Remap: GPU 1 fail", ["n0"]), ("Persistence Mode: off", [])):
            self.write(f"{DIAG}/n0/dcgm.txt", f"| software | Fail |\n|  | GPU1: Fail |\n| Warning: GPU1 | {message} |\n"
                                              "| memory | Pass |\n| Info | Row Remap checked |\n")
            self.assertEqual(self.judge()["suspects"]["exclude"], exclude)
