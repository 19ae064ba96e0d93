#pragma once

#include "runhealth/input/input_file.hpp"
#include "runhealth/job/job_record.hpp"

namespace runhealth {

struct BatchScript {
    std::vector<std::string> lines;
    /// False for a file that has been written since, perhaps for another job.
    bool is_as_submitted = true;
};

/// Empty if `path` is no script that can be read.
BatchScript read_script(const Territory& territory, const fs::path& path, std::optional<Time> submitted);

/// From the controller, from `--wrap`, or from the file that was submitted. Empty if none of them has it.
BatchScript script_of(const JobRecord& record);

struct Redirection {
    /// From the directory in which the script starts, unless it is absolute.
    std::string path;
    bool is_of_errors = false;
    /// The file may then hold earlier jobs' text too.
    bool appends = false;

    bool operator==(const Redirection&) const = default;
};

/// Where a script sends what its programs print, by `>`, `tee` and `srun --output`. A path with a variable
/// that is neither given nor plainly assigned is left out, and so is what the `text_tools` of `settings`
/// write.
std::vector<Redirection> redirections_in(const std::vector<std::string>& script,
                                         std::map<std::string, std::string> variables,
                                         const Settings& settings);

} // namespace runhealth
