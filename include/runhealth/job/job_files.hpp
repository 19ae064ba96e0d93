#pragma once

#include "runhealth/base/job_file.hpp"
#include "runhealth/job/folders.hpp"
#include "runhealth/job/job_record.hpp"

#include <memory>

namespace runhealth {

constexpr std::size_t k_rank_file_limit = 16384;

/// A further file of the same job.
struct Companion {
    /// What ties it to the job, from the strongest ground to the weakest.
    enum class Tie : std::uint8_t {
        user,       ///< named on the command line, so it need not be the log owner's
        job,        ///< the job id in its name, Slurm's record, or the job's own word
        convention, ///< `X.err` beside `X.out`
        likeness    ///< a name that differs from the log's only in words such as `out` and `error`
    };

    std::string path;
    FileRole role = FileRole::standard_error;
    Tie tie = Tie::job;
    /// The rank that wrote it, if its path shows that.
    std::optional<int> rank;
};

/// The files to be read as one job. Paths are plain strings, since an overview may hold 100,000 of these.
struct JobFiles {
    /// Empty if Slurm knows the job, but there is no log of it to read.
    std::string log;
    /// Of a per-rank tree, the directory; it names the run.
    std::string tree;
    std::optional<int> rank;
    std::vector<Companion> companions;
    /// Found in a directory and not named by the user.
    bool listed = false;
    /// Given if the job was found through Slurm.
    std::shared_ptr<const JobRecord> record;
    /// Why text that the job printed will not be read.
    std::vector<std::string> unread;
};

/// The job that `file` belongs to by its name: given a stderr file, this finds the log.
JobFiles job_at(const fs::path& file, Folders& folders);

struct Listing {
    std::vector<JobFiles> jobs;
    /// What belongs to none of them.
    std::size_t skipped_files = 0;
    std::size_t skipped_folders = 0;
};

/// The jobs in `directory` whose log names fit `glob`, or look like logs if it is empty. A directory of
/// per-rank files (a `torchrun --log-dir` tree, NCCL debug files, WRF's `rsl.error.*`) is one job. One
/// without logs stands for its folders that are named for them, and an archive for all that it holds.
Listing jobs_in(const fs::path& directory, const std::string& glob, Folders& folders);

/// `directory`, and the folders in it with names such as `logs` or `slurm_out`.
std::vector<fs::path> log_folders_of(const fs::path& directory, Folders& folders);

} // namespace runhealth
