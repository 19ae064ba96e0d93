#pragma once

#include "runhealth/base/descriptor.hpp"

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace runhealth {

/// Empty if unset.
std::string environment_variable(const char* name);

/// The path of this binary.
std::string own_program();

struct Command {
    /// The program is looked up in `PATH`; no shell is involved.
    std::vector<std::string> arguments;
    /// `NAME=value` entries that replace or add to ours. One without `=` is a wildcard for names to remove.
    std::vector<std::string> environment;
    /// `capture` kills it once it has more bytes than this in memory.
    std::optional<double> memory_limit;
};

/// Descriptors for a child's standard streams; a negative one is `/dev/null`.
struct Streams {
    int input = -1;
    int output = -1;
    int error = -1;
};

/// Ours, as `NAME=value` entries.
std::vector<std::string> own_environment();

/// Starts `command` with no signal blocked, in a process group of its own if it is `apart`.
/// Nothing if it cannot be started, and then `errno` says why.
std::optional<pid_t> spawn(const Command& command, Streams streams, bool apart);

/// The reading end and the writing end.
std::pair<Descriptor, Descriptor> make_pipe();

/// Waits at most `seconds` for `descriptor` to have bytes, or to have come to its end.
bool is_readable(int descriptor, double seconds);

struct Captured {
    enum class End : std::uint8_t { succeeded, failed, timed_out, too_large, not_found };
    End end = End::not_found;
    std::string output;
};

/// Runs `command` and takes its standard output, with its standard error if `with_errors`.
/// After `seconds`, it is killed with everything that it started.
/// `lifeline` is a pipe that becomes its standard input. Once that ends, the command has 5 s left.
Captured capture(const Command& command, double seconds, bool with_errors = false, int lifeline = -1);

} // namespace runhealth
