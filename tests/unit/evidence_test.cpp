#include "runhealth/evidence/side_file.hpp"
#include "runhealth/measures/job_shape.hpp"
#include "support.hpp"

namespace runhealth {
namespace {

/// A job that hung from 10:01 to 10:20 on 4 March 2026.
class HungJob {
public:
    SideContext on(const std::string& node) const { return {&built_in(), job_times(run), "7", node}; }

    void add_gpus(const std::string& node, std::string_view csv) {
        auto samples = read_gpu_samples(file_of(csv, node + ".csv"), on(node));
        std::ranges::move(samples.devices, std::back_inserter(run.side.gpus));
        add(std::move(samples.incidents));
    }
    void add_kernel(const std::string& node, std::string_view log) {
        add(read_kernel_log(file_of(log, "dmesg.txt"), on(node)));
        ++run.side.kernel_logs;
    }
    void add_stack(int rank, std::string_view frames, std::string_view status = "State:\tR (running)\n") {
        Process& process = run.side.processes.emplace_back(Process{rank, fmt::format("n{}", rank / 2)});
        process.stack = read_backtrace(file_of(frames), on("")).stack;
        read_process_status(file_of(status), on(""), process);
    }
    void add(std::vector<Incident> incidents) {
        std::ranges::move(incidents, std::back_inserter(run.side.incidents));
    }

    Run run = run_of(steps(1, 60) + killed(1200, "DUE TO TIME LIMIT "));
};

Gpu gpu_of(std::string_view csv) {
    HungJob job;
    job.add_gpus("n1", csv);
    return analyse(job.run).gpu.value();
}

Report with_kernel(std::string_view log) {
    HungJob job;
    job.add_kernel("n1", log);
    return analyse(job.run);
}

/// Two GPUs sampled each minute; `second` is what the second one shows from minute 2 on.
std::string samples(std::string_view second) {
    std::string csv = "timestamp, index, utilization.gpu [%], clocks_throttle_reasons.active, "
                      "ecc.errors.uncorrected.volatile.total\n";
    for (int minute = 0; minute < 20; ++minute) {
        csv += fmt::format("2026/03/04 10:{:02}:30.000, 0, 100 %, 0x4, 5\n", minute);
        csv += minute >= 2 && second.empty() ? ""
                                             : fmt::format("2026/03/04 10:{:02}:30.004, 1, {}\n", minute,
                                                           minute < 2 ? "100 %, 0x4, 5" : second);
    }
    return csv;
}

Report with_gpus(std::string_view second) {
    HungJob job;
    job.add_gpus("n1", samples(second));
    job.add_gpus("n2", samples("100 %, 0x4, 5"));
    return analyse(job.run);
}

} // namespace

TEST_CASE("GPU samples give one answer however they were saved") {
    for (const char* csv : {"timestamp, index, power.draw [W], temperature.gpu\n2026/03/04 10:05:00.000, 0, "
                            "612.40 W, 67\n2026/03/01 10:05:00.000, 0, 700 W, 99\n",
                            "Monitor of n1\n\nTEMPERATURE.GPU;Index;Timestamp;Power.Draw "
                            "[W]\r\n;;;\r\n67;0;04.03.2026 10:05;612,40 W\r\n99;0;01.03.2026 10:05;700\r\n",
                            "\"timestamp\",\"gpu_index\",\"power.draw\",\"temperature.gpu\"\n\"3/4/2026 "
                            "10:05:00 AM\",\"0\",\"612.4\",\"67\"\n\"3/1/2026 10:05:00 AM\",0,700,99\n",
                            "timestamp\tgpu\tpower_usage\thotspot_temperature\n1772618700\t0\t612.4\t67\n",
                            "device,Temperature (Sensor junction) (C),Average Graphics Package Power "
                            "(W)\ncard0,67,612.4\ncard0,60,N/A (Secondary die)\n",
                            "index, temperature.gpu\n0, 67\nindex, power.draw [W], "
                            "temperature.gpu.tlimit\n0, 612.40 W, 90\n0, [N/A], 3\n0, 9"}) {
        CAPTURE(csv);
        const Gpu gpu = gpu_of(csv);
        CHECK(gpu.count == 1);
        CHECK(gpu.peak_temperature_c == 67);
        CHECK(gpu.peak_power_w == 612.4);
    }
    CHECK_THROWS(gpu_of("2026/03/04 10:05:00.000, 0 %, 2 MiB, 27\n"));
}

TEST_CASE("GPU faults count only if they arise during the job") {
    CHECK(level_of(with_gpus("100 %, 0x4, 5"), "gpu") == "info");
    for (const char* fault : {"100 %, 0x4, 6", "[GPU is lost], [N/A], [N/A]", ""}) {
        CAPTURE(fault);
        const auto report = with_gpus(fault);
        CHECK(report.cause.value().kind == CauseKind::gpu_hardware);
        CHECK(report.suspects.exclude == Hosts{"n1"});
    }
    const auto hot = with_gpus("100 %, 0x48, 5");
    CHECK(level_of(hot, "gpu") == "warn");
    CHECK(hot.suspects.exclude == Hosts{"n1"});
}

TEST_CASE("in a hang the idle GPU is the suspect, and not faulty for that") {
    const auto report = with_gpus("0 %, 0x1, 5");
    CHECK(report.suspects.nodes == Hosts{"n1"});
    CHECK(report.suspects.exclude.empty());
}

TEST_CASE("kernel messages are placed by any of their stamps") {
    for (const char* stamp : {"[Wed Mar  4 10:01:02 2026]", "2026-03-04T11:01:02,417233+01:00",
                              "Mar 04 10:01:02 n1 kernel:", "[Mar 4 10:01]",
                              "kern  :err   : [Wed Mar  4 10:01:02 2026]", "\"[Wed Mar  4 10:01:02 2026]"}) {
        CAPTURE(stamp);
        const auto report = with_kernel(
            fmt::format("{} NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus.\n", stamp));
        CHECK(verdict_of(report) == "gpu_hardware@1");
        CHECK(report.kernel.value().xids == std::set{79});
        CHECK(report.cause.value().action == Action::isolate);
    }
}

TEST_CASE("kernel messages that are not the job's blame nothing") {
    for (const char* log :
         {"[Tue Mar  3 10:01:02 2026] NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus.\n",
          "[ 8123.456789] NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus.\n",
          "[Wed Mar  4 10:01:02 2026] nvidia-nvswitch2: SXid (PCI:0000:c4:00.0): 12028, Non-fatal, Link 3\n",
          "[Wed Mar  4 10:01:02 2026] "
          "oom-kill:constraint=CONSTRAINT_MEMCG,oom_memcg=/slurm/job_8,task=a,pid=5,uid=1\n"
          "[Wed Mar  4 10:01:02 2026] Memory cgroup out of memory: Killed process 5 (a)\n"}) {
        CAPTURE(log);
        const auto report = with_kernel(log);
        CHECK(report.cause.value().kind == CauseKind::hang);
        CHECK(report.kernel.value().xids.empty());
        CHECK(report.suspects.exclude.empty());
    }
}

TEST_CASE("stacks merge without their polling frames, and the odd one comes first") {
    const char* yielding = "Thread 2 (LWP 2):\n#0  epoll_wait ()\nThread 1 (LWP 1):\n#0  0x1 in sched_yield "
                           "()\n#1  0x2 in PMPI_Allreduce ()\n#2  0x3 in main ()\n";
    const char* polling = "#0  0x1 in poll_cq () from x.so\n#1  0x1 in opal_progress ()\n#2  0x2 in "
                          "PMPI_Allreduce ()\n#3  0x3 in main ()\n";
    HungJob job;
    job.add_stack(0, yielding);
    job.add_stack(1, polling);
    job.add_stack(2, yielding);
    SECTION("at work while the others wait") {
        job.add_stack(3, "#0  spin (n=1) at a.c:3\n#1  0x3 in main ()\n");
    }
    SECTION("in another collective") {
        job.add_stack(3, "#0  0x2 in PMPI_Barrier ()\n#1  0x3 in main ()\n");
    }
    SECTION("blocked in a file system") {
        job.add_stack(3, "", "State:\tD (disk sleep)\nwchan: cl_sync_io_wait\n");
        CHECK(analyse(job.run).cause.value().kind == CauseKind::filesystem);
    }
    const auto report = analyse(job.run);
    REQUIRE(report.backtraces.value().groups.size() == 2);
    CHECK(report.backtraces.value().groups[1].frames == std::vector<std::string>{"PMPI_Allreduce", "main"});
    CHECK(report.suspects.ranks.ranges() == "3");
    CHECK(report.suspects.nodes == Hosts{"n1"});
}

TEST_CASE("DCGM's verdicts are read from tables and from JSON") {
    const auto excluded = [](std::string_view text) {
        HungJob job;
        job.add(read_dcgm_report(file_of(text), job.on("n1")));
        return !analyse(job.run).suspects.exclude.empty();
    };
    CHECK(excluded("Successfully ran diagnostic for group.\n| GPU Memory   | Fail - GPU: 2 |\n"));
    CHECK(excluded("| Overall Health | Failure |\n"));
    CHECK(excluded(
        R"({"DCGM Diagnostic":{"test_categories":[{"tests":[{"name":"memory","results":[{"status":"Fail"}]}]}]}})"));
    CHECK_FALSE(
        excluded("| Overall Health | Healthy |\n| Persistence Mode | Fail |\n| PCIe | Warn - All |\n"));
}

TEST_CASE("Ascend's fault files name ranks, and their policy is the action") {
    const auto with = [](std::string_view text) {
        HungJob job;
        job.add(read_ascend_faults(file_of(text), job.on("")));
        return analyse(job.run);
    };
    const auto reset = with(
        R"({"RankList":[{"RankId":0,"Policy":"empty"},{"RankId":11,"Policy":"reset","ErrorCodeHex":"8ABC1001"}],"RetryTime":1})");
    CHECK(reset.suspects.ranks.ranges() == "11");
    CHECK(reset.cause.value().action == Action::restart);
    CHECK(contains(reset.cause.value().summary, "8ABC1001"));
    CHECK(with(R"({"data":{"fault-npus":"{\"FaultRank\":[11,12]}"}})").suspects.ranks.ranges() == "11-12");
    CHECK(with(R"({"status":"initializing"})").cause.value().kind == CauseKind::hang);
    CHECK_THROWS(with("{\"RankList\":"));
}

} // namespace runhealth
