#pragma once

#include "runhealth/base/line.hpp"

#include <map>
#include <vector>

// What the program's own counters and timers showed.
namespace runhealth {

struct Counter {
    double samples = 0;
    double min = 0;
    double mean = 0;
    double max = 0;

    RUNHEALTH_KEYS(samples, min, mean, max)
};

struct Burst {
    Time minute;
    std::uint64_t messages = 0;

    RUNHEALTH_KEYS(minute, messages)
};

struct Network {
    std::optional<double> timeouts;
    std::uint64_t flow_control_messages = 0;
    std::map<std::string, Counter> counters;
    std::map<std::string, Counter> ratios;
    std::vector<Burst> bursts;

    RUNHEALTH_KEYS(timeouts, flow_control_messages, counters, ratios, bursts)
};

struct Timer {
    std::string name;
    int depth = 0;
    double seconds = 0;
    std::optional<double> share;
    std::optional<double> min_seconds;
    std::optional<double> max_seconds;
    std::optional<double> slowest_rank;
    std::optional<double> fastest_rank;

    RUNHEALTH_KEYS(name, depth, seconds, share, min_seconds, max_seconds, slowest_rank, fastest_rank)
};

struct TimerTable {
    Line title;
    std::vector<Timer> timers;
    /// Of a coupled model, such as `ocean`; empty if its timers do not tell.
    std::string component;

    RUNHEALTH_KEYS(title, timers, component)
};

struct BandwidthRow {
    double bytes = 0;
    double algorithm_gbps = 0;
    double bus_gbps = 0;
    std::uint64_t samples = 0;

    RUNHEALTH_KEYS(bytes, algorithm_gbps, bus_gbps, samples)
};

} // namespace runhealth
