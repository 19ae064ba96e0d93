#include "runhealth/guard/allocation.hpp"

#include "runhealth/base/text.hpp"
#include "runhealth/base/time.hpp"
#include "runhealth/guard/job_processes.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace runhealth {
namespace {

namespace fs = std::filesystem;

fs::path log_directory() {
    std::error_code error;
    const auto log = fs::read_symlink("/proc/self/fd/1", error);
    return !error && fs::is_regular_file(log, error) ? log.parent_path() : fs::current_path(error);
}

std::string as_file_name(std::string name) {
    std::ranges::replace_if(
        name,
        [](char c) {
            return !is_letter(c) && !is_digit(c) && !contains("-_.+", {&c, 1});
        },
        '_');
    return name.substr(0, 100);
}

/// Before 22.05 an overlapping step still held its processors against ordinary ones, such as the job's own.
bool can_overlap_freely() {
    const auto version = capture({{"srun", "--version"}}, 10).output;
    const auto number = std::string_view(version).substr(version.rfind(' ') + 1);
    return parse_index(number.substr(0, number.find('.'))) >= 22;
}

} // namespace

Allocation::Allocation(const GuardOptions& options, const Settings& settings)
    : m_options(&options), m_settings(&settings), m_job_id(environment_variable("SLURM_JOB_ID")),
      m_nodes(environment_variable("SLURM_JOB_NUM_NODES")),
      m_token(fmt::format("{}-{}", getpid(), now().time_since_epoch().count())) {
    // Started by srun, once for each task, the guard answers for its own node only.
    if (!environment_variable("SLURM_STEP_ID").empty()) {
        m_nodes.clear();
    }
    const auto name = m_job_id.empty() ? fs::path(options.command.front()).filename().string()
                                       : environment_variable("SLURM_JOB_NAME");
    const auto id = m_job_id.empty() ? std::to_string(getpid()) : m_job_id;
    m_diag = options.diag.empty() ? log_directory() / as_file_name("diag." + name.substr(0, 60) + "." + id)
                                  : fs::absolute(options.diag);
}

std::string Allocation::description() const {
    return m_job_id.empty()
               ? ""
               : fmt::format("job {} ({}) on {}", m_job_id, environment_variable("SLURM_JOB_NAME"),
                             environment_variable("SLURM_JOB_NODELIST"));
}

Command Allocation::command_for(NodeTask task, bool here_only) const {
    Command command;
    if (!here_only && !m_nodes.empty()) {
        command.arguments = {"srun",
                             "--overlap",
                             "--nodes=" + m_nodes,
                             "--ntasks=" + m_nodes,
                             "--ntasks-per-node=1",
                             "--cpus-per-task=1",
                             "--mem=0",
                             "--mpi=none",
                             "--export=ALL",
                             "--kill-on-bad-exit=0",
                             "--quiet",
                             "--job-name=runhealth"};
    }
    std::error_code ignored;
    command.arguments.insert(command.arguments.end(),
                             {fs::read_symlink("/proc/self/exe", ignored), "guard", "--node-task",
                              std::string(name_of(task)), "--diag", m_diag, "--token", m_token});
    for (const auto& directory : m_options->profile_directories) {
        command.arguments.insert(command.arguments.end(), {"--profile-dir", fs::absolute(directory)});
    }
    // An outer guard's token must not make our helpers look like its ranks.
    command.environment = {std::string(k_token_variable) + "="};
    return command;
}

void Allocation::start_monitors() {
    if (capture({{m_settings->text("guard_gpu_command"), "--help"}}, 10).end == Captured::End::not_found) {
        return;
    }
    auto [reading, writing] = make_pipe();
    m_monitor_input = std::move(writing);
    m_monitor =
        spawn(command_for(NodeTask::monitor, m_nodes == "1" || m_nodes.empty() || !can_overlap_freely()),
              {reading.get()}, true);
}

void Allocation::stop_monitors() {
    m_monitor_input = Descriptor();
    if (const auto monitor = std::exchange(m_monitor, std::nullopt)) {
        await_or_kill(*monitor, 5);
    }
}

Allocation::Collected Allocation::collect(NodeTask task, bool here_only) const {
    const double seconds = task == NodeTask::collect ? m_settings->threshold("guard_collection_seconds") : 30;
    const auto result = capture(command_for(task, here_only), seconds);
    Collected collected;
    if (result.end == Captured::End::timed_out) {
        collected.notes.insert("the collection was cut off after " + format_duration(seconds));
    } else if (result.end != Captured::End::succeeded && !here_only && !m_nodes.empty()) {
        collected = collect(task, true);
        collected.notes.insert(
            "srun could not run runhealth on every node; it must lie on a shared file system");
    }
    for (auto line : split(result.output, '\n')) {
        // Under SLURM_LABELIO a task's number comes first.
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" 0123456789:")));
        if (line.starts_with(k_step_line)) {
            collected.steps.insert(m_job_id + "." + std::string(line.substr(k_step_line.size())));
        } else if (line.starts_with(k_note_line)) {
            collected.notes.emplace(line.substr(k_note_line.size()));
        }
    }
    // A guard that runs within a step must not have Slurm end that step's other tasks.
    collected.steps.erase(m_job_id + "." + environment_variable("SLURM_STEP_ID"));
    return collected;
}

} // namespace runhealth
