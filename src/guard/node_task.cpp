#include "runhealth/guard/node_task.hpp"

#include "runhealth/base/host_list.hpp"
#include "runhealth/base/parallel.hpp"
#include "runhealth/base/subprocess.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/guard/job_processes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <mutex>

namespace runhealth {
namespace {

namespace fs = std::filesystem;

constexpr unsigned k_debuggers_at_once = 8;
constexpr std::size_t k_kernel_log_bytes = std::size_t{1} << 20U;

std::string node_name() {
    std::array<char, 256> host{};
    gethostname(host.data(), host.size() - 1);
    const auto named = environment_variable("SLURMD_NODENAME");
    return named.empty() ? std::string(short_host(host.data())) : named;
}

class Collector {
public:
    Collector(fs::path diag, const Settings& settings) : m_diag(std::move(diag)), m_settings(&settings) {}

    void monitor() {
        const int interval = static_cast<int>(m_settings->threshold("guard_sample_seconds") * 1000);
        const auto path = m_diag / "gpu" / (m_node + ".csv");
        // One call for each sample, since a looping nvidia-smi may hang on a lost GPU or keep rows in its
        // buffer.
        for (bool is_first = true;; is_first = false) {
            const auto sample = capture({m_settings->list("guard_gpu_command")}, 20, true);
            if (is_first && sample.end != Captured::End::succeeded) {
                return;
            }
            const bool has_header = sample.end == Captured::End::succeeded;
            write(path,
                  std::string_view(sample.output)
                      .substr(is_first || !has_header ? 0 : sample.output.find('\n') + 1),
                  O_APPEND);
            if (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, interval) != 0) {
                return;
            }
        }
    }

    void kernel_log() {
        const auto log = capture({m_settings->list("guard_kernel_command"), {"LC_ALL=C"}}, 10);
        if (log.end != Captured::End::succeeded) {
            report(k_note_line, log.end == Captured::End::not_found
                                    ? "no kernel log: dmesg is missing"
                                    : "no kernel log: dmesg is forbidden or failed");
            return;
        }
        const auto cut = log.output.size() > k_kernel_log_bytes
                             ? log.output.find('\n', log.output.size() - k_kernel_log_bytes) + 1
                             : 0;
        write(m_diag / m_node / "dmesg.txt", std::string_view(log.output).substr(cut), O_TRUNC);
    }

    void processes(const std::string& token) {
        const auto all = job_processes(token);
        for (const auto& process : all) {
            if (const auto step = process.variable("SLURM_STEP_ID"); parse_index(step)) {
                report(k_step_line, step);
            }
        }
        const auto ranks = by_rank(all, *m_settings);
        const std::vector<std::pair<int, JobProcess>> listed(ranks.begin(), ranks.end());
        // States first: gdb changes them, and may use up the time that there is.
        for (const auto& [rank, process] : listed) {
            write(file_of("proc", rank), process.status + "wchan: " + proc_file(process.pid, "wchan") + "\n",
                  O_TRUNC);
        }
        parallel_for(listed.size(), k_debuggers_at_once,
                     [&](std::size_t index) { backtrace(listed[index].first, listed[index].second); });
    }

    [[nodiscard]] std::string output() const { return join({m_lines.begin(), m_lines.end()}, ""); }

private:
    [[nodiscard]] fs::path file_of(const std::string& kind, int rank) const {
        return m_diag / m_node / (kind + "_rank" + std::to_string(rank) + ".txt");
    }

    void backtrace(int rank, const JobProcess& process) {
        // gdb would block on a process in uninterruptible sleep, whose wait channel tells more anyway.
        const auto state = process.status_of("State");
        if (state.starts_with('D')) {
            return;
        }
        auto arguments = m_settings->list("guard_debugger_command");
        arguments.push_back(std::to_string(process.pid));
        const auto dump = capture({arguments, {"DEBUGINFOD_URLS=", "LC_ALL=C"}},
                                  m_settings->threshold("guard_debugger_seconds"), true);
        if (dump.end == Captured::End::timed_out && !state.starts_with('T')) {
            // A killed debugger can leave its process stopped.
            kill(process.pid, SIGCONT);
        }
        if (contains(dump.output, "\n#0")) {
            write(file_of("gdb", rank), dump.output, O_TRUNC);
        } else {
            report(k_note_line, dump.end == Captured::End::not_found ? "no stacks: gdb is missing"
                                : dump.end == Captured::End::timed_out
                                    ? "some stacks are missing: gdb timed out"
                                    : "no stacks: gdb may not attach (see kernel.yama.ptrace_scope)");
        }
    }

    void write(const fs::path& path, std::string_view text, int mode) {
        std::error_code ignored;
        fs::create_directories(path.parent_path(), ignored);
        const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | mode, 0666));
        if (!file || !write_all(file.get(), text)) {
            report(k_note_line, with_errno("cannot write in " + m_diag.string()));
        }
    }

    void report(std::string_view kind, const std::string& text) {
        const std::scoped_lock lock(m_mutex);
        m_lines.insert(std::string(kind) + text + "\n");
    }

    fs::path m_diag;
    const Settings* m_settings;
    std::string m_node = node_name();
    std::mutex m_mutex;
    std::set<std::string> m_lines;
};

} // namespace

std::string run_node_task(NodeTask task, const fs::path& diag, const std::string& token,
                          const Settings& settings) {
    Collector collector(diag, settings);
    if (task == NodeTask::monitor) {
        collector.monitor();
    } else {
        collector.kernel_log();
    }
    if (task == NodeTask::collect) {
        collector.processes(token);
    }
    return collector.output();
}

} // namespace runhealth
