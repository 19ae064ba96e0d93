#pragma once

#include <cstddef>
#include <functional>

namespace runhealth {

/// Calls `work(0)` to `work(count - 1)` on up to `threads` threads, the caller's among them.
/// An exception stops further calls, and is thrown here once all threads have ended.
void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

/// The processors that this process may use, but few enough for a shared login node.
unsigned default_threads();

} // namespace runhealth
