#include "runhealth/measures/collectives.hpp"

#include "runhealth/measures/stack_groups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace runhealth {
namespace {

using GroupRecords = std::vector<std::pair<int, const GroupRecord*>>;

/// Other operations may rightly be given different amounts on each rank.
bool needs_equal_inputs(std::string_view operation) {
    for (const std::string_view name :
         {"all_reduce", "allreduce", "broadcast", "reduce", "_all_gather_base", "_reduce_scatter_base"}) {
        if (operation == name) {
            return true;
        }
    }
    return false;
}

std::vector<CollectiveCall> calls_at(std::int64_t sequence, const GroupRecords& records) {
    std::map<std::pair<std::string, std::string>, CollectiveCall> by_kind;
    for (const auto& [rank, record] : records) {
        const auto& unfinished = record->first_unfinished;
        const RecordedOperation& operation =
            unfinished && unfinished->sequence == sequence ? *unfinished : record->last;
        if (operation.sequence == sequence) {
            const std::pair kind{operation.name, needs_equal_inputs(operation.name) ? operation.input : ""};
            by_kind.try_emplace(kind, CollectiveCall{{}, operation.name, operation.input, operation.location})
                .first->second.ranks.insert(rank);
        }
    }
    std::vector<CollectiveCall> calls;
    calls.reserve(by_kind.size());
    for (auto& [kind, call] : by_kind) {
        calls.push_back(std::move(call));
    }
    std::ranges::stable_sort(calls, std::greater{},
                             [](const CollectiveCall& call) { return call.ranks.size(); });
    return calls;
}

std::optional<StuckCollective> stuck_in(const GroupRecords& records, const RankSet& dumped) {
    const GroupRecord& any = *records.front().second;
    const bool is_world = any.description == "default_pg" || any.name == "0";
    RankSet members;
    for (int rank = is_world ? dumped.list().back() : -1; rank >= 0; --rank) {
        members.insert(rank);
    }
    RankSet recorded;
    std::int64_t least = INT64_MAX;
    std::int64_t most = 0;
    std::int64_t unfinished = INT64_MAX;
    for (const auto& [rank, record] : records) {
        members.insert(record->members);
        recorded.insert(rank);
        least = std::min(least, record->last.sequence);
        most = std::max(most, record->last.sequence);
        unfinished =
            std::min(unfinished, record->first_unfinished ? record->first_unfinished->sequence : INT64_MAX);
    }
    // Gloo counts an operation that timed out as finished, so a rank that lags shows the place too.
    StuckCollective stuck{is_world                                                    ? ""
                          : any.description.empty() || any.description == "undefined" ? any.name
                                                                                      : any.description,
                          std::min({unfinished, least + 1, most})};
    stuck.calls = calls_at(stuck.sequence, records);
    for (const auto& [rank, record] : records) {
        stuck.absent.insert(record->last.sequence < stuck.sequence ? rank : -1);
    }
    for (const int rank : members.list()) {
        (dumped.contains(rank) ? stuck.absent : stuck.without_dump)
            .insert(recorded.contains(rank) ? -1 : rank);
    }
    const bool is_stuck = unfinished != INT64_MAX || !stuck.absent.empty() || stuck.calls.size() > 1;
    return is_stuck && !stuck.calls.empty() ? std::optional{stuck} : std::nullopt;
}

RankSet without(const RankSet& ranks, const RankSet& others) {
    RankSet rest;
    for (const int rank : ranks.list()) {
        rest.insert(others.contains(rank) ? -1 : rank);
    }
    return rest;
}

std::string call_phrase(const CollectiveCall& call, bool with_input) {
    const auto name = call.operation + (with_input ? " of " + call.input : "");
    return call.location ? frame_phrase({call.location->file, call.location->line, name}) : name;
}

} // namespace

std::optional<StuckCollective> find_stuck_collective(const std::vector<FlightRecord>& records) {
    std::map<std::string, GroupRecords> by_group;
    RankSet dumped;
    RankSet waiting;
    for (const FlightRecord& record : records) {
        dumped.insert(record.rank);
        waiting.insert(record.waits_for_peer ? record.rank : -1);
        for (const GroupRecord& group : record.groups) {
            by_group[group.name].emplace_back(record.rank, &group);
            waiting.insert(group.first_unfinished ? record.rank : -1);
        }
    }
    std::vector<StuckCollective> all;
    for (const auto& [name, of_group] : by_group) {
        if (auto stuck = dumped.empty() ? std::nullopt : stuck_in(of_group, dumped)) {
            all.push_back(std::move(*stuck));
        }
    }
    if (all.empty()) {
        return std::nullopt;
    }
    auto& chosen = *std::ranges::max_element(all, {}, [&](const StuckCollective& stuck) {
        return std::tuple{stuck.calls.size() > 1, !without(stuck.absent, waiting).empty(),
                          !stuck.without_dump.empty(), stuck.absent.empty()};
    });
    if (const auto idle = without(chosen.absent, waiting); !idle.empty()) {
        chosen.absent = idle;
    }
    return chosen;
}

CollectiveFault fault_in(const StuckCollective& collective) {
    const CollectiveCall& usual = collective.calls.front();
    const auto number = fmt::format("number {}{}", collective.sequence,
                                    collective.group.empty() ? "" : " of group " + collective.group);
    if (collective.calls.size() > 1) {
        const CollectiveCall& rare = collective.calls.back();
        const bool differ_in_input = rare.operation == usual.operation;
        return {rare.ranks,
                fmt::format("issued {} as collective {}, where {} issued {}",
                            call_phrase(rare, differ_in_input), number, usual.ranks.phrase(),
                            call_phrase(usual, differ_in_input)),
                rare.location};
    }
    const auto operation = fmt::format("{}, collective {}", call_phrase(usual, false), number);
    const auto others = fmt::format("{}, in which {} {}", operation, usual.ranks.phrase(),
                                    usual.ranks.size() == 1 ? "waits" : "wait");
    if (!collective.absent.empty()) {
        return {collective.absent, "never entered " + others};
    }
    // If many left none, they were killed first.
    if (!collective.without_dump.empty() && collective.without_dump.size() <= usual.ranks.size()) {
        return {collective.without_dump, "left no dump, and so may never have entered " + others};
    }
    return {{},
            fmt::format("{} entered {}, and it did not finish", usual.ranks.phrase(), operation),
            usual.location};
}

} // namespace runhealth
