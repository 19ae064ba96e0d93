#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/measures/floods.hpp"

#include <fmt/format.h>

namespace runhealth {

/// Any counted message that is not about the network, once it floods the log.
void check_messages(const Run& run, Report& report) {
    Check check{"messages", "Messages"};
    for (const Group& group : run.last().groups) {
        const auto count = static_cast<double>(group.count);
        if (!run.settings.lists("congestion_groups", group.name) &&
            count >= run.settings.threshold("group_warn")) {
            const double share = count / static_cast<double>(std::max(run.lines, group.count));
            note(check, share > run.settings.threshold("group_share_warn") ? Level::warn : Level::info,
                 fmt::format("{} lines of {}, {} of the log{}{}", format_roughly(group.count), group.label,
                             percent(share), main_key_of(group), main_sender_of(group, run.settings)));
            check.evidence.push_back(group.first);
        }
    }
    if (!check.headline.empty()) {
        report.checks.push_back(std::move(check));
    }
}

} // namespace runhealth
