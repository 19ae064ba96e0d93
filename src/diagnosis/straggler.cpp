#include "runhealth/diagnosis/straggler.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/timeouts.hpp"
#include "runhealth/measures/collectives.hpp"
#include "runhealth/measures/incidents.hpp"
#include "runhealth/measures/stack_groups.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

std::string advice_for(const Process& process, const std::string& who) {
    const Frame* own = process.stack.own_frame();
    const auto place = own == nullptr ? "" : " in " + frame_phrase(*own);
    if (process.is_blocked) {
        return fmt::format("Tell your support desk that {} was blocked in the kernel{}.", who,
                           process.node.empty() ? "" : " on " + process.node);
    }
    if (process.moved == true) {
        return fmt::format(
            "Two samples show {} still at work{}. If that work is meant to take so long, raise the "
            "timeout that ended the wait; otherwise look for a loop that never ends.",
            who, place);
    }
    switch (process.stack.activity) {
    case Activity::communication:
        return fmt::format("Find the branch that takes {} to another call{} than the others. Every rank must "
                           "make the same collective calls in the same order.",
                           who, place);
    case Activity::lock:
        return fmt::format(
            "Find who holds the lock that {} waits for{}. One that is taken twice, or held across a "
            "fork, is never released.",
            who, place);
    case Activity::thread:
        return fmt::format(
            "Find the thread that {} waits for{}; the dump in the diag directory has all threads.", who,
            place);
    case Activity::data_loader:
        return fmt::format(
            "Find the sample or file on which the data loader of {} stops; with num_workers=0 its "
            "stack shows that.",
            who);
    case Activity::input_output:
        return fmt::format("Check the file or pipe that {} uses{}, and whatever should be at its other end.",
                           who, place);
    case Activity::computation:
        return fmt::format("Check whether the work of {}{} can end: look for a loop that never converges.",
                           who, place);
    default:
        return fmt::format("Find out what holds up {}{}.", who, place);
    }
}

void point_at(Straggler& straggler, const Process& process) {
    if (const Frame* own = process.stack.own_frame(); own != nullptr && own->line) {
        straggler.location = *own;
    }
    straggler.evidence = process.is_blocked || !process.stack.line ? process.state_line : process.stack.line;
    straggler.is_moving = process.moved == true;
    straggler.is_blocked_in_filesystem = process.is_blocked && process.in_filesystem;
    straggler.advice = advice_for(
        process, straggler.suspects.ranks.empty() ? "that process" : straggler.suspects.ranks.phrase());
}

void blame_odd_groups(Straggler& straggler, const std::vector<RankGroup>& groups) {
    const RankGroup& first = groups.front();
    for (const RankGroup& group : groups) {
        straggler.suspects.ranks.insert(group.odd ? group.ranks : RankSet{});
    }
    std::vector<std::string> phrases;
    for (const RankGroup* group : telling_groups(groups)) {
        phrases.push_back(group_phrase(*group));
    }
    if (first.ranks.size() < first.processes) {
        straggler.suspects.ranks.clear();
    } else if (straggler.suspects.ranks == first.ranks) {
        phrases.front().erase(0, members_phrase(first).size() + 1);
    } else {
        phrases.front().insert(0, "held up the others: ");
    }
    straggler.doing = join(phrases, "; ");
    straggler.is_certain = true;
    point_at(straggler, *first.example);
}

/// Within a group, or in all groups alike, and so not odd.
bool find_blocked_in_filesystem(Straggler& straggler, const std::vector<Process>& processes) {
    const Process* example = nullptr;
    for (const Process& process : processes) {
        if (process.is_blocked && process.in_filesystem) {
            straggler.suspects.ranks.insert(process.rank);
            if (example == nullptr) {
                example = &process;
            }
        }
    }
    if (example != nullptr) {
        straggler.doing = doing_phrase(*example, straggler.suspects.ranks.size() > 1);
        straggler.is_certain = true;
        point_at(straggler, *example);
    }
    return example != nullptr;
}

bool find_in_flight_records(Straggler& straggler, const std::optional<StuckCollective>& collective) {
    auto fault = collective ? fault_in(*collective) : CollectiveFault{};
    if (!collective || fault.ranks.empty()) {
        return false;
    }
    straggler.suspects.ranks = fault.ranks;
    straggler.doing = std::move(fault.doing);
    straggler.location = std::move(fault.location);
    straggler.is_certain = fault.ranks != collective->without_dump;
    if (collective->calls.size() > 1) {
        straggler.advice =
            "Make every rank issue the same collectives, in the same order and with the same shapes; "
            "look for a branch or a batch that differs on " +
            fault.ranks.phrase() + ".";
    }
    return true;
}

/// Nobody stands out, but the place is still worth knowing.
void find_common_place(Straggler& straggler, const std::vector<RankGroup>& groups,
                       const std::optional<StuckCollective>& collective) {
    if (collective) {
        auto fault = fault_in(*collective);
        straggler.doing = std::move(fault.doing);
        straggler.location = std::move(fault.location);
        straggler.advice =
            "No rank was missing, so suspect the network or a GPU. Submit the job again, and tell "
            "your support desk if the same nodes hang twice.";
    } else if (const auto telling = telling_groups(groups); !telling.empty()) {
        const RankGroup& largest = *telling.back();
        straggler.doing = group_phrase(largest);
        straggler.location = largest.location;
        straggler.evidence = largest.example->stack.line;
        straggler.is_moving = largest.moved == true;
        if (!largest.waiting && groups.size() == 1) {
            straggler.advice = advice_for(*largest.example, members_phrase(largest));
        } else {
            straggler.advice =
                "No stack shows what the others wait for. Check that every rank has a stack here and "
                "makes the same calls; if so, suspect the network or a GPU, and submit the job again.";
        }
    }
}

bool find_in_timeouts(Straggler& straggler, const Run& run) {
    auto absentee = find_absentee(run);
    if (absentee) {
        straggler.suspects.ranks = absentee->ranks;
        straggler.doing = std::move(absentee->doing);
    }
    return absentee.has_value();
}

bool find_idle_gpu(Straggler& straggler, const Run& run) {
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
        return false;
    }
    for (const GpuDevice* device : idle) {
        straggler.suspects.nodes.insert(device->node);
        straggler.suspects.ranks.insert(ranks_on_device(device->node, device->bus_id, run.last()));
    }
    straggler.doing = fmt::format("had {} idle, while {} spun in a collective",
                                  idle.size() == 1 ? "GPU " + std::to_string(idle.front()->index)
                                                   : counted(idle.size(), "GPU"),
                                  counted(spinning, "GPU"));
    return true;
}

} // namespace

std::optional<Straggler> find_straggler(const Run& run) {
    Straggler straggler;
    const auto groups = group_stacks(run.side.processes);
    const auto collective = find_stuck_collective(run.side.flight_records);
    const bool has_odd_stack = !groups.empty() && groups.front().odd;
    // A rank that waits somewhere else than the rest is a weaker sign than a record of what each issued.
    const bool has_odd_worker = has_odd_stack && !groups.front().waiting;
    if (!has_odd_worker &&
        (find_blocked_in_filesystem(straggler, run.side.processes) ||
         find_in_flight_records(straggler, collective) || find_in_timeouts(straggler, run))) {
        const auto seen = std::ranges::find_if(run.side.processes, [&](const Process& process) {
            return straggler.suspects.ranks.contains(process.rank) && process.stack.has_own_code;
        });
        if (seen != run.side.processes.end() && straggler.advice.empty()) {
            point_at(straggler, *seen);
        }
    } else if (has_odd_stack) {
        blame_odd_groups(straggler, groups);
    } else if (!find_idle_gpu(straggler, run)) {
        find_common_place(straggler, groups, collective);
    }
    if (straggler.advice.empty() && !straggler.suspects.ranks.empty()) {
        straggler.advice = advice_on_lengthy_work(run, straggler.suspects.ranks);
    }
    return straggler.doing.empty() ? std::nullopt : std::optional{straggler};
}

} // namespace runhealth
