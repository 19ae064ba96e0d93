#pragma once

#include "runhealth/base/time.hpp"

#include <vector>

namespace runhealth {

struct AccountedStep {
    std::string id;
    std::string name;
    std::string state;
    std::string exit_code;
    std::optional<double> max_rss_bytes;

    /// Neither the batch script, nor Slurm's extern step, nor one that the guard started.
    [[nodiscard]] bool is_the_jobs_own() const {
        return id.back() >= '0' && id.back() <= '9' && name != "runhealth";
    }
};

/// The scheduler's record of the job.
struct Accounting {
    std::string state;
    std::string exit_code;
    std::string job_name;
    std::string nodes;
    std::string reason;
    std::optional<Time> submitted;
    std::optional<Time> started;
    std::optional<Time> ended;
    std::optional<double> time_limit_seconds;
    std::vector<AccountedStep> steps;

    [[nodiscard]] bool is_queued() const { return state == "PENDING" || state.starts_with("REQUEUE"); }
    [[nodiscard]] bool is_running() const { return !ended && !is_queued(); }
};

} // namespace runhealth
