#pragma once

#include "runhealth/facts/run.hpp"

#include <filesystem>

namespace runhealth {

struct JobRecord {
    /// As its owner knows it (`4100_7`), and as Slurm's messages give it.
    std::string id;
    std::string raw_id;
    Accounting accounting;
};

/// `sacct -P` output with its header row, oldest first. Times are taken as UTC.
std::vector<JobRecord> parse_accounting(std::string_view text);

/// The latest of `records` that has the run's job id and fits its time, since ids are reused.
std::optional<Accounting> record_for(const Run& run, const std::vector<JobRecord>& records);

/// Asks sacct, squeue and scontrol, each under a time limit. Where there is no Slurm it knows nothing.
class SchedulerClient {
public:
    std::vector<JobRecord> look_up(const std::set<std::string>& job_ids);

    /// Where the job writes its standard output.
    std::optional<std::filesystem::path> log_of(const std::string& job_id);

    /// Not empty once a command has timed out, after which none is run.
    [[nodiscard]] const std::string& problem() const { return m_problem; }

private:
    std::string ask(const std::vector<std::string>& arguments);

    std::string m_problem;
};

/// Digits, with an array index or a component after them. Nothing else may reach a command line.
bool is_job_id(std::string_view text);

} // namespace runhealth
