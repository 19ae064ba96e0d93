#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/finding.hpp"
#include "runhealth/measures/job_shape.hpp"

#include <algorithm>

namespace runhealth {
namespace {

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

} // namespace runhealth
