#pragma once

#include <sys/types.h>

#include <cstdint>

namespace runhealth {

/// How many bytes of text wait in the buffers of a process's `stdout` and `cout`. No setting reaches those of
/// a static program, or of C++ that has left stdio. Zero if its memory may not be read. It is not disturbed.
std::uint64_t held_output_of(pid_t pid);

} // namespace runhealth
