#pragma once

#include "runhealth/facts/settings.hpp"

#include <filesystem>

namespace runhealth {

struct Inspection {
    /// Of the one task that runs, if an array was named.
    std::string job_id;
    std::filesystem::path diag;
};

/// Collects diagnostics from a running job, which goes on. If `diag` is empty they go beside its log.
/// Throws `FileError` if the job is not the caller's, is not running, or cannot be reached.
Inspection inspect_job(const std::string& job_id, const std::filesystem::path& diag,
                       const std::vector<std::string>& profile_directories, const Settings& settings);

} // namespace runhealth
