#include "runhealth/base/subprocess.hpp"

#include "runhealth/base/error.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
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

std::vector<std::string> environment_with(std::vector<std::string> entries) {
    const auto given = std::ssize(entries);
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view ours(*entry);
        const auto name = ours.substr(0, ours.find('=') + 1);
        if (std::none_of(entries.begin(), entries.begin() + given,
                         [&](auto& text) { return text.starts_with(name); })) {
            entries.emplace_back(ours);
        }
    }
    return entries;
}

Deadline deadline_in(double seconds) {
    return std::chrono::steady_clock::now() +
           std::chrono::milliseconds{static_cast<std::int64_t>(seconds * 1000)};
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

} // namespace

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

std::optional<int> await_or_kill(pid_t process, double seconds) {
    if (const auto status = wait_until(process, deadline_in(seconds))) {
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

std::pair<Descriptor, Descriptor> make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw FileError(with_errno("cannot make a pipe"));
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Captured capture(const Command& command, double seconds, bool with_errors) {
    using std::chrono::milliseconds;
    using std::chrono::steady_clock;
    auto [reading, writing] = make_pipe();
    const auto process = spawn(command, {-1, writing.get(), with_errors ? writing.get() : -1}, true);
    writing = Descriptor();
    Captured captured;
    if (!process) {
        return captured;
    }
    const Deadline deadline = deadline_in(seconds);
    std::array<char, 16384> buffer{};
    while (captured.output.size() < k_output_limit) {
        const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now()).count();
        pollfd readable{reading.get(), POLLIN, 0};
        const auto got = left > 0 && poll(&readable, 1, static_cast<int>(left)) > 0
                             ? read(reading.get(), buffer.data(), buffer.size())
                             : 0;
        if (got <= 0) {
            break;
        }
        captured.output.append(buffer.data(), static_cast<std::size_t>(got));
    }
    const auto status =
        await_or_kill(*process, std::chrono::duration<double>(deadline - steady_clock::now()).count());
    captured.end = !status        ? Captured::End::timed_out
                   : *status == 0 ? Captured::End::succeeded
                                  : Captured::End::failed;
    return captured;
}

} // namespace runhealth
