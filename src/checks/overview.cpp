#include "runhealth/checks/overview.hpp"

#include <algorithm>

namespace runhealth {
namespace {

std::vector<std::vector<const Report*>> fold_arrays(const std::vector<Report>& reports) {
    std::vector<std::vector<const Report*>> lines;
    std::map<std::string, std::size_t> line_of_array;
    for (const Report& report : reports) {
        const auto id = report.job_id.value_or("");
        const auto cut = id.find('_');
        const auto line = cut == std::string::npos
                              ? lines.size()
                              : line_of_array.try_emplace(id.substr(0, cut), lines.size()).first->second;
        lines.resize(std::max(lines.size(), line + 1));
        lines[line].push_back(&report);
    }
    return lines;
}

std::vector<CauseTally> tally_causes(const std::vector<Report>& reports) {
    std::vector<CauseTally> causes;
    for (const Report& report : reports) {
        if (!report.cause) {
            continue;
        }
        const auto known = std::ranges::find(causes, report.cause->kind, &CauseTally::kind);
        CauseTally& tally =
            known != causes.end() ? *known : causes.emplace_back(CauseTally{report.cause->kind});
        ++tally.runs;
        if (const auto hours = report.stat("node_hours")) {
            tally.node_hours = tally.node_hours.value_or(0) + *hours;
        }
    }
    std::ranges::stable_sort(causes, std::greater{}, &CauseTally::runs);
    return causes;
}

Hosts blamed_in(const Report& report) {
    Hosts blamed = report.suspects.exclude;
    // Trouble that begins on most nodes at once is the job's own.
    const auto suspects = static_cast<double>(report.suspects.nodes.size());
    if (suspects == 1 || suspects * 2 <= report.stat("nodes").value_or(0)) {
        blamed.insert(report.suspects.nodes.begin(), report.suspects.nodes.end());
    }
    return blamed;
}

std::vector<NodeTally> tally_nodes(const std::vector<Report>& reports) {
    std::map<std::string, NodeTally> by_node;
    for (const Report& report : reports) {
        for (const auto& node : blamed_in(report)) {
            NodeTally& tally = by_node.try_emplace(node, NodeTally{node}).first->second;
            ++tally.faults;
            tally.hardware_faults += report.suspects.exclude.count(node);
            if (report.cause) {
                tally.causes.insert(report.cause->kind);
            }
        }
    }
    for (auto report = reports.begin(); !by_node.empty() && report != reports.end(); ++report) {
        Hosts ran_on = expand_hosts(report->node_list.value_or(""));
        ran_on.merge(blamed_in(*report));
        for (const auto& node : ran_on) {
            if (const auto tally = by_node.find(node); tally != by_node.end()) {
                ++tally->second.jobs;
            }
        }
    }
    std::vector<NodeTally> nodes;
    nodes.reserve(by_node.size());
    for (auto& [node, tally] : by_node) {
        nodes.push_back(std::move(tally));
    }
    // A busy node collects faults by chance, so their share of its jobs counts as well as their number.
    std::ranges::stable_sort(nodes, std::greater{}, [](const NodeTally& tally) {
        return std::pair{tally.hardware_faults,
                         static_cast<double>(tally.faults * tally.faults) / static_cast<double>(tally.jobs)};
    });
    return nodes;
}

} // namespace

Overview summarise(const std::vector<Report>& reports) {
    Overview overview{fold_arrays(reports), tally_causes(reports), tally_nodes(reports)};
    for (const NodeTally& tally : overview.nodes) {
        if (tally.hardware_faults > 0 && is_host_name(tally.node)) {
            overview.exclude.insert(tally.node);
        }
    }
    for (const Report& report : reports) {
        overview.grade = std::max(overview.grade, report.grade);
    }
    return overview;
}

} // namespace runhealth
