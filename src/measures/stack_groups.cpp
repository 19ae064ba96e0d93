#include "runhealth/measures/stack_groups.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// Ranks in a communication call wait for those that are not. If all are, the few in another call stand out.
void mark_odd(std::vector<StackGroup>& groups, std::size_t ranks) {
    const auto mark = [&](const auto& is_odd) {
        std::size_t count = 0;
        for (const auto& group : groups) {
            count += is_odd(group) ? group.ranks.size() : 0;
        }
        for (auto& group : groups) {
            group.odd = count * 2 <= ranks && is_odd(group);
        }
        return count > 0 && count * 2 <= ranks;
    };
    const auto is_blocked = [](const StackGroup& group) {
        return group.state.starts_with('D') && !group.waiting;
    };
    const auto is_at_work = [](const StackGroup& group) { return !group.waiting && !group.frames.empty(); };
    if (mark(is_blocked) || (std::ranges::any_of(groups, &StackGroup::waiting) && mark(is_at_work))) {
        return;
    }
    std::vector<StackGroup*> seen;
    for (auto& group : groups) {
        if (!group.frames.empty()) {
            seen.push_back(&group);
        }
    }
    if (seen.size() > 1 && seen[0]->ranks.size() < seen[1]->ranks.size() &&
        seen[0]->ranks.size() * 3 <= ranks) {
        seen[0]->odd = true;
    }
}

} // namespace

std::vector<StackGroup> group_stacks(const std::vector<Process>& processes) {
    std::map<std::pair<std::vector<std::string>, bool>, StackGroup> by_stack;
    for (const Process& process : processes) {
        const bool is_blocked = process.state.starts_with('D');
        const auto [entry, is_new] = by_stack.try_emplace({process.frames, is_blocked});
        StackGroup& group = entry->second;
        if (is_new) {
            group = {{}, {}, process.frames, process.state, process.wait_channel, process.waiting};
        }
        group.ranks.insert(process.rank);
        if (!process.node.empty()) {
            group.nodes.insert(process.node);
        }
    }
    std::vector<StackGroup> groups;
    groups.reserve(by_stack.size());
    for (auto& [key, group] : by_stack) {
        groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, {}, [](const StackGroup& group) {
        return std::pair{group.ranks.size(), group.waiting};
    });
    mark_odd(groups, processes.size());
    return groups;
}

} // namespace runhealth
