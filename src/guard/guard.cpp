#include "runhealth/guard/guard.hpp"

#include "runhealth/guard/allocation.hpp"
#include "runhealth/guard/job_processes.hpp"
#include "runhealth/guard/relay.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <condition_variable>
#include <csignal>
#include <future>

namespace runhealth {
namespace {

using namespace std::chrono_literals;
using Moment = std::chrono::steady_clock::time_point;

Moment moment() {
    return std::chrono::steady_clock::now();
}

double seconds_since(Moment then) {
    return std::chrono::duration<double>(moment() - then).count();
}

/// Takes over the signals that are to be passed on, and those that would end the guard for a failed write.
Descriptor take_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU,
                             SIGABRT, SIGURG, SIGPIPE, SIGXFSZ}) {
        sigaddset(&signals, signal);
    }
    // If our parent ignores SIGCHLD, children would vanish with their exit status.
    std::signal(SIGCHLD, SIG_DFL);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return Descriptor(signalfd(-1, &signals, SFD_CLOEXEC));
}

class Guard {
public:
    Guard(const GuardOptions& options, const Matcher& matcher)
        : m_options(&options), m_settings(matcher.rules().initial_settings()), m_relay(matcher),
          m_allocation(options, m_settings) {}

    int run() {
        const auto job = m_allocation.description();
        m_relay.say(fmt::format("runhealth guard: watching {}; watchdog_timeout={} watchdog_init_timeout={}; "
                                "diagnostics go to {}",
                                job.empty() ? m_options->command.front() : job, m_options->timeout_seconds,
                                m_options->init_timeout_seconds, m_allocation.diag().string()));
        m_allocation.start_monitors();
        const auto command = spawn({m_options->command, environment()},
                                   {STDIN_FILENO, m_relay.command_output(), m_relay.command_error()}, false);
        if (!command) {
            const int status = errno == ENOENT ? 127 : 126;
            m_relay.say(with_errno("runhealth guard: cannot run " + m_options->command.front()));
            return status;
        }
        m_command = *command;
        m_relay.close_command_ends();
        watch();
        m_allocation.stop_monitors();
        if (m_status != 0 && !m_has_fired) {
            // Slurm starts no step in a job that it is ending.
            say_notes(m_allocation.collect(NodeTask::kernel_log, m_was_terminated));
        }
        m_relay.say(fmt::format("runhealth guard: the command exited with status {}", m_status));
        return m_status;
    }

private:
    [[nodiscard]] std::vector<std::string> environment() const {
        std::vector<std::string> entries{std::string(k_token_variable) + "=" + m_allocation.token()};
        for (const auto& entry : m_settings.list("guard_environment")) {
            if (std::getenv(entry.substr(0, entry.find('=')).c_str()) ==
                nullptr) { // NOLINT(concurrency-mt-unsafe): nothing sets one
                entries.push_back(entry);
            }
        }
        return entries;
    }

    void watch() {
        // A process that the command left behind may hold the pipes open for ever.
        constexpr double k_quiet_after_exit = 2;
        constexpr double k_longest_after_exit = 30;
        Moment last_output = moment();
        bool is_armed = true;
        std::future<void> alarm;
        while (!m_exited || (!m_relay.sources().empty() &&
                             seconds_since(std::max(last_output, m_exit_moment)) < k_quiet_after_exit &&
                             seconds_since(m_exit_moment) < k_longest_after_exit)) {
            if (const auto before = m_relay.bytes_relayed();
                (wait_for_events(), m_relay.bytes_relayed() != before)) {
                last_output = moment();
                is_armed = true;
            }
            const double limit =
                m_relay.loop_has_started() ? m_options->timeout_seconds : m_options->init_timeout_seconds;
            const double silence = seconds_since(last_output);
            if (is_armed && !m_exited && silence >= limit &&
                (!alarm.valid() || alarm.wait_for(0s) == std::future_status::ready)) {
                is_armed = false;
                m_has_fired = true;
                alarm = std::async(std::launch::async | std::launch::deferred,
                                   [this, silence] { raise_alarm(silence); });
            }
        }
    }

    void wait_for_events() {
        std::vector<pollfd> watched{{m_signals.get(), POLLIN, 0}};
        for (const int source : m_relay.sources()) {
            watched.push_back({source, POLLIN, 0});
        }
        poll(watched.data(), watched.size(), 200);
        for (const pollfd& event : watched) {
            if (event.revents != 0) {
                event.fd == m_signals.get() ? take_signal() : m_relay.pump(event.fd);
            }
        }
    }

    void take_signal() {
        signalfd_siginfo signal{};
        if (read(m_signals.get(), &signal, sizeof signal) != sizeof signal || m_exited) {
            return;
        }
        const auto number = static_cast<int>(signal.ssi_signo);
        const std::scoped_lock lock(m_mutex);
        if (int status = 0; number == SIGCHLD && waitpid(m_command, &status, WNOHANG) == m_command) {
            m_status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
            m_exit_moment = moment();
            m_exited = true;
            m_exit.notify_all();
        }
        m_was_terminated = m_was_terminated || number == SIGTERM;
        // What the terminal sends has reached the command already.
        if (number != SIGCHLD && number != SIGPIPE && number != SIGXFSZ && signal.ssi_code != SI_KERNEL) {
            kill(m_command, number);
        }
    }

    /// On a thread of its own, so that output keeps flowing meanwhile.
    void raise_alarm(double silence) {
        const auto relayed = m_relay.bytes_relayed();
        m_relay.say(fmt::format("WATCHDOG: no log output for {:.0f} s. Collecting diagnostics in {}", silence,
                                m_allocation.diag().string()));
        const auto collected = m_allocation.collect(NodeTask::collect, false);
        say_notes(collected);
        if (!m_options->kill || m_exited || m_relay.bytes_relayed() != relayed) {
            m_relay.say(std::string("WATCHDOG: diagnostics done, ") + (m_relay.bytes_relayed() != relayed
                                                                           ? "output has resumed"
                                                                           : "leaving the command running"));
            return;
        }
        const std::vector<std::string> steps(collected.steps.begin(), collected.steps.end());
        const auto target = steps.empty() ? "the command" : "step " + join(steps, ",");
        m_relay.say("WATCHDOG: diagnostics done, sending SIGABRT to " + target);
        send(steps, SIGABRT, "--signal=ABRT");
        if (!exits_in_time()) {
            m_relay.say("WATCHDOG: cancelling " + target);
            send(steps, SIGTERM, "--quiet");
            exits_in_time();
        }
        send({}, SIGKILL, "");
    }

    void send(const std::vector<std::string>& steps, int signal, const std::string& scancel_option) {
        if (!steps.empty()) {
            Command scancel{{"scancel", scancel_option}};
            scancel.arguments.insert(scancel.arguments.end(), steps.begin(), steps.end());
            capture(scancel, 30);
            return;
        }
        for (const auto& process : job_processes(m_allocation.token())) {
            kill(process.pid, signal);
        }
        // It may have cleared its environment. The lock keeps its number from being reused meanwhile.
        if (const std::scoped_lock lock(m_mutex); !m_exited) {
            kill(m_command, signal);
        }
    }

    bool exits_in_time() {
        std::unique_lock lock(m_mutex);
        return m_exit.wait_for(lock,
                               std::chrono::duration<double>(m_settings.threshold("guard_grace_seconds")),
                               [&] { return m_exited.load(); });
    }

    void say_notes(const Allocation::Collected& collected) {
        for (const auto& note : collected.notes) {
            m_relay.say("runhealth guard: " + note);
        }
    }

    const GuardOptions* m_options;
    Settings m_settings;
    Descriptor m_signals = take_signals();
    Relay m_relay;
    Allocation m_allocation;
    pid_t m_command = 0;
    int m_status = 0;
    bool m_has_fired = false;
    bool m_was_terminated = false;
    Moment m_exit_moment;
    std::atomic<bool> m_exited = false;
    std::mutex m_mutex;
    std::condition_variable m_exit;
};

} // namespace

int guard(const GuardOptions& options, const Matcher& matcher) {
    return Guard(options, matcher).run();
}

} // namespace runhealth
