#pragma once

#include "runhealth/base/subprocess.hpp"
#include "runhealth/guard/node_answer.hpp"
#include "runhealth/guard/node_task.hpp"
#include "runhealth/guard/slurm_job.hpp"

#include <functional>
#include <mutex>

namespace runhealth {

/// What came of one task on all the nodes that were asked.
struct Answers {
    std::map<std::string, NodeAnswer> by_node;
    /// As `job.step`.
    std::set<std::string> steps;
    /// A sentence for each thing that could not be covered, with its nodes.
    std::vector<std::string> gaps;
};

/// Runs tasks on the nodes of a job, each time in a Slurm step that takes nothing from the job's own.
/// Several threads may do so at once.
class Allocation {
public:
    struct Plan {
        std::filesystem::path diag;
        std::string token;
        /// Handed on, since a profile may change the tools.
        std::vector<std::string> profile_directories;
        /// This machine, if the job's processes may run on it.
        std::optional<std::string> here;
        /// Called once, and only when other nodes are needed. Without parts, `here` is all there is.
        std::function<SlurmJob()> find_job;
    };

    Allocation(Plan plan, const Settings& settings) : m_plan(std::move(plan)), m_settings(&settings) {}

    [[nodiscard]] bool has_other_nodes();
    [[nodiscard]] Answers run_here(NodeTask task) const;
    /// If Slurm will not start the task on this node, it runs here without.
    [[nodiscard]] Answers run_everywhere(NodeTask task);

    /// Has the tasks that are running wind up, and any later ones do the least they can.
    void wind_up() { m_lifeline.second = Descriptor(); }
    /// Waits at most `seconds` for that.
    [[nodiscard]] bool is_winding_up(double seconds) const {
        return is_readable(m_lifeline.first.get(), seconds);
    }

private:
    /// The answers, and why there are no more.
    using Reply = std::pair<std::map<std::string, NodeAnswer>, std::string>;

    [[nodiscard]] Reply ask(NodeTask task, Command launcher) const;
    [[nodiscard]] Reply ask_part(NodeTask task, const JobPart& part) const;
    [[nodiscard]] Command srun_for(const JobPart& part, const std::string& gpu_request) const;

    Plan m_plan;
    const Settings* m_settings;
    std::pair<Descriptor, Descriptor> m_lifeline = make_pipe();
    std::once_flag m_asked_slurm;
    SlurmJob m_job;
    int m_slurm_release = 0;
};

} // namespace runhealth
