#include "runhealth/base/subprocess.hpp"

#include "runhealth/base/error.hpp"

#include <fcntl.h>
#include <fnmatch.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

namespace runhealth {
namespace {

using Deadline = std::chrono::steady_clock::time_point;
constexpr std::size_t k_output_limit = std::size_t{64} << 20U;

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (const auto& text : texts) {
        pointers.push_back(const_cast<char*>(text.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& changes) {
    auto entries = own_environment();
    const auto name_in = [](const std::string& entry) { return entry.substr(0, entry.find('=')); };
    for (const auto& change : changes) {
        const auto name = name_in(change);
        const bool is_removal = name == change;
        std::erase_if(entries, [&](const std::string& entry) {
            return is_removal ? fnmatch(name.c_str(), name_in(entry).c_str(), 0) == 0
                              : name_in(entry) == name;
        });
        if (!is_removal) {
            entries.push_back(change);
        }
    }
    return entries;
}

Deadline deadline_in(double seconds) {
    return std::chrono::steady_clock::now() +
           std::chrono::milliseconds{static_cast<std::int64_t>(seconds * 1000)};
}

double resident_bytes(pid_t process) {
    double mapped_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/" + std::to_string(process) + "/statm") >> mapped_pages >> resident_pages;
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

/// The wait status, or nothing if the process is still there at the deadline.
std::optional<int> wait_until(pid_t process, Deadline deadline) {
    for (int status = 0;; std::this_thread::sleep_for(std::chrono::milliseconds{1})) {
        if (waitpid(process, &status, WNOHANG) != 0) {
            return status;
        }
        if (std::chrono::steady_clock::now() > deadline) {
            return std::nullopt;
        }
    }
}

/// The wait status of a child that was started apart. At the deadline its group is killed instead.
std::optional<int> await_or_kill(pid_t process, Deadline deadline) {
    if (const auto status = wait_until(process, deadline)) {
        return status;
    }
    // SIGTERM first, so that gdb detaches and srun ends its step.
    for (const int signal : {SIGTERM, SIGKILL}) {
        kill(-process, signal);
        if (wait_until(process, deadline_in(2))) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace

std::string own_program() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::vector<std::string> own_environment() {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        entries.emplace_back(*entry);
    }
    return entries;
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): nothing here sets one
    return value == nullptr ? "" : value;
}

std::optional<pid_t> spawn(const Command& command, Streams streams, bool apart) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int target = 0;
    for (const int source : {streams.input, streams.output, streams.error}) {
        if (source < 0) {
            posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0);
        } else if (source != target) {
            posix_spawn_file_actions_adddup2(&actions, source, target);
        }
        ++target;
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | (apart ? POSIX_SPAWN_SETPGROUP : 0));

    const auto environment = environment_with(command.environment);
    pid_t process = 0;
    const int error = posix_spawnp(&process, command.arguments.front().c_str(), &actions, &attributes,
                                   pointers_to(command.arguments).data(), pointers_to(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    return error == 0 ? std::optional{process} : std::nullopt;
}

std::pair<Descriptor, Descriptor> make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw FileError(with_errno("cannot make a pipe"));
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool is_readable(int descriptor, double seconds) {
    pollfd watched{descriptor, POLLIN, 0};
    return poll(&watched, 1, static_cast<int>(std::max(seconds, 0.0) * 1000)) > 0;
}

Captured capture(const Command& command, double seconds, bool with_errors, int lifeline) {
    constexpr double k_seconds_after_lifeline = 5;
    auto [reading, writing] = make_pipe();
    const auto process = spawn(command, {lifeline, writing.get(), with_errors ? writing.get() : -1}, true);
    writing = Descriptor();
    Captured captured;
    if (!process) {
        return captured;
    }
    Deadline deadline = deadline_in(seconds);
    std::array<char, 16384> buffer{};
    while (captured.output.size() < k_output_limit && std::chrono::steady_clock::now() < deadline) {
        if (is_readable(lifeline, 0)) {
            deadline = std::min(deadline, deadline_in(k_seconds_after_lifeline));
        }
        if (command.memory_limit && resident_bytes(*process) > *command.memory_limit) {
            kill(-*process, SIGKILL);
            wait_until(*process, deadline_in(2));
            return {Captured::End::too_large};
        }
        if (is_readable(reading.get(), command.memory_limit ? 0.02 : 0.25)) {
            const auto got = read(reading.get(), buffer.data(), buffer.size());
            if (got <= 0) {
                break;
            }
            captured.output.append(buffer.data(), static_cast<std::size_t>(got));
        }
    }
    if (const auto status = await_or_kill(*process, deadline)) {
        captured.end = *status == 0 ? Captured::End::succeeded : Captured::End::failed;
    } else {
        captured.end = Captured::End::timed_out;
    }
    return captured;
}

} // namespace runhealth
