#include "runhealth/analysis/root_fault.hpp"

#include <algorithm>

namespace runhealth {
namespace {

using Faults = std::vector<const Fault*>;

template <typename Predicate>
Faults select(const std::vector<OpenFault>& open, const Predicate& wanted) {
    Faults faults;
    for (const auto& candidate : open) {
        if (wanted(*candidate.fault, candidate.confirmed)) {
            faults.push_back(candidate.fault);
        }
    }
    return faults;
}

/// Between files that no clock connects, the later file wins: the cause is usually in standard error.
const Fault* earliest(const Faults& faults) {
    const Fault* best = nullptr;
    for (const Fault* fault : faults) {
        const bool is_other_file = best != nullptr && best->stream == 0 && fault->stream != 0;
        if (best == nullptr || is_before(fault->first.line, best->first.line) ||
            (is_other_file && !is_before(best->first.line, fault->first.line) &&
             best->signature->catch_all >= fault->signature->catch_all)) {
            best = fault;
        }
    }
    return best;
}

bool has_role(const Fault& fault, Role role) {
    return fault.signature->role == role;
}

/// A signal from outside says less than the scheduler's reason for sending it.
const Fault* telling_stop(const Faults& stops) {
    Faults reasoned = stops;
    std::erase_if(reasoned, [](const Fault* stop) { return stop->signature->kind == CauseKind::cancelled; });
    return earliest(reasoned.empty() ? stops : reasoned);
}

/// In a chain of exceptions the one with a kind of its own says most.
const Fault* most_specific_in_chain(const Fault* root, const Faults& causes) {
    constexpr std::uint64_t k_chain_lines = 100;
    const auto better = std::ranges::find_if(causes, [&](const Fault* later) {
        return !later->signature->catch_all && later->family == root->family &&
               later->stream == root->stream && later->first.line.rank == root->first.line.rank &&
               later->last.line + k_chain_lines >= root->first.line.line &&
               later->first.line.line <= root->first.line.line + k_chain_lines;
    });
    return root->signature->catch_all && better != causes.end() ? *better : root;
}

/// Of messages that merely precede a failure the nearest counts, or the first of a run of them.
const Fault* first_of_last_run(const Faults& hints) {
    constexpr std::uint64_t k_adjacent_lines = 3;
    auto first = hints.rbegin();
    while (first + 1 != hints.rend() && (*(first + 1))->stream == (*first)->stream &&
           (*(first + 1))->last.line + k_adjacent_lines >= (*first)->first.line.line) {
        ++first;
    }
    return *first;
}

/// The first of the complaints that lead up to the fault.
std::optional<Line> complaint_before(const Fault& fault) {
    std::optional<Line> complaint;
    int patience = 5;
    for (auto line = fault.before.rbegin(); line != fault.before.rend() && patience > 0; ++line) {
        complaint = line->alarming ? std::optional{line->line} : complaint;
        patience -= line->alarming || line->routine ? 0 : complaint ? 3 : 1;
    }
    return complaint;
}

/// An error line at the end of the failing file, or of another one.
std::optional<Line> error_near(const Attempt& attempt, const Fault& symptom) {
    constexpr std::uint64_t k_near = 25;
    for (auto fault = attempt.faults.rbegin(); fault != attempt.faults.rend(); ++fault) {
        const Stream& stream = attempt.streams[fault->stream];
        const auto failure = fault->stream == symptom.stream ? symptom.first.line.line : stream.last_line + 1;
        if (has_role(*fault, Role::error) && fault->first.line.line < failure &&
            fault->last.line + k_near >= failure && fault->steps_until + 1 >= stream.steps) {
            return fault->first.line.line + k_near >= failure || fault->last.line > failure
                       ? fault->first.line
                       : fault->last;
        }
    }
    return std::nullopt;
}

const Fault* telling_symptom(const Faults& symptoms, const Fault* stop) {
    const Fault* first = earliest(symptoms);
    if (first == nullptr || (first->signature->kind == CauseKind::cancelled && stop != nullptr)) {
        return nullptr;
    }
    if (first->signature->kind != CauseKind::unknown && first->signature->kind != CauseKind::cancelled) {
        return first;
    }
    // An abort's own message often loses the race with the launcher's.
    Faults named = symptoms;
    std::erase_if(named, [](const Fault* symptom) {
        const auto kind = symptom->signature->kind;
        return kind == CauseKind::unknown || kind == CauseKind::cancelled || symptom->signature->victim;
    });
    return named.empty() ? first : earliest(named);
}

} // namespace

Root find_root(const Attempt& attempt, const std::vector<OpenFault>& open) {
    const auto stops = select(
        open, [](const Fault& fault, bool confirmed) { return confirmed && has_role(fault, Role::stop); });
    const Fault* barrier = earliest(stops);
    const Fault* stop = telling_stop(stops);
    const auto in_time = [&](Role role, bool confirmed_or_not) {
        return select(open, [&](const Fault& fault, bool confirmed) {
            return has_role(fault, role) && confirmed == confirmed_or_not &&
                   (barrier == nullptr || !is_before(barrier->first.line, fault.first.line));
        });
    };

    if (const Fault* decisive = earliest(select(open, [](const Fault& fault, bool confirmed) {
            return confirmed && fault.signature->decisive;
        }))) {
        return {decisive, Confidence::high, std::nullopt, stop};
    }
    if (const auto causes = in_time(Role::cause, true); !causes.empty()) {
        const bool is_certain =
            std::ranges::any_of(open, [](const auto& any) { return any.fault->fatal >= Fatality::likely; });
        auto chain = in_time(Role::cause, false);
        chain.insert(chain.end(), causes.begin(), causes.end());
        return {most_specific_in_chain(earliest(causes), chain),
                is_certain ? Confidence::high : Confidence::low, std::nullopt, stop};
    }

    const Fault* symptom = telling_symptom(in_time(Role::symptom, true), stop);
    if (symptom == nullptr && stop != nullptr) {
        return {stop, stop->signature->kind == CauseKind::cancelled ? Confidence::medium : Confidence::high,
                std::nullopt, stop};
    }
    symptom = symptom != nullptr
                  ? symptom
                  : earliest(select(open, [](const Fault&, bool confirmed) { return confirmed; }));
    const auto kind = symptom->signature->kind;
    if (const auto hints = in_time(Role::cause, false); !hints.empty() && kind != CauseKind::cancelled) {
        return {first_of_last_run(hints), Confidence::medium, std::nullopt, stop};
    }
    Root root{symptom, kind == CauseKind::unknown ? Confidence::low : Confidence::medium, std::nullopt, stop};
    const bool wants_reason =
        kind == CauseKind::unknown || kind == CauseKind::application || kind == CauseKind::crash;
    if (wants_reason && (symptom->detail.empty() || kind == CauseKind::unknown)) {
        root.message = error_near(attempt, *symptom);
        root.message = root.message ? root.message : complaint_before(*symptom);
    }
    return root;
}

} // namespace runhealth
