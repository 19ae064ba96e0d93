#pragma once

#include "runhealth/base/host_list.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace runhealth {

/// Nodes that one step can cover: they are in one component of the job, and have equally many of its GPUs.
struct JobPart {
    /// A component of a heterogeneous job has an id of its own.
    std::string job_id;
    std::optional<int> component;
    Hosts nodes;
    int gpus_per_node = 0;
};

/// What the controller knows of a job, or of one task of an array.
struct SlurmJob {
    /// What srun takes.
    std::string id;
    /// `4100_7` for a task of an array, and else the id.
    std::string label;
    std::string name;
    std::string state;
    /// `name(uid)`.
    std::string owner;
    std::filesystem::path work_directory;
    std::vector<std::filesystem::path> logs;
    std::vector<JobPart> parts;
};

/// Asks scontrol. An array's id gives all its tasks; nothing if Slurm does not know the job or is not there.
std::vector<SlurmJob> describe_jobs(const std::string& id);

} // namespace runhealth
