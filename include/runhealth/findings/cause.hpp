#pragma once

#include "runhealth/base/enums.hpp"
#include "runhealth/base/frame.hpp"
#include "runhealth/base/host_list.hpp"
#include "runhealth/base/line.hpp"
#include "runhealth/base/rank_set.hpp"

#include <vector>

// How the job ended, and why.
namespace runhealth {

struct Cause {
    CauseKind kind = CauseKind::unknown;
    std::string summary;
    Confidence confidence = Confidence::low;
    std::vector<Line> evidence;
    Action action = Action::investigate;
    std::string advice;
    std::string signature;
    std::vector<std::string> chain;
    std::vector<Line> context;
    std::uint64_t consequences = 0;
    std::optional<double> idle_node_hours;
    /// Options for `sbatch`, each one word.
    std::vector<std::string> resubmit;

    RUNHEALTH_KEYS(kind, summary, confidence, evidence, action, advice, signature, chain, context,
                   consequences, idle_node_hours, resubmit)
};

struct Suspects {
    RankSet ranks;
    Hosts nodes;
    Hosts exclude;

    RUNHEALTH_KEYS(ranks, nodes, exclude)
};

struct AttemptSummary {
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    std::optional<Time> started;
    std::optional<Time> ended;
    Status status = Status::unknown;
    std::optional<CauseKind> cause;
    std::optional<double> progress_last;

    RUNHEALTH_KEYS(first_line, last_line, started, ended, status, cause, progress_last)
};

} // namespace runhealth
