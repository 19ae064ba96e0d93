#include "runhealth/base/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace runhealth {

void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto worker = [&] {
        try {
            for (auto index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t helper = 1; helper < std::min<std::size_t>(threads, count); ++helper) {
        // With both policies, a user who may start no more threads still gets the work done.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, worker));
    }
    worker();
    for (auto& helper : helpers) {
        helper.get();
    }
}

unsigned default_threads() {
    constexpr int k_modest = 4;
    cpu_set_t allowed;
    const int count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : k_modest;
    return static_cast<unsigned>(std::clamp(count, 1, k_modest));
}

} // namespace runhealth
