#pragma once

#include "runhealth/base/subprocess.hpp"
#include "runhealth/guard/guard.hpp"
#include "runhealth/guard/node_task.hpp"

#include <set>

namespace runhealth {

/// The nodes that a guarded command may run on: those of the Slurm job, or else this one.
class Allocation {
public:
    struct Collected {
        /// As `job.step`.
        std::set<std::string> steps;
        std::set<std::string> notes;
    };

    /// Unless the options name a place, diagnostics go to `diag.<name>.<id>` beside the log.
    Allocation(const GuardOptions& options, const Settings& settings);
    Allocation(const Allocation&) = delete;
    Allocation& operator=(const Allocation&) = delete;
    ~Allocation() { stop_monitors(); }

    [[nodiscard]] const std::filesystem::path& diag() const { return m_diag; }
    [[nodiscard]] const std::string& token() const { return m_token; }
    /// `job 7 (name) on nid[1-4]`, or nothing outside Slurm.
    [[nodiscard]] std::string description() const;

    /// Does nothing where there is no GPU tool.
    void start_monitors();
    void stop_monitors();

    /// Runs `task` on every node, or on this one alone if `here_only` or if Slurm will not start it.
    [[nodiscard]] Collected collect(NodeTask task, bool here_only) const;

private:
    [[nodiscard]] Command command_for(NodeTask task, bool here_only) const;

    const GuardOptions* m_options;
    const Settings* m_settings;
    std::string m_job_id;
    std::string m_nodes;
    std::string m_token;
    std::filesystem::path m_diag;
    /// The monitors end when this closes, so also when the guard is killed.
    Descriptor m_monitor_input;
    std::optional<pid_t> m_monitor;
};

} // namespace runhealth
