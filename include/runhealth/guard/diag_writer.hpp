#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace runhealth {

/// `diag.<name>.<id>`, safe as a file name.
std::string diag_name(const std::string& job_name, const std::string& job_id);

/// Makes a diag directory that nobody can read who cannot read all of `logs`. It holds the job's time `zone`,
/// whose permissions are the pattern for all that follows. Returns whether the directory is new.
bool prepare_diag(const std::filesystem::path& diag, const std::vector<std::filesystem::path>& logs);

/// Removes a directory to which nothing was added after `prepare_diag`.
void remove_unused_diag(const std::filesystem::path& diag);

/// Adds to `gaps.txt` those sentences that it lacks.
void record_gaps(const std::filesystem::path& diag, const std::vector<std::string>& sentences);

enum class WriteMode : std::uint8_t { replace, append };

/// Writes `file`, which is relative to `diag`. On false, `errno` says why not.
bool write_in_diag(const std::filesystem::path& diag, const std::filesystem::path& file,
                   std::string_view text, WriteMode mode = WriteMode::replace);

} // namespace runhealth
