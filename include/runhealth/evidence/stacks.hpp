#pragma once

#include "runhealth/facts/side_evidence.hpp"
#include "runhealth/profile/rule_set.hpp"

#include <span>

namespace runhealth {

/// A frame, and the line that shows it.
struct ShownFrame {
    Frame frame;
    Line line;
};

enum class Language : std::uint8_t { native, python };

/// Frames beyond these, counted from the innermost, are not read.
constexpr std::size_t k_deepest_stack = 128;

/// The vocabulary sees a frame as its function, a blank and its file.
bool frame_is(std::string_view word, const Frame& frame, const RuleSet& rules);

/// Puts a thread's frames, innermost first, in the user's terms.
Stack describe_stack(std::span<const ShownFrame> frames, Language language, const RuleSet& rules);

/// Python's frames say where a process is, and a debugger's what it does there. Either may be empty.
Stack combine_stacks(Stack python, Stack native);

/// Gives `process` its stack, and tells from the second, which may be empty, whether it moves.
void compare_samples(Process& process, Stack first, Stack second);

/// The first hexadecimal number of a thread's heading, without its leading zeros; empty if there is none.
std::string thread_id_in(std::string_view heading);

} // namespace runhealth
