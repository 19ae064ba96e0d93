#pragma once

#include "runhealth/record/error_table.hpp"
#include "runhealth/record/series_recorder.hpp"

namespace runhealth {

struct SignatureHit {
    const Signature* signature;
    /// The rule's `rows`.
    const Pattern* rows;
    Captures captures;
    /// Known only by the line before it, so no message of its own.
    bool is_frame;
};

/// Where the attempt stands when a line arrives.
struct Surroundings {
    const RuleSet* rules;
    const RecentLines* recent;
    /// Null before the first step.
    const SeriesRecorder* progress;
    std::uint64_t steps;
    /// Where the line itself says that it was printed.
    std::string_view node;
};

/// Keeps the lines that signatures found as bursts, a bounded number for each signature.
class FaultLog {
public:
    /// `hits` are all the signatures on one line, of which the most telling names it. A `claimed` line
    /// stays out of the error list. Returns that signature, or null if the line is harmless.
    const Signature* add(const LineView& line, std::vector<SignatureHit>& hits, const Surroundings& at,
                         bool claimed);

    /// To be given each line that is not blank, before `add`: some messages continue on the next line.
    void offer(const LineView& line, const RuleSet& rules) {
        if (m_unfinished) {
            finish_message(line, rules);
        }
    }

    /// In the order of their first lines.
    [[nodiscard]] std::vector<Fault> faults() const;
    [[nodiscard]] const ErrorTable& errors() const { return m_errors; }

private:
    /// Whether the line is harmless, or is the error that an earlier harmless line announced.
    bool is_excused(const LineView& line, const std::vector<SignatureHit>& hits);
    Fault& burst_for(const Signature& signature, std::uint64_t shape, const LineView& line,
                     const Surroundings& at);
    void finish_message(const LineView& line, const RuleSet& rules);

    std::map<const Signature*, std::vector<Fault>> m_bursts;
    /// A message that the next lines may add to, and the last line known to belong to it.
    struct Unfinished {
        const Signature* signature;
        const Pattern* rows;
        int rank;
        std::uint64_t line;
    };
    std::optional<Unfinished> m_unfinished;
    /// The harmless lines whose errors are still to come.
    struct Excuse {
        int rank;
        std::uint64_t line;
    };
    std::vector<Excuse> m_excuses;
    ErrorTable m_errors;
};

} // namespace runhealth
