#pragma once

#include "runhealth/base/enums.hpp"
#include "runhealth/base/host_list.hpp"
#include "runhealth/base/line.hpp"
#include "runhealth/base/rank_set.hpp"

#include <map>
#include <vector>

// The findings about one job. Member names are the JSON keys, which `docs/report.schema.json` describes.
namespace runhealth {

constexpr int k_schema_version = 1;

struct Cause {
    CauseKind kind = CauseKind::unknown;
    std::string summary;
    Confidence confidence = Confidence::low;
    std::vector<Line> evidence;
    Action action = Action::investigate;
    std::string advice;
    std::string signature;
    std::vector<std::string> chain;
    std::vector<Line> context;
    std::uint64_t consequences = 0;
    std::optional<double> idle_node_hours;
};

struct Suspects {
    RankSet ranks;
    Hosts nodes;
    Hosts exclude;
};

struct Check {
    std::string key;
    std::string title;
    Level level = Level::ok;
    std::string headline;
    std::vector<std::string> details;
    std::vector<Line> evidence;
};

struct AttemptSummary {
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    std::optional<Time> started;
    std::optional<Time> ended;
    Status status = Status::unknown;
    std::optional<CauseKind> cause;
    std::optional<double> progress_last;
};

struct SilenceGap {
    Time start;
    double seconds = 0;
    std::string phase;
    bool recovered = false;
    Line before;
};

struct Silence {
    double longest_seconds = 0;
    double stamped_share = 0;
    std::optional<double> stall_seconds;
    std::vector<SilenceGap> gaps;
};

struct Phase {
    std::string name;
    Time start;
    double seconds = 0;
};

struct Point {
    std::optional<Time> time;
    double step = 0;
    double value = 0;
};

struct SlowInterval {
    std::optional<Time> end;
    double step = 0;
    double seconds = 0;
    double usual_seconds = 0;
};

struct Progress {
    double last = 0;
    std::optional<double> total;
    std::string unit;
    std::string model_time;
    std::optional<double> rate_per_second;
    std::optional<double> steady_rate_per_second;
    std::optional<double> drift;
    std::optional<double> remaining_seconds;
    std::vector<SlowInterval> slow_intervals;
    std::vector<Point> rates;
};

struct Curve {
    std::string name;
    std::vector<Point> points;
};

struct Counter {
    double samples = 0;
    double min = 0;
    double mean = 0;
    double max = 0;
};

struct Burst {
    Time minute;
    std::uint64_t messages = 0;
};

struct Network {
    std::optional<double> timeouts;
    std::uint64_t flow_control_messages = 0;
    std::map<std::string, Counter> counters;
    std::map<std::string, Counter> ratios;
    std::vector<Burst> bursts;
};

struct Event {
    std::string what;
    Line line;
};

struct Watchdog {
    bool fired = false;
    std::optional<double> timeout_seconds;
    std::optional<double> init_timeout_seconds;
    std::vector<Event> events;
};

struct GpuSummary {
    std::string node;
    int index = 0;
    std::uint64_t samples = 0;
    std::optional<double> mean_utilization;
    std::optional<double> silence_utilization;
    std::optional<double> peak_temperature_c;
    std::optional<double> peak_power_w;
    std::optional<double> peak_memory_mib;
    double ecc_increase = 0;
    std::uint64_t slowdown_samples = 0;
    bool lost = false;
};

struct GpuActivity {
    std::string nodes;
    std::vector<std::optional<int>> utilization;
};

struct Gpu {
    std::size_t count = 0;
    std::optional<double> peak_temperature_c;
    std::optional<double> peak_power_w;
    std::vector<GpuSummary> devices;
    std::optional<Time> activity_start;
    std::optional<Time> activity_end;
    std::vector<GpuActivity> activity;
};

struct KernelEvent {
    std::string node;
    std::string what;
    Level level = Level::info;
    std::uint64_t count = 0;
    Line line;
};

struct Kernel {
    std::set<int> xids;
    std::vector<KernelEvent> events;
    std::uint64_t outside_job = 0;
    std::vector<KernelEvent> undated;
};

struct StackGroup {
    RankSet ranks;
    Hosts nodes;
    std::vector<std::string> frames;
    std::string state;
    std::string wait_channel;
    bool waiting = false;
    bool odd = false;
};

struct Backtraces {
    std::vector<StackGroup> groups;
};

struct Goodput {
    double ratio = 0;
    double wall_seconds = 0;
    double lost_work_seconds = 0;
    double resume_seconds = 0;
    double reschedule_seconds = 0;
    double checkpoint_seconds = 0;
};

struct Checkpoint {
    std::optional<Time> time;
    std::optional<double> step;
    std::optional<double> seconds;
    std::string path;
};

struct Timer {
    std::string name;
    int depth = 0;
    double seconds = 0;
    std::optional<double> share;
    std::optional<double> min_seconds;
    std::optional<double> max_seconds;
    std::optional<double> slowest_rank;
};

struct TimerTable {
    Line title;
    std::vector<Timer> timers;
};

struct BandwidthRow {
    double bytes = 0;
    double algorithm_gbps = 0;
    double bus_gbps = 0;
    std::uint64_t samples = 0;
};

struct ErrorGroup {
    Line first;
    std::uint64_t count = 0;
    RankSet ranks;
};

struct Errors {
    std::uint64_t lines = 0;
    std::vector<ErrorGroup> shapes;
};

struct SchedulerStep {
    std::string id;
    std::string name;
    std::string state;
    std::string exit_code;
    std::optional<double> max_rss_bytes;
};

struct Scheduler {
    std::string state;
    std::string exit_code;
    std::vector<SchedulerStep> steps;
};

struct Report {
    int schema_version = k_schema_version;
    std::string name;
    std::string log;
    std::uint64_t lines = 0;
    std::optional<std::string> job_id;
    std::optional<std::string> job_name;
    std::optional<Time> started;
    std::optional<Time> ended;
    Status status = Status::unknown;
    Level grade = Level::ok;
    std::optional<Cause> cause;
    Suspects suspects;
    std::vector<Check> checks;
    std::vector<AttemptSummary> attempts;
    std::optional<Silence> silence;
    std::optional<std::vector<Phase>> phases;
    std::optional<Progress> progress;
    std::optional<std::vector<Curve>> curves;
    Errors errors;
    std::optional<Network> network;
    std::optional<Watchdog> watchdog;
    std::optional<Gpu> gpu;
    std::optional<Kernel> kernel;
    std::optional<Backtraces> backtraces;
    std::optional<Goodput> goodput;
    std::optional<std::vector<Checkpoint>> checkpoints;
    std::optional<std::vector<TimerTable>> timers;
    std::optional<std::vector<BandwidthRow>> bandwidth;
    std::optional<Scheduler> scheduler;
    std::map<std::string, double> stats;
    std::optional<std::string> node_list;
    std::vector<std::string> profiles;
    std::optional<std::vector<std::string>> script;
    std::map<std::string, std::string> build;
    std::vector<std::string> problems;
    std::map<std::string, std::string> tags;

    [[nodiscard]] std::optional<double> stat(const std::string& key) const {
        const auto found = stats.find(key);
        return found == stats.end() ? std::nullopt : std::optional{found->second};
    }
};

/// The verdict, `stats` and `tags`: what a table of many runs needs.
Report brief_of(const Report& report);

} // namespace runhealth
