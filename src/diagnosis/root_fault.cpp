#include "runhealth/diagnosis/root_fault.hpp"

#include <algorithm>
#include <functional>

namespace runhealth {
namespace {

using Faults = std::vector<const Fault*>;

/// The open faults, seen from the first stop: whatever follows that is its fallout.
class Candidates {
public:
    explicit Candidates(const std::vector<OpenFault>& open);

    /// Those of `role` that lie between `farthest` and `nearest`, and not after the first stop.
    [[nodiscard]] Faults of(Role role, Nearness farthest = Nearness::within,
                            Nearness nearest = Nearness::within) const {
        return where([&](const OpenFault& open) {
            return open.fault->signature->role == role && open.nearness >= farthest &&
                   open.nearness <= nearest &&
                   (m_barrier == nullptr || !is_before(m_barrier->first.line, open.fault->first.line));
        });
    }

    template <typename Predicate>
    [[nodiscard]] Faults where(const Predicate& wanted) const {
        Faults faults;
        for (const OpenFault& open : *m_open) {
            if (wanted(open)) {
                faults.push_back(open.fault);
            }
        }
        return faults;
    }

    /// Null if nothing stopped the run.
    [[nodiscard]] const Fault* stop() const { return m_stop; }

private:
    const std::vector<OpenFault>* m_open;
    const Fault* m_barrier = nullptr;
    const Fault* m_stop = nullptr;
};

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

Candidates::Candidates(const std::vector<OpenFault>& open) : m_open(&open) {
    Faults stops = of(Role::stop);
    m_barrier = earliest(stops);
    // A signal from outside says less than the scheduler's reason for sending it.
    std::erase_if(stops, [](const Fault* stop) { return stop->signature->kind == CauseKind::cancelled; });
    m_stop = stops.empty() ? m_barrier : earliest(stops);
}

/// Missing files and caught exceptions are in many healthy logs; a lack of memory or a fabric error is not.
bool is_everyday(const Fault* cause) {
    const auto kind = cause->signature->kind;
    return kind == CauseKind::environment || kind == CauseKind::application || kind == CauseKind::numerical;
}

/// In a chain of exceptions the one with a kind of its own says most.
const Fault* most_specific_in_chain(const Attempt& attempt, const Fault* root, const Faults& causes) {
    constexpr std::uint64_t k_chain_lines = 100;
    // An everyday one before the root may just have been caught and printed.
    const auto is_linked = [&](const Fault& other) {
        return !is_everyday(&other) || other.last.line > root->first.line.line ||
               std::ranges::any_of(attempt.faults, [&](const Fault& link) {
                   return link.signature->chains && is_before(other.first.line, link.last) &&
                          is_before(link.first.line, root->first.line);
               });
    };
    const auto better = std::ranges::find_if(causes, [&](const Fault* later) {
        return !later->signature->catch_all && later->family == root->family &&
               later->stream == root->stream && later->first.line.rank == root->first.line.rank &&
               later->last.line + k_chain_lines >= root->first.line.line &&
               later->first.line.line <= root->first.line.line + k_chain_lines && is_linked(*later);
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
        if (fault->signature->role == Role::error && fault->first.line.line < failure &&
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

/// A message that names a cause, and that the failure is known to include or to follow from.
const Fault* certain_cause(const Attempt& attempt, const Candidates& candidates) {
    if (const Fault* decisive = earliest(candidates.where(
            [](const OpenFault& open) { return open.is_confirmed() && open.fault->signature->decisive; }))) {
        return decisive;
    }
    // A death explains later failures however much is printed in between, but a job may work on until its
    // limit.
    Faults causes = candidates.of(Role::cause, Nearness::far_before, Nearness::just_before);
    const Fault* stop = candidates.stop();
    std::erase_if(causes, [&](const Fault* cause) {
        return cause->fatal != Fatality::always ||
               (stop != nullptr && stop->signature->kind != CauseKind::hang);
    });
    const Fault* first = earliest(causes.empty() ? candidates.of(Role::cause) : causes);
    return first == nullptr
               ? nullptr
               : most_specific_in_chain(attempt, first, candidates.of(Role::cause, Nearness::just_before));
}

/// A message that a run can survive, which this one did not. An everyday one must be close.
const Fault* likely_cause(const Candidates& candidates) {
    const auto near = candidates.of(Role::cause, Nearness::just_before, Nearness::just_before);
    const Fault* nearest = near.empty() ? nullptr : first_of_last_run(near);
    if (nearest != nullptr && !nearest->signature->catch_all) {
        return nearest;
    }
    Faults grave = candidates.of(Role::cause, Nearness::before, Nearness::just_before);
    std::erase_if(grave, is_everyday);
    return grave.empty() ? nearest : earliest(grave);
}

/// For a symptom that gives no reason: the program's own words, or else the last exception.
Root explained(const Attempt& attempt, const Candidates& candidates, const Fault& symptom) {
    const Signature& signature = *symptom.signature;
    const bool is_unknown = signature.kind == CauseKind::unknown;
    Root root{&symptom, is_unknown ? Confidence::low : Confidence::medium, std::nullopt, candidates.stop()};
    // One with advice of its own, such as a kill, is not the program's doing.
    const bool wants_reason =
        is_unknown ? signature.advice.empty()
                   : symptom.detail.empty() &&
                         (signature.kind == CauseKind::application || signature.kind == CauseKind::crash);
    if (is_unknown && symptom.sequel) {
        root = {&symptom, Confidence::medium, symptom.sequel, candidates.stop()};
    } else if (wants_reason) {
        root.message = error_near(attempt, symptom);
        root.message = root.message ? root.message : complaint_before(symptom);
        if (const auto earlier = candidates.of(Role::cause, Nearness::before, Nearness::before);
            !root.message && !earlier.empty() && is_unknown) {
            root.fault = earlier.back();
        }
    }
    return root;
}

} // namespace

Root find_root(const Attempt& attempt, const std::vector<OpenFault>& open) {
    const Candidates candidates(open);
    const Fault* stop = candidates.stop();
    if (const Fault* cause = certain_cause(attempt, candidates)) {
        const bool is_certain = std::ranges::any_of(open, [](const OpenFault& any) {
            return any.is_confirmed() && any.fault->fatal >= Fatality::likely;
        });
        return {cause, is_certain ? Confidence::high : Confidence::low, std::nullopt, stop};
    }
    const Fault* symptom = telling_symptom(candidates.of(Role::symptom), stop);
    const Fault* ending = symptom != nullptr ? symptom
                          : stop != nullptr
                              ? stop
                              : earliest(candidates.where(std::mem_fn(&OpenFault::is_confirmed)));
    // The scheduler needs no reason to end a job, but a timeout has one.
    const bool is_from_outside = ending->signature->kind <= CauseKind::node_failure;
    if (const Fault* cause = is_from_outside ? nullptr : likely_cause(candidates);
        cause != nullptr && (ending != stop || cause->signature->kind != CauseKind::environment)) {
        return {cause, Confidence::medium, std::nullopt, stop};
    }
    if (ending == stop) {
        return {stop, stop->signature->kind == CauseKind::cancelled ? Confidence::medium : Confidence::high,
                std::nullopt, stop};
    }
    return explained(attempt, candidates, *ending);
}

} // namespace runhealth
