#pragma once

#include "runhealth/match/matcher.hpp"

namespace runhealth {

struct GuardOptions {
    std::vector<std::string> command;
    double timeout_seconds = 1800;
    /// Applies until the main loop starts.
    double init_timeout_seconds = 7200;
    fs::path diag;
    /// Handed on to the tasks on each node, whose tools a profile may change.
    std::vector<std::string> profile_directories;
    bool kill = false;
};

/// Runs the command with its output stamped and watched, and returns its exit status as a shell would.
int guard(const GuardOptions& options, const Matcher& matcher);

} // namespace runhealth
