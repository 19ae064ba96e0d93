#include "support.hpp"

namespace runhealth {

TEST_CASE("progress is found in programs without a profile") {
    const auto last = [](std::string_view log) {
        return report_of(log).progress.value_or(Progress{-1}).last;
    };
    CHECK(last("iteration 11/80\niteration 12/80\n") == 12);
    CHECK(last("Epoch 2\nEpoch 3\n") == 3);
    CHECK(last(" 39%|### | 399/1000 [04:36<04:31, 2.2it/s]\r 40%|### | 400/1000 [04:37<04:31, "
               "2.2it/s]\n100%|####| 1/1 [00:01<00:00, 1it/s]\n") == 400);
    CHECK(last("{\"step\": 4, \"loss\": 1}\n{\"loss\": 1, \"step\": 5}\n") == 5);
    CHECK(last("Step 1: Loading the data\nStep 2: Fitting the model\n") == -1);
    CHECK(last("LAMMPS (2 Aug 2023)\n Step Temp\n 0 1.5\n 50 1.4\nLoop time of 1 on 1 procs\n 7 7\n") == 50);
    CHECK(last("   :-) GROMACS - gmx mdrun, 2023 (-:\n   Step   Time\n   0   0.0\n   Step   Time\n   500   "
               "1.0\n") == 500);
}

TEST_CASE("a program's own durations give rate and drift without stamps") {
    std::string wrf;
    std::string foam = "nProcs : 4\n";
    for (int step = 10; step < 50; ++step) {
        wrf += fmt::format("Timing for main: time 2022-02-11_05:{}:00 on domain   1:    {} elapsed seconds\n",
                           step, step < 30 ? 2.5 : 5.5);
        foam += fmt::format("Time = {}\nExecutionTime = {} s  ClockTime = 1 s\n", step, step * 1.5);
    }
    const auto report = report_of(wrf);
    CHECK(is_near(report.stat("drift"), 1.2));
    CHECK(level_of(report, "drift") == "warn");
    CHECK(is_near(report.stat("sypd"), 39 * 60 / (19 * 2.5 + 20 * 5.5) / 365.25));
    CHECK(is_near(report_of(foam).stat("seconds_per_step"), 1.5));
    CHECK(report_of(foam).progress.value().last == 49);
}

TEST_CASE("whether the run would have fitted its limit") {
    const auto report = report_of("#SBATCH --time=1\n" + steps(1, 59) + killed(60, "DUE TO TIME LIMIT "));
    CHECK(report.progress.value().remaining_seconds == 41);
    CHECK(contains(join(std::ranges::find(report.checks, "walltime", &Check::key)->details, ""),
                   "needs 100 s"));
}

TEST_CASE("wind beyond its limits has an onset") {
    const auto step = [](int number, const char* wind) {
        return fmt::format(" Time step: {0} model time 2020-01-01 00:0{0}:00.000\n MAXABS VN, W in domain 1: "
                           "{1} at level 1, 2.0 at level 2,\n",
                           number, wind);
    };
    CHECK(level_of(report_of(step(1, "120.0")), "stability") == "ok");
    CHECK(level_of(report_of(step(1, "450.0")), "stability") == "warn");
    const auto report =
        report_of(step(1, "120.0") + step(2, "1500.0") + step(3, "*******") + "Segmentation fault\n");
    CHECK(verdict_of(report) == "numerical@4");
    CHECK(contains(report.cause.value().summary,
                   "at step 2, model time 2020-01-01 00:02:00 (1,500 m/s, level 1)"));
}

TEST_CASE("a timer table is read by its header, past other ranks' lines") {
    const auto report =
        report_of("0:  ICON runs on 4 mpi processes.\n0:  Timer report, ranks 0-3\n"
                  "0:  ----------   -----   -------------   -------------   --------------   -------------\n"
                  "0:  name         t_avg   total min (s)   total max (s)   total max rank   total avg (s)\n"
                  "0:  ----------   -----   -------------   -------------   --------------   -------------\n"
                  "0:  total        01m40s  100.0           100.0           [1]              100.0\n"
                  "3:  stray        1       2               3               4                5\n"
                  "0:   L solve     1.1s    20.0            75.0            [2]              50.0\n"
                  "0:   L cpl_get   0.1s    20.0            31.0            [0]              30.0\n"
                  "0:  -----------------------------------------\n");
    const auto& timers = report.timers.value().at(0).timers;
    REQUIRE(timers.size() == 3);
    CHECK(timers[1].depth == 1);
    CHECK(timers[1].slowest_rank == 2);
    CHECK(report.stat("imbalance") == 1.5);
    CHECK(is_near(report.stat("coupling_wait_share"), 0.2));
    CHECK(level_of(report, "timers") == "warn");
}

TEST_CASE("a table whose means lie below its minima shows no imbalance") {
    const auto report = report_of("ICON runs on 8 mpi processes.\nTimer report\n"
                                  "----------   -------------   -------------   -------------\n"
                                  "name         total min (s)   total max (s)   total avg (s)\n"
                                  "----------   -------------   -------------   -------------\n"
                                  "model_init   35.9            35.9            4.489\n");
    CHECK(level_of(report, "timers") == "absent");
}

TEST_CASE("a rate is work over time, after the first step") {
    std::string log;
    for (const char* rate : {"1", "300", "100000", "150"}) {
        log += fmt::format("completed step: {}, seconds: 1, TFLOP/s/device: {}\n", log.size(), rate);
    }
    CHECK(is_near(report_of(log).stat("tflops_per_gpu"), 300, 0.5));
}

TEST_CASE("network counters are summed, and a burst is given at its peak") {
    std::string log = steps(1, 50);
    for (int line = 0; line < 1200; ++line) {
        log += at(line < 1100 ? 70 : 130) +
               "1: libfabric:1:1::cxi:ep_ctrl:cxip_fc_notify_cb():1<warn> n1: dropped FC message\n";
    }
    const auto report = report_of(
        log + at(140) +
        "0: step 51 of 100\n0: MPICH Slingshot Network Summary: 7 network timeouts\n"
        "0: MPICH Slingshot Network Summary: 1 network timeouts\n0: MPICH Slingshot CXI Counter Summary:\n"
        "0: rh:nacks   16   40   0.0   95   0.1   12000000000   0.3");
    CHECK(report.network.value().timeouts == 8);
    CHECK(report.network.value().flow_control_messages == 1200);
    CHECK(report.network.value().counters.at("rh:nacks").max == 12e9);
    CHECK(std::ranges::find(report.checks, "network", &Check::key)->headline ==
          "1,200 flow-control messages dropped, 1,100 of them within one minute, during the slowest step; "
          "all of them from n1");
}

TEST_CASE("bandwidth is averaged by size, and wrong values fail it") {
    const auto row = [](const char* size, const char* bus, int wrong) {
        return fmt::format("  {}  1  float  sum  -1  10  100.0  {}  {}  10  99.0  1.0  0\n", size, bus,
                           wrong);
    };
    const std::string header =
        "#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw #wrong\n";
    const auto report = report_of(header + row("1073741824", "180.0", 0) + row("1073741824", "184.0", 0) +
                                  row("8589934592", "190.5", 0) + "# Avg bus bandwidth    : 12.5\n");
    CHECK(verdict_of(report) == "SUCCESS");
    CHECK(report.bandwidth.value().at(0).bus_gbps == 182);
    CHECK(report.stat("peak_bus_gbps") == 190.5);
    CHECK(level_of(report_of(header + row("8", "0.1", 3)), "bandwidth") == "fail");
}

TEST_CASE("TCP is a fall-back only between nodes") {
    const std::string socket = "n1:1:2 [0] NCCL INFO Using network Socket\n";
    CHECK(level_of(report_of("SLURM_NNODES=4\n" + socket), "network") == "warn");
    CHECK(level_of(report_of("SLURM_NNODES=1\n" + socket), "network") == "ok");
}

TEST_CASE("an idle server is no hang") {
    std::string log = at(0) + "Initializing a V1 LLM engine (v0.11.0)\n";
    for (int second = 10; second < 200; second += 10) {
        log += at(second) + "Avg prompt throughput: 8.0 tokens/s, Avg generation throughput: 240.0 tokens/s, "
                            "Running: 1 reqs, Waiting: 3 reqs, GPU KV cache usage: 4.0%\n";
    }
    const auto report = report_of(log + killed(9000, "DUE TO TIME LIMIT "));
    CHECK(report.cause.value().kind == CauseKind::time_limit);
    CHECK(report.stat("generation_tokens_per_second") == 240);
}

TEST_CASE("a flood names the routine and the node that it comes from") {
    std::string log = "ICON runs on 8 mpi processes.\n";
    for (int line = 0; line < 1200; ++line) {
        log += "    WARNING PE:     3 mo_restart:read: variable not found\n"
               "libfabric:4:1::cxi:ep_ctrl:cxip_fc_notify_cb():30<warn> nid07: dropped FC message\n";
    }
    const auto report = report_of(log);
    const auto headline = [&](const char* key) {
        return std::ranges::find(report.checks, key, &Check::key)->headline;
    };
    REQUIRE(level_of(report, "messages") == "warn");
    CHECK(contains(headline("messages"), "all of them from mo_restart:read"));
    REQUIRE(level_of(report, "network") == "warn");
    CHECK(contains(headline("network"), "all of them from nid07"));
}

} // namespace runhealth
