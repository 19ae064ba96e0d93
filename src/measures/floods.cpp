#include "runhealth/measures/floods.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr double k_majority = 0.5;

std::string source_above(const std::unordered_map<std::string, std::uint64_t>& counts, std::uint64_t all,
                         double least_share) {
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) {
        return std::pair{entry.second, std::string_view(entry.first)};
    });
    const double share =
        most == counts.end() ? 0 : static_cast<double>(most->second) / static_cast<double>(all);
    if (share <= least_share) {
        return "";
    }
    return "; " + (most->second == all ? "all" : percent(share)) + " of them from " + most->first;
}

} // namespace

std::string main_sender_of(const Group& group, const Settings& settings) {
    // Twice an even share, which of one or two senders nobody can have.
    constexpr double k_nearly_all = 0.75;
    const double undue = std::min(k_nearly_all, 2 / std::max(1.0, static_cast<double>(group.by_node.size())));
    return source_above(group.by_node, group.count, std::max(settings.threshold("node_share_warn"), undue));
}

std::string main_key_of(const Group& group) {
    return source_above(group.by_key, group.count, k_majority);
}

} // namespace runhealth
