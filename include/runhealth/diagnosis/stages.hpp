#pragma once

#include "runhealth/diagnosis/assessment.hpp"
#include "runhealth/findings/cause.hpp"

namespace runhealth {

/// What one file shows of one command of the job script.
struct StageSpan {
    std::size_t stream = 0;
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    /// Null if only a death before it shows where it began.
    const Opening* opening = nullptr;
    /// The messages that ended it.
    std::vector<const Message*> deaths;
    bool ended_well = false;
    /// It died, and the same work was then done again to its end.
    bool was_retried = false;

    [[nodiscard]] bool has_failed() const { return !deaths.empty() && !was_retried; }
    [[nodiscard]] bool holds(const Message& message) const {
        return message.stream == stream && first_line <= message.began.line &&
               message.began.line <= last_line;
    }
};

/// The stages of the log, then those of each other file that has a message or an opening. The messages of a
/// stage that was retried become survived ones.
std::vector<StageSpan> find_stages(const Attempt& attempt, std::vector<Assessment>& assessments);

/// For the report: those of one file, by preference the one that holds `cause`, or else Slurm's steps.
/// Sets `place` to that of the cause's stage, from 1.
std::vector<Stage> describe_stages(const Run& run, const std::vector<StageSpan>& spans, const Message* cause,
                                   Status status, std::optional<std::size_t>& place);

/// Whether it is the job's own, and ended badly without being told to.
bool has_failed(const AccountedStep& step);

} // namespace runhealth
