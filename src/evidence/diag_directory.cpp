#include "runhealth/evidence/diag_directory.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/parallel.hpp"
#include "runhealth/input/input_file.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_file_limit = 200'000;

/// The files of one rank, or any one other file, and what came of reading them.
struct Task {
    std::string node;
    std::vector<fs::path> paths;
    std::optional<Process> process;
    GpuSamples gpus;
    std::vector<Incident> incidents;
    std::vector<std::string> problems;
    bool is_kernel_log = false;
};

std::optional<int> rank_in_name(std::string_view name) {
    for (const std::string_view start : {"gdb_rank", "proc_rank"}) {
        if (name.starts_with(start)) {
            return parse_index(name.substr(start.size(), name.find('.') - start.size()));
        }
    }
    return std::nullopt;
}

void list_tasks(const fs::path& directory, const std::string& node, bool is_top, std::vector<Task>& tasks) {
    std::map<int, std::size_t> task_of_rank;
    for (const auto& entry : entries_of(directory)) {
        const std::string name = entry.path().filename();
        if (std::error_code error; entry.is_directory(error)) {
            if (is_top) {
                list_tasks(entry.path(), name == "gpu" ? "" : std::string(short_host(name)), false, tasks);
            }
        } else if (const auto rank = rank_in_name(name)) {
            const auto [known, is_new] = task_of_rank.try_emplace(*rank, tasks.size());
            if (is_new) {
                tasks.push_back({node, {}, Process{*rank, node}});
            }
            tasks[known->second].paths.push_back(entry.path());
        } else {
            tasks.push_back({node, {entry.path()}});
        }
    }
}

void read_file(Task& task, const fs::path& path, const Territory& territory, SideContext context) {
    const std::string spelt(without_compression(path.filename().string()));
    const auto name = lower(spelt);
    const auto open = [&] { return open_found(territory, path); };
    context.node = task.node;
    if (task.process) {
        (name.starts_with("gdb") ? read_backtrace : read_process_status)(open(), context, *task.process);
    } else if (name.starts_with("dmesg") || name.starts_with("kern") || name.starts_with("journal")) {
        task.incidents = read_kernel_log(open(), context);
        task.is_kernel_log = true;
    } else if (name.starts_with("dcgm")) {
        task.incidents = read_dcgm_report(open(), context);
    } else if (name.starts_with("reset.json") || name.starts_with("reset-config") ||
               name.starts_with("fault-")) {
        task.incidents = read_ascend_faults(open(), context);
    } else if ((name.ends_with(".csv") || name.ends_with(".tsv")) && !name.starts_with("steptime")) {
        context.node = task.node.empty() ? short_host(fs::path(spelt).stem().string()) : task.node;
        task.gpus = read_gpu_samples(open(), context);
        task.incidents = std::move(task.gpus.incidents);
        if (!task.gpus.problem.empty()) {
            task.problems.push_back(path.string() + ": " + task.gpus.problem);
        }
    }
}

} // namespace

void read_diag_directory(Run& run, const fs::path& directory, const Territory& territory,
                         const SideContext& context, unsigned threads) {
    std::vector<Task> tasks;
    list_tasks(directory, "", true, tasks);
    if (tasks.size() > k_file_limit) {
        run.problems.push_back(directory.string() + ": not read, since it holds over " +
                               counted(k_file_limit, "file"));
        return;
    }
    parallel_for(tasks.size(), threads, [&](std::size_t index) {
        for (const auto& path : tasks[index].paths) {
            try {
                read_file(tasks[index], path, territory, context);
            } catch (const FileError& error) {
                tasks[index].problems.emplace_back(error.what());
            }
        }
    });
    for (auto& task : tasks) {
        if (task.process && (task.process->frame_line || task.process->state_line)) {
            run.side.processes.push_back(std::move(*task.process));
        }
        run.side.kernel_logs += task.is_kernel_log ? 1 : 0;
        std::ranges::move(task.gpus.devices, std::back_inserter(run.side.gpus));
        std::ranges::move(task.incidents, std::back_inserter(run.side.incidents));
        std::ranges::move(task.problems, std::back_inserter(run.problems));
    }
    run.side.gpu_interval = context.times.whole;
}

} // namespace runhealth
