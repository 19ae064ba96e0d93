#pragma once

#include "runhealth/cli/options.hpp"
#include "runhealth/job/job_files.hpp"
#include "runhealth/job/scheduler.hpp"

namespace runhealth {

struct JobChoice {
    std::vector<JobFiles> jobs;
    /// Why some of what was asked for is not among them.
    std::vector<std::string> misses;
    /// What was left out as a matter of course, in whole sentences.
    std::vector<std::string> remarks;
};

/// The jobs that the arguments and the options name. An argument is a log, a folder, an archive or a job id.
/// With none, and no `--job-id`, they are a user's recent jobs.
JobChoice choose_jobs(const std::vector<std::string>& arguments, const Options& options,
                      SchedulerClient& scheduler, Folders& folders);

/// Whether `id` is one of `wanted`, or a task of an array among them.
bool is_one_of(const std::vector<std::string>& wanted, const std::string& id);

} // namespace runhealth
