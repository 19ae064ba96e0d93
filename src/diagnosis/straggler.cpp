#include "runhealth/diagnosis/straggler.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/measures/stack_groups.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

bool find_odd_stack(Straggler& straggler, const Run& run) {
    const auto groups = group_stacks(run.side.processes);
    const auto odd = std::ranges::find_if(groups, &StackGroup::odd);
    if (odd == groups.end()) {
        return false;
    }
    for (const auto& group : groups) {
        if (group.odd) {
            straggler.suspects.ranks.insert(group.ranks);
        }
    }
    const Process& process =
        *std::ranges::find(run.side.processes, odd->ranks.list().front(), &Process::rank);
    const auto most = std::ranges::find(groups.rbegin(), groups.rend(), false, &StackGroup::odd);
    const bool is_blocked = process.state.starts_with('D') && !process.wait_channel.empty();
    const auto place =
        is_blocked || odd->frames.empty()
            ? "blocked in the kernel (" + process.wait_channel + ")"
            : "in " + join({odd->frames.begin(),
                            odd->frames.begin() + std::min<std::ptrdiff_t>(2, std::ssize(odd->frames))},
                           " < ");
    straggler.doing = (straggler.suspects.ranks.size() == 1 ? "is " : "are ") + place;
    if (most != groups.rend() && !most->frames.empty()) {
        straggler.doing += fmt::format(", while {} {} in {}", counted(most->ranks.size(), "rank"),
                                       most->waiting ? "wait" : "are", most->frames.front());
    }
    straggler.evidence = is_blocked || !process.frame_line ? process.state_line : process.frame_line;
    straggler.is_blocked_in_filesystem = straggler.evidence && process.in_filesystem && is_blocked;
    straggler.is_certain = true;
    return true;
}

/// Those who report a timeout were waiting. The suspect never issued the operation, or says nothing.
bool find_absent_rank(Straggler& straggler, const Run& run) {
    const auto& waits = run.last().waits;
    RankSet waiting;
    const Wait* first = nullptr;
    for (const Wait& wait : waits) {
        if (wait.timed_out_at) {
            waiting.insert(wait.line.rank.value_or(-1));
            first = first == nullptr || wait.line.line < first->line.line ? &wait : first;
        }
    }
    if (first == nullptr) {
        return false;
    }
    const auto others = fmt::format(", which {} waited for", counted(waiting.size(), "rank"));
    const auto operation =
        fmt::format("{} number {}", first->operation.empty() ? "operation" : first->operation,
                    format_number(first->timed_out_at.value_or(0)));

    // Counters are kept for each group, and only those of the group that timed out can be compared.
    const auto stuck = std::ranges::find_if(
        waits, [&](const Wait& wait) { return wait.enqueued && wait.line.rank == first->line.rank; });
    RankSet behind;
    std::map<std::string, RankSet> by_operation;
    for (const Wait& wait : waits) {
        const int rank = wait.line.rank.value_or(-1);
        if (wait.enqueued && wait.enqueued < first->timed_out_at && !waiting.contains(rank) &&
            (stuck == waits.end() || stuck->group == wait.group)) {
            behind.insert(rank);
        } else if (wait.timed_out_at == first->timed_out_at) {
            by_operation[wait.operation].insert(rank);
        }
    }
    const auto rarest =
        std::ranges::min_element(by_operation, {}, [](const auto& entry) { return entry.second.size(); });
    const RankSet diverged = by_operation.size() > 1 ? rarest->second : RankSet{};
    RankSet silent;
    const double stated = run.number("ranks").value_or(0);
    const int world = std::max(static_cast<int>(std::clamp(stated, 0.0, double{RankSet::k_limit})),
                               waiting.empty() ? 0 : waiting.list().back() + 1);
    for (int rank = 0; rank < world; ++rank) {
        silent.insert(waiting.contains(rank) ? -1 : rank);
    }
    // If many are silent they were killed before their own timers ran out, or their output is filtered.
    const auto is_minority = [&](const RankSet& ranks) {
        return !ranks.empty() && ranks.size() * 3 <= std::max<std::size_t>(waiting.size(), 3);
    };
    if (!behind.empty()) {
        straggler.suspects.ranks = behind;
        straggler.doing = "never issued " + operation + others;
    } else if (is_minority(diverged) && waiting.size() > 2) {
        straggler.suspects.ranks = diverged;
        straggler.doing = fmt::format("issued {} where the others issued another operation", rarest->first);
    } else if (is_minority(silent)) {
        straggler.suspects.ranks = silent;
        straggler.doing = "reported no timeout and so probably never reached " + operation + others;
    }
    return !straggler.suspects.ranks.empty();
}

void find_idle_gpu(Straggler& straggler, const Run& run) {
    constexpr double k_idle = 10;
    constexpr double k_spinning = 80;
    std::vector<const GpuDevice*> idle;
    std::size_t spinning = 0;
    for (const auto& device : run.side.gpus) {
        const auto quiet = device.quiet_utilization.value();
        spinning += quiet > k_spinning ? 1 : 0;
        // A GPU that the job never used is idle too.
        if (quiet && *quiet < k_idle && device.utilization.sum > device.quiet_utilization.sum + k_spinning) {
            idle.push_back(&device);
        }
    }
    if (idle.empty() || idle.size() > spinning) {
        return;
    }
    for (const GpuDevice* device : idle) {
        straggler.suspects.nodes.insert(device->node);
    }
    straggler.doing = fmt::format("had {} idle, while {} spun in a collective",
                                  idle.size() == 1 ? "GPU " + std::to_string(idle.front()->index)
                                                   : counted(idle.size(), "GPU"),
                                  counted(spinning, "GPU"));
}

} // namespace

std::optional<Straggler> find_straggler(const Run& run) {
    Straggler straggler;
    if (!find_odd_stack(straggler, run) && !find_absent_rank(straggler, run)) {
        find_idle_gpu(straggler, run);
    }
    return straggler.doing.empty() ? std::nullopt : std::optional{straggler};
}

} // namespace runhealth
