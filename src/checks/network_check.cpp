#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/floods.hpp"
#include "runhealth/measures/table_columns.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_burst_limit = 200;

/// One table comes from each launch.
void add_counters(std::map<std::string, Counter>& counters, const Settings& settings,
                  const std::string& columns, const Table& table) {
    for (const TableRow& row : table.rows) {
        const auto cell = [&](const char* meaning) {
            return cell_of(settings, columns, meaning, table, row);
        };
        if (!cell("max")) {
            continue;
        }
        const Counter added{cell("samples").value_or(1), cell("min").value_or(0), cell("mean").value_or(0),
                            cell("max").value_or(0)};
        if (const auto [known, is_new] = counters.try_emplace(row.label, added); !is_new) {
            Counter& counter = known->second;
            const double samples = counter.samples + added.samples;
            counter = {samples, std::min(counter.min, added.min),
                       samples > 0 ? (counter.mean * counter.samples + added.mean * added.samples) / samples
                                   : 0,
                       std::max(counter.max, added.max)};
        }
    }
}

void note_congestion(Check& check, const Run& run, const Report& report, const Group& group,
                     Network& network) {
    const Settings& settings = run.settings;
    std::uint64_t count = group.by_key.empty() || settings.list("congestion_keys").empty() ? group.count : 0;
    for (const auto& [key, of_key] : group.by_key) {
        count += settings.lists("congestion_keys", key) ? of_key : 0;
    }
    if (count == 0) {
        return;
    }
    network.flow_control_messages += count;
    auto finding = format_roughly(count) + " flow-control messages dropped";
    for (const auto& [minute, messages] : group.by_minute) {
        network.bursts.push_back({minute, messages});
    }
    if (!network.bursts.empty()) {
        const Burst peak = std::ranges::max(network.bursts, {}, &Burst::messages);
        finding += peak.messages >= count
                       ? " within one minute"
                       : ", " + format_roughly(peak.messages) + " of them within one minute";
        const auto* slowest = report.progress && !report.progress->slow_intervals.empty()
                                  ? report.progress->slow_intervals.data()
                                  : nullptr;
        const bool coincides =
            slowest != nullptr && slowest->end && *slowest->end >= peak.minute &&
            plus_seconds(*slowest->end, -slowest->seconds) <= plus_seconds(peak.minute, 60);
        finding += coincides ? ", during the slowest step" : " (" + format_local(peak.minute, "%R") + ")";
    }
    note(check, static_cast<double>(count) >= settings.threshold("group_warn") ? Level::warn : Level::info,
         finding + main_sender_of(group, settings));
    check.evidence.push_back(group.first);
}

} // namespace

void check_network(const Run& run, Report& report) {
    const Settings& settings = run.settings;
    Network network;
    Check check{"network", "Network"};
    for (const Attempt& attempt : run.attempts) {
        if (const auto field = attempt.fields.find("network_timeouts");
            field != attempt.fields.end() && field->second.number) {
            network.timeouts = network.timeouts.value_or(0) + *field->second.number;
        }
    }
    for (const Group& group : run.last().groups) {
        if (settings.lists("congestion_groups", group.name) && network.flow_control_messages == 0) {
            note_congestion(check, run, report, group, network);
        }
    }
    if (network.timeouts) {
        report.stats["network_timeouts"] = *network.timeouts;
        note(check,
             *network.timeouts >= settings.threshold("network_timeouts_fail")   ? Level::fail
             : *network.timeouts >= settings.threshold("network_timeouts_warn") ? Level::warn
                                                                                : Level::ok,
             counted(static_cast<std::uint64_t>(std::max(*network.timeouts, 0.0)), "Slingshot timeout"));
    }
    for (const Table* table : tables_for(run, "counter_table", "cxi_counters")) {
        add_counters(network.counters, settings, "counter_columns", *table);
    }
    for (const Table* table : tables_for(run, "ratio_table", "cxi_ratios")) {
        add_counters(network.ratios, settings, "ratio_columns", *table);
    }
    std::vector<std::string> watched;
    for (const auto& [name, counter] : network.counters) {
        if (settings.lists("counter_watch", name) && counter.max > 0) {
            watched.push_back(name + " " + format_number(counter.max));
        }
    }
    if (!network.counters.empty()) {
        note(check, Level::ok,
             watched.empty() ? "No watched counter rose"
                             : "On the busiest interface: " + join(watched, ", "));
    }
    if (const auto transport = run.text("network_transport"); !transport.empty()) {
        const bool fell_back = settings.lists("slow_transports", transport) &&
                               report.stat("nodes").value_or(2) > 1 &&
                               (report.stat("nodes") || run.number("communicator_nodes") > 1);
        note(
            check, fell_back ? Level::warn : Level::ok,
            fell_back
                ? "NCCL fell back to TCP sockets between the nodes; check NCCL_IB_HCA and the network plug-in"
                : "NCCL uses " + transport);
    }
    if (check.headline.empty()) {
        return;
    }
    std::ranges::stable_sort(network.bursts, std::greater{}, &Burst::messages);
    network.bursts.resize(std::min(network.bursts.size(), k_burst_limit));
    std::ranges::sort(network.bursts, {}, &Burst::minute);
    if (network.timeouts || network.flow_control_messages > 0 || !network.counters.empty()) {
        report.stats["flow_control_messages"] = static_cast<double>(network.flow_control_messages);
        report.network = std::move(network);
    }
    report.checks.push_back(std::move(check));
}

} // namespace runhealth
