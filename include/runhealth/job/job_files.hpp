#pragma once

#include "runhealth/input/input_file.hpp"

#include <map>
#include <mutex>
#include <vector>

namespace runhealth {

/// What a log's file name says; empty where it says nothing.
struct JobName {
    std::string id;
    std::string name;
};

/// `slurm-7.out`, `slurm-7_2.out`, `LOG.<name>.<id>.o`, `<name>.o<id>` and `<name>-<id>.out`.
JobName parse_log_name(std::string_view file_name);

/// The name that the log's stderr file would have, if its name has such a twin.
std::optional<std::string> stderr_name(std::string_view file_name);

/// A further file of the same job, and the rank that wrote it if its path shows that.
struct Companion {
    fs::path path;
    std::optional<int> rank;
};

/// The files to be read as one job.
struct JobFiles {
    fs::path log;
    /// Of a per-rank tree, the directory; it names the run.
    fs::path tree;
    std::optional<int> rank;
    std::vector<Companion> companions;
    /// Found in a directory and not named by the user.
    bool listed = false;
    /// Given if Slurm named the log, which need not exist yet.
    std::string job_id;
};

/// `log` and its stderr file.
JobFiles job_at(const fs::path& log);

/// The jobs in `directory` whose log names fit `glob`, or look like logs if it is empty. A directory of
/// per-rank files (a `torchrun --log-dir` tree, NCCL debug files, WRF's `rsl.error.*`) is one job.
std::vector<JobFiles> jobs_in(const fs::path& directory, const std::string& glob);

/// Finds `diag.<name>.<id>` beside logs, listing each directory once however many logs it holds.
class DiagFinder {
public:
    /// `stated_name` is what the log itself calls the directory; it is only ever looked for beside the log.
    std::optional<fs::path> find(const fs::path& log, const std::string& stated_name,
                                 const std::vector<std::string>& job_ids);

private:
    std::mutex m_mutex;
    std::map<fs::path, std::map<std::string, fs::path>> m_by_directory;
};

} // namespace runhealth
