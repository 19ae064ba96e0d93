#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/stack_groups.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {

void check_backtraces(const Run& run, Report& report) {
    constexpr std::size_t k_groups_described = 4;
    constexpr std::ptrdiff_t k_frames_described = 4;
    if (run.side.processes.empty()) {
        return;
    }
    const auto& groups = report.backtraces.emplace(Backtraces{group_stacks(run.side.processes)}).groups;
    RankSet odd;
    for (const StackGroup& group : groups) {
        odd.insert(group.odd ? group.ranks : RankSet{});
    }
    Check check{"backtraces", "Stacks", odd.empty() ? Level::info : Level::warn,
                fmt::format("{} in {}; {}", counted(run.side.processes.size(), "rank"),
                            counted(groups.size(), "group"),
                            odd.empty() ? "none stands out"
                                        : odd.phrase() + (odd.size() == 1 ? " stands out" : " stand out"))};
    for (std::size_t index = 0; index < std::min(groups.size(), k_groups_described); ++index) {
        const StackGroup& group = groups[index];
        const auto frames =
            join({group.frames.begin(),
                  group.frames.begin() + std::min(std::ssize(group.frames), k_frames_described)},
                 " < ");
        const auto state = group.state + (group.wait_channel.empty() ? "" : " in " + group.wait_channel);
        check.details.push_back(fmt::format("{}: {}{}", group.ranks.phrase(),
                                            frames.empty() ? "no stack" : frames,
                                            state.empty() || group.waiting ? "" : "; state " + state));
    }
    report.checks.push_back(std::move(check));
}

} // namespace runhealth
