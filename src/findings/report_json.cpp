#include "runhealth/findings/report_json.hpp"

#include "runhealth/base/error.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace runhealth {
namespace {

using Json = nlohmann::ordered_json;

// One list of members serves both directions.
#define RUNHEALTH_MEMBER(member) visit(#member, record.member);
#define RUNHEALTH_RECORD(Type, ...)                                                                          \
    template <typename Record, typename Visit>                                                               \
    requires std::same_as<std::remove_const_t<Record>, Type>                                                 \
    void for_each_member(Record& record, const Visit& visit) {                                               \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(RUNHEALTH_MEMBER, __VA_ARGS__))                             \
    }

RUNHEALTH_RECORD(Line, file, line, text, time, rank)
RUNHEALTH_RECORD(Cause, kind, summary, confidence, evidence, action, advice, signature, chain, context,
                 consequences, idle_node_hours)
RUNHEALTH_RECORD(Suspects, ranks, nodes, exclude)
RUNHEALTH_RECORD(Check, key, title, level, headline, details, evidence)
RUNHEALTH_RECORD(AttemptSummary, first_line, last_line, started, ended, status, cause, progress_last)
RUNHEALTH_RECORD(SilenceGap, start, seconds, phase, recovered, before)
RUNHEALTH_RECORD(Silence, longest_seconds, stamped_share, stall_seconds, gaps)
RUNHEALTH_RECORD(Phase, name, start, seconds)
RUNHEALTH_RECORD(Point, time, step, value)
RUNHEALTH_RECORD(SlowInterval, end, step, seconds, usual_seconds)
RUNHEALTH_RECORD(Progress, last, total, unit, model_time, rate_per_second, steady_rate_per_second, drift,
                 remaining_seconds, slow_intervals, rates)
RUNHEALTH_RECORD(Curve, name, points)
RUNHEALTH_RECORD(Counter, samples, min, mean, max)
RUNHEALTH_RECORD(Burst, minute, messages)
RUNHEALTH_RECORD(Network, timeouts, flow_control_messages, counters, ratios, bursts)
RUNHEALTH_RECORD(Event, what, line)
RUNHEALTH_RECORD(Watchdog, fired, timeout_seconds, init_timeout_seconds, events)
RUNHEALTH_RECORD(GpuSummary, node, index, samples, mean_utilization, silence_utilization, peak_temperature_c,
                 peak_power_w, peak_memory_mib, ecc_increase, slowdown_samples, lost)
RUNHEALTH_RECORD(GpuActivity, nodes, utilization)
RUNHEALTH_RECORD(Gpu, count, peak_temperature_c, peak_power_w, devices, activity_start, activity_end,
                 activity)
RUNHEALTH_RECORD(KernelEvent, node, what, level, count, line)
RUNHEALTH_RECORD(Kernel, xids, events, outside_job, undated)
RUNHEALTH_RECORD(StackGroup, ranks, nodes, frames, state, wait_channel, waiting, odd)
RUNHEALTH_RECORD(Backtraces, groups)
RUNHEALTH_RECORD(Goodput, ratio, wall_seconds, lost_work_seconds, resume_seconds, reschedule_seconds,
                 checkpoint_seconds)
RUNHEALTH_RECORD(Checkpoint, time, step, seconds, path)
RUNHEALTH_RECORD(Timer, name, depth, seconds, share, min_seconds, max_seconds, slowest_rank)
RUNHEALTH_RECORD(TimerTable, title, timers)
RUNHEALTH_RECORD(BandwidthRow, bytes, algorithm_gbps, bus_gbps, samples)
RUNHEALTH_RECORD(ErrorGroup, first, count, ranks)
RUNHEALTH_RECORD(Errors, lines, shapes)
RUNHEALTH_RECORD(SchedulerStep, id, name, state, exit_code, max_rss_bytes)
RUNHEALTH_RECORD(Scheduler, state, exit_code, steps)
RUNHEALTH_RECORD(Report, schema_version, name, log, lines, job_id, job_name, started, ended, status, grade,
                 cause, suspects, checks, attempts, silence, phases, progress, curves, errors, network,
                 watchdog, gpu, kernel, backtraces, goodput, checkpoints, timers, bandwidth, scheduler, stats,
                 node_list, profiles, script, build, problems, tags)

template <typename Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <typename Value>
concept Dictionary = requires {
    typename Value::mapped_type;
};
template <typename Value>
concept Scalar = std::is_arithmetic_v<Value> || std::same_as<Value, std::string>;

template <typename Value>
Json write(const Value& value) {
    if constexpr (std::same_as<Value, double>) {
        // A step or a count is `45`, not `45.0`, so that a shell can compare it.
        const bool whole = std::fabs(value) < 1e15 && value == std::floor(value);
        return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
    } else if constexpr (Scalar<Value>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return std::string(name_of(value));
    } else if constexpr (std::same_as<Value, Time>) {
        return format_iso(value);
    } else if constexpr (std::same_as<Value, RankSet>) {
        return value.list();
    } else if constexpr (Optional<Value>) {
        return value ? write(*value) : Json();
    } else if constexpr (Dictionary<Value>) {
        Json object = Json::object();
        for (const auto& [key, item] : value) {
            object[key] = write(item);
        }
        return object;
    } else if constexpr (std::ranges::range<Value>) {
        Json array = Json::array();
        for (const auto& item : value) {
            array.push_back(write(item));
        }
        return array;
    } else {
        Json object = Json::object();
        for_each_member(value, [&](const char* key, const auto& member) { object[key] = write(member); });
        return object;
    }
}

template <typename Value>
Value known(const std::optional<Value>& value, const Json& source) {
    if (!value) {
        throw FileError("not a runhealth report: unexpected value " + source.dump());
    }
    return *value;
}

template <typename Value>
void read(const Json& json, Value& value) {
    if (json.is_null()) {
        return;
    }
    if constexpr (Scalar<Value>) {
        json.get_to(value);
    } else if constexpr (std::is_enum_v<Value>) {
        value = known(enum_named<Value>(json.get<std::string>()), json);
    } else if constexpr (std::same_as<Value, Time>) {
        value = known(parse_iso(json.get<std::string>()), json);
    } else if constexpr (std::same_as<Value, RankSet>) {
        for (const auto& rank : json) {
            value.insert(rank.get<int>());
        }
    } else if constexpr (Optional<Value>) {
        read(json, value.emplace());
    } else if constexpr (Dictionary<Value>) {
        for (const auto& item : json.items()) {
            read(item.value(), value[item.key()]);
        }
    } else if constexpr (std::ranges::range<Value>) {
        for (const auto& element : json) {
            typename Value::value_type item{};
            read(element, item);
            value.insert(value.end(), std::move(item));
        }
    } else {
        for_each_member(value, [&](const char* key, auto& member) {
            if (const auto found = json.find(key); found != json.end()) {
                read(*found, member);
            }
        });
    }
}

} // namespace

std::string to_json(const Report& report) {
    return write(report).dump(-1, ' ', true, Json::error_handler_t::replace);
}

Report report_from_json(std::string_view text) {
    try {
        const auto json = Json::parse(text);
        if (const int version = json.at("schema_version").get<int>(); version > k_schema_version) {
            throw FileError("the report has schema version " + std::to_string(version) +
                            ", which is newer than this runhealth; upgrade it");
        }
        Report report;
        read(json, report);
        // Every report opens with its outcome, and the renderers rely on that.
        if (!json.contains("status") || report.checks.empty()) {
            throw FileError("not a runhealth report: it has no outcome");
        }
        return report;
    } catch (const Json::exception& error) {
        throw FileError(std::string("not a runhealth report: ") + error.what());
    }
}

std::string stable_id(const Report& report) {
    // Job numbers are reused and differ between clusters, so the first start is part of a job's identity.
    const auto start = report.attempts.empty() ? std::nullopt : report.attempts.front().started;
    const auto when = start ? "@" + std::to_string(start->time_since_epoch().count() / 1000) : "";
    if (report.job_id && start) {
        return *report.job_id + when;
    }
    return (report.job_id ? *report.job_id + ":" : "") + report.log + when;
}

} // namespace runhealth
