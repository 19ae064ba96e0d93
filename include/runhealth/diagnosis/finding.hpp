#pragma once

#include "runhealth/diagnosis/root_fault.hpp"
#include "runhealth/findings/report.hpp"

namespace runhealth {

/// A diagnosis in the making. Each step below may overrule or refine it.
struct Finding {
    Cause cause;
    Suspects suspects;
    /// The parts of the summary: what happened, and the program's own words for it.
    std::string what;
    std::string detail;
    /// A further sentence, about who held the others up.
    std::string culprit;
    std::optional<Action> action;
    /// When useful work stopped.
    std::optional<Time> since;
    /// The suspect nodes are themselves faulty.
    bool is_hardware = false;
    /// Only its place at the end of the log speaks for a failure.
    bool is_doubtful = false;
    [[nodiscard]] bool names_nobody() const { return suspects.ranks.empty() && suspects.nodes.empty(); }

    /// Puts an earlier cause before the present one, which becomes a link in the chain.
    void explain_by(const Signature& signature, const Line& line, std::string earlier);
};

/// Whether `signature` lists the finding's kind or signature among those that it explains.
bool explains(const Signature& signature, const Finding& finding);

/// A kill after a long standstill is a hang.
void consider_stall(Finding& finding, const Run& run, const Attempt& attempt, const Root& root);
/// A blow-up or an earlier warning may lie behind a crash.
void consider_precursors(Finding& finding, const Attempt& attempt, const Root& root);
/// Kernel messages and device faults at the time of the failure outrank its symptoms.
void consider_incidents(Finding& finding, const Run& run);

/// The ranks and nodes that the root fault itself points at.
Suspects suspects_of(const Run& run, const Attempt& attempt, const Root& root,
                     const std::vector<OpenFault>& open);

std::string default_summary(CauseKind kind);

/// Writes the summary, the action and the advice.
void conclude(Finding& finding, const Run& run, const Attempt& attempt);

} // namespace runhealth
