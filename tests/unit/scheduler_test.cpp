#include "runhealth/job/scheduler.hpp"
#include "support.hpp"

namespace runhealth {
namespace {

std::vector<JobRecord> recorded(const std::string& name) {
    return parse_accounting(
        read_whole(open_named(RUNHEALTH_SOURCE_DIR "/tests/data/accounting/" + name + ".txt"), 100'000));
}

/// A log that stops after step 9, `minute` minutes past 22:00 on the day of the recordings.
Report settled(const std::string& name, int minute, int seconds_later = 0, const char* day = "2026-12-31") {
    const auto records = recorded(name);
    std::string log;
    for (int step = 1; step <= 9; ++step) {
        log += fmt::format("{}T22:{}:0{}: step {} of 100\n", day, minute, step, step);
    }
    Run run = run_of(log);
    run.named_job_id = records.front().id;
    run.read_at = plus_seconds(run.last().ended.value(), seconds_later);
    run.accounting = record_for(run, records);
    return analyse(run);
}

} // namespace

TEST_CASE("sacct's rows become jobs with their steps") {
    const auto records = recorded("requeued");
    REQUIRE(records.size() == 2);
    CHECK(records[0].accounting.state == "PREEMPTED");
    CHECK(records[1].accounting.time_limit_seconds == 600);
    CHECK(records[1].accounting.nodes == "nid[000009-000012]");
    CHECK(recorded("memory").at(0).accounting.steps.at(1).state == "CANCELLED");
    CHECK(recorded("memory").at(0).accounting.steps.at(0).max_rss_bytes == 22 * 1024 * 1024);
    CHECK(parse_accounting("JobID|State|JobName\n7|RUNNING|a|b\nstray line\n").at(0).accounting.job_name ==
          "a|b");
}

TEST_CASE("the scheduler settles a log that just stops") {
    CHECK(verdict_of(settled("node-failure", 39)) == "node_failure@9");
    CHECK(verdict_of(settled("requeued", 33)) == "SUCCESS");
    CHECK(settled("memory", 33).stat("max_rss_bytes") == 567632.0 * 1024);
}

TEST_CASE("COMPLETED does not excuse a crashed step") {
    CHECK(settled("crashed-step", 40).status == Status::failed);
}

TEST_CASE("a running job is stalled once its silence outlasts its cadence") {
    CHECK(settled("running", 38, 5).status == Status::running);
    CHECK(settled("running", 38, 600).status == Status::stalled);
}

TEST_CASE("a record that reuses an old log's job id is not that job's") {
    const auto report = settled("node-failure", 39, 0, "2025-12-31");
    CHECK_FALSE(report.scheduler);
    CHECK(report.status == Status::incomplete);
}

TEST_CASE("only job ids reach a command line") {
    CHECK(is_job_id("4100_7"));
    CHECK_FALSE(is_job_id("--all"));
    CHECK_FALSE(is_job_id("1;reboot"));
}

} // namespace runhealth
