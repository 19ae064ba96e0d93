#pragma once

#include "runhealth/base/enums.hpp"
#include "runhealth/facts/settings.hpp"

#include <filesystem>

namespace runhealth {

/// What the guard has another runhealth do on each node.
enum class NodeTask : std::uint8_t {
    /// Samples the GPUs until its standard input ends.
    monitor,
    /// Writes stacks, process states and the kernel log.
    collect,
    /// Writes the kernel log alone.
    kernel_log
};
constexpr auto names(NodeTask /*tag*/) {
    return std::array{"monitor", "collect", "kernel-log"};
}

/// A task's output is lines that start with one of these: a Slurm step that it saw, or something it skipped.
constexpr std::string_view k_step_line = "step ";
constexpr std::string_view k_note_line = "note ";

/// Returns its output. What cannot be done is noted and skipped.
std::string run_node_task(NodeTask task, const std::filesystem::path& diag, const std::string& token,
                          const Settings& settings);

} // namespace runhealth
