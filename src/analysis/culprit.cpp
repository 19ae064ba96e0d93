#include "runhealth/analysis/finding.hpp"
#include "runhealth/analysis/job_shape.hpp"
#include "runhealth/model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace runhealth {
namespace {

bool find_odd_stack(Finding& finding, const Run& run) {
    const auto groups = group_stacks(run.processes);
    const auto odd = std::ranges::find_if(groups, &StackGroup::odd);
    if (odd == groups.end()) {
        return false;
    }
    for (const auto& group : groups) {
        if (group.odd) {
            finding.suspects.ranks.insert(group.ranks);
        }
    }
    const Process& process = *std::ranges::find(run.processes, odd->ranks.list().front(), &Process::rank);
    const auto most = std::ranges::find(groups.rbegin(), groups.rend(), false, &StackGroup::odd);
    const bool is_blocked = process.state.starts_with('D') && !process.wait_channel.empty();
    const auto place =
        is_blocked || odd->frames.empty()
            ? "blocked in the kernel (" + process.wait_channel + ")"
            : "in " + join({odd->frames.begin(),
                            odd->frames.begin() + std::min<std::ptrdiff_t>(2, std::ssize(odd->frames))},
                           " < ");
    finding.culprit = (finding.suspects.ranks.size() == 1 ? "is " : "are ") + place;
    if (most != groups.rend() && !most->frames.empty()) {
        finding.culprit += fmt::format(", while {} {} in {}", counted(most->ranks.size(), "rank"),
                                       most->waiting ? "wait" : "are", most->frames.front());
    }
    if (const auto& line = is_blocked || !process.frame_line ? process.state_line : process.frame_line) {
        finding.cause.evidence.push_back(*line);
        if (process.in_filesystem && is_blocked) {
            const auto culprit = finding.culprit;
            finding.cause.evidence.pop_back();
            finding.explain_by({.name = "blocked-in-filesystem", .kind = CauseKind::filesystem}, *line,
                               "A file system stopped answering");
            finding.culprit = culprit;
        }
    }
    finding.cause.confidence = Confidence::high;
    return true;
}

/// Those who report a timeout were waiting. The suspect never issued the operation, or says nothing.
bool find_absent_rank(Finding& finding, const Run& run) {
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
        finding.suspects.ranks = behind;
        finding.culprit = "never issued " + operation + others;
    } else if (is_minority(diverged) && waiting.size() > 2) {
        finding.suspects.ranks = diverged;
        finding.culprit = fmt::format("issued {} where the others issued another operation", rarest->first);
    } else if (is_minority(silent)) {
        finding.suspects.ranks = silent;
        finding.culprit = "reported no timeout and so probably never reached " + operation + others;
    }
    return !finding.suspects.ranks.empty();
}

void find_idle_gpu(Finding& finding, const Run& run) {
    constexpr double k_idle = 10;
    constexpr double k_spinning = 80;
    std::vector<const GpuDevice*> idle;
    std::size_t spinning = 0;
    for (const auto& device : run.gpus) {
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
        finding.suspects.nodes.insert(device->node);
    }
    finding.culprit = fmt::format("had {} idle, while {} spun in a collective",
                                  idle.size() == 1 ? "GPU " + std::to_string(idle.front()->index)
                                                   : counted(idle.size(), "GPU"),
                                  counted(spinning, "GPU"));
}

/// A launcher that names the first rank to fail is believed, unless many printed the same fault.
void follow_launchers_blame(Suspects& suspects, const Fault& root, const std::vector<OpenFault>& open) {
    // The launcher repeats its worker's message.
    constexpr std::uint64_t k_lines_of_one_rank = 2;
    const auto blame = std::ranges::find_if(open, [](const OpenFault& any) {
        return any.is_confirmed() && any.fault->signature->blames && any.fault->ranks.size() == 1;
    });
    if (blame == open.end()) {
        return;
    }
    if (suspects.ranks.empty() && root.count <= k_lines_of_one_rank) {
        suspects.ranks = blame->fault->ranks;
    }
    if (suspects.nodes.empty() && suspects.ranks == blame->fault->ranks) {
        suspects.nodes = blame->fault->nodes;
    }
}

} // namespace

Suspects suspects_of(const Run& run, const Attempt& attempt, const Root& root,
                     const std::vector<OpenFault>& open) {
    const Fault& fault = *root.fault;
    const Signature& signature = *fault.signature;
    Suspects suspects;
    if (signature.victim || signature.role == Role::stop) {
        // Reporters on several nodes that all name one peer point at it.
        if (fault.peers.size() == 1 && std::max(fault.nodes.size(), fault.ranks.size()) > 1) {
            suspects.nodes = fault.peers;
        } else if (const auto nodes = signature.kind == CauseKind::node_failure ? nodes_of(run) : Hosts{};
                   nodes.size() == 1) {
            suspects.nodes = nodes;
        }
        return suspects;
    }
    for (const auto& [other, nearness] : open) {
        if (other->signature == fault.signature && other->shape == fault.shape &&
            (nearness == Nearness::within || other == &fault)) {
            suspects.ranks.insert(other->ranks);
            suspects.nodes.insert(other->nodes.begin(), other->nodes.end());
        }
    }
    if (root.message && root.message->rank && suspects.ranks.empty()) {
        suspects.ranks.insert(*root.message->rank);
    }
    // Some programs write a log for each rank, which opens by saying whose it is.
    if (const auto own = run.number("own_rank");
        own >= 0 && own < RankSet::k_limit && suspects.ranks.empty() && fault.stream == 0) {
        suspects.ranks.insert(static_cast<int>(*own));
    }
    follow_launchers_blame(suspects, fault, open);
    // An unlabelled message is taken to be from the first task whose end the launcher reports.
    const auto reported = std::ranges::find_if(open, [&](const OpenFault& other) {
        const auto& its = *other.fault->signature;
        return other.is_confirmed() && its.role <= Role::symptom && its.role != Role::stop && !its.victim &&
               !other.fault->ranks.empty() &&
               (root.stop == nullptr || !is_before(root.stop->first.line, other.fault->first.line));
    });
    const bool tasks_are_ranks = run.settings.text("tasks_are_ranks") != "false";
    // Many ranks may have printed it, of which the launcher names one.
    const bool names_them = reported != open.end() && fault.count <= 2 * reported->fault->ranks.size();
    if (suspects.ranks.empty() && !signature.ignore_label && names_them && tasks_are_ranks) {
        suspects.ranks = reported->fault->ranks;
    }
    if (suspects.nodes.empty() && (suspects.ranks.empty() || !tasks_are_ranks) &&
        (names_them || (reported != open.end() && !tasks_are_ranks)) && reported->fault->nodes.size() == 1) {
        suspects.nodes = reported->fault->nodes;
    }
    // Where the log names one host and no ranks, the job ran there.
    if (const auto host = run.text("host"); suspects.nodes.empty() && attempt.placements.empty() &&
                                            suspects.ranks.empty() && signature.hardware &&
                                            node_count_of(run).value_or(1) == 1) {
        suspects.nodes = nodes_of(run).empty() ? expand_hosts(short_host(host)) : nodes_of(run);
    }
    return suspects;
}

void find_straggler(Finding& finding, const Run& run) {
    if (!find_odd_stack(finding, run) && !find_absent_rank(finding, run)) {
        find_idle_gpu(finding, run);
    }
}

} // namespace runhealth
