#include "runhealth/guard/job_processes.hpp"

#include "runhealth/base/subprocess.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/input/input_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace runhealth {
namespace {

bool belongs(const JobProcess& process, const std::string& token) {
    const auto job = environment_variable("SLURM_JOB_ID");
    // Several Slurm nodes may share a host.
    return !token.empty() && process.variable(k_token_variable) == token &&
           (job.empty() || process.variable("SLURMD_NODENAME") == environment_variable("SLURMD_NODENAME"));
}

std::optional<int> rank_under(const JobProcess& process, const std::string& variable) {
    // The batch script, and so every launcher that it starts, has a task number of its own.
    const bool is_inherited = variable.starts_with("SLURM_") && process.variable("SLURM_STEP_ID").empty();
    return is_inherited ? std::nullopt : parse_index(process.variable(variable));
}

std::pair<double, double> weight_of(const JobProcess& process) {
    const auto memory = process.status_of("VmRSS");
    return {parse_number(process.status_of("Threads")).value_or(0),
            parse_number(memory.substr(0, memory.find(' '))).value_or(0)};
}

} // namespace

std::string proc_file(pid_t pid, const char* name) {
    std::ostringstream text;
    text << std::ifstream(fs::path("/proc") / std::to_string(pid) / name).rdbuf();
    return text.str();
}

std::string JobProcess::variable(const std::string& name) const {
    const auto found = environment.find(name);
    return found == environment.end() ? "" : found->second;
}

std::string JobProcess::status_of(const std::string& name) const {
    for (const auto line : split(status, '\n')) {
        if (line.starts_with(name + ":")) {
            return std::string(trim(line.substr(name.size() + 1)));
        }
    }
    return "";
}

std::vector<JobProcess> job_processes(const std::string& token) {
    std::vector<JobProcess> found;
    for (const auto& entry : entries_of("/proc")) {
        const auto pid = parse_index(entry.path().filename().string());
        struct stat status {};
        if (!pid || *pid == getpid() || stat(entry.path().c_str(), &status) != 0 ||
            status.st_uid != getuid()) {
            continue;
        }
        JobProcess process{*pid};
        const auto environment = proc_file(*pid, "environ");
        for (const auto setting : split(environment, '\0')) {
            const auto equals = setting.find('=');
            process.environment.emplace(setting.substr(0, equals), setting.substr(equals + 1));
        }
        if (belongs(process, token)) {
            process.status = proc_file(*pid, "status");
            found.push_back(std::move(process));
        }
    }
    std::ranges::sort(found, {}, &JobProcess::pid);
    return found;
}

std::map<int, JobProcess> by_rank(const std::vector<JobProcess>& processes, const Settings& settings) {
    std::map<int, JobProcess> ranks;
    for (const auto& variable : settings.list("guard_rank_variables")) {
        for (const JobProcess& process : processes) {
            if (const auto rank = rank_under(process, variable)) {
                const auto [known, is_new] = ranks.try_emplace(*rank, process);
                known->second = weight_of(process) > weight_of(known->second) ? process : known->second;
            }
        }
        if (!ranks.empty()) {
            return ranks;
        }
    }
    // Without a launcher, the processes that do not merely wait for others are numbered in order.
    for (const JobProcess& process : processes) {
        if (!settings.lists("guard_launchers", process.status_of("Name"))) {
            ranks.emplace(static_cast<int>(ranks.size()), process);
        }
    }
    return ranks;
}

} // namespace runhealth
