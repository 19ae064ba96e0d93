#pragma once

#include "runhealth/facts/settings.hpp"

#include <sys/types.h>

namespace runhealth {

/// The guard puts a token of its own under this name into its command's environment, which all the
/// command's processes inherit, on every node.
constexpr const char* k_token_variable = "RUNHEALTH_GUARD";

struct JobProcess {
    pid_t pid = 0;
    std::map<std::string, std::string> environment;
    /// The text of `/proc/<pid>/status`.
    std::string status;

    [[nodiscard]] std::string variable(const std::string& name) const;
    /// The value in the line `name:` of the status.
    [[nodiscard]] std::string status_of(const std::string& name) const;
};

/// The processes on this node that belong to the guarded command, and no others.
std::vector<JobProcess> job_processes(const std::string& token);

/// For each rank the process that does its work, and not a wrapper or a helper.
std::map<int, JobProcess> by_rank(const std::vector<JobProcess>& processes, const Settings& settings);

/// Empty if it cannot be read. For /proc, whose files have no size.
std::string proc_file(pid_t pid, const char* name);

} // namespace runhealth
