#pragma once

#include <sys/types.h>

#include <cstdint>

namespace runhealth {

/// A measure of the text that waits in a process's output buffers. No setting reaches those of a static
/// program, of C++ that has left stdio, or of Perl. Zero if its memory may not be read. The process is not
/// disturbed.
std::uint64_t held_output_of(pid_t pid);

} // namespace runhealth
