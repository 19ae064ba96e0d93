#include "runhealth/job/masking.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// Overwrites the last group that took part in each match.
void mask(std::string& text, const Pattern& pattern) {
    std::vector<std::string_view> found;
    for (std::string_view rest = text; !rest.empty() && pattern.search(rest, found) && !found.front().empty();
         found.clear()) {
        const auto secret =
            *std::find_if(found.rbegin(), found.rend(), [](auto group) { return !group.empty(); });
        std::fill_n(text.begin() + (secret.data() - text.data()), secret.size(), '*');
        rest.remove_prefix(static_cast<std::size_t>(found.front().end() - rest.begin()));
    }
}

template <typename Value>
void mask_all(Value& value, const RuleSet& rules) {
    if constexpr (std::same_as<Value, std::string>) {
        for (auto rule = rules.rules().begin(); rule->kind == RuleKind::secret; ++rule) {
            mask(value, rule->pattern);
        }
    } else if constexpr (requires { value.visit_keys([](auto&&...) {}); }) {
        value.visit_keys([&](auto /*keys*/, auto&... members) { (mask_all(members, rules), ...); });
    } else if constexpr (requires { value.has_value(); }) {
        if (value) {
            mask_all(*value, rules);
        }
    } else if constexpr (requires { value.second; }) {
        mask_all(value.second, rules);
    } else if constexpr (std::ranges::range<Value> && !std::is_const_v<Value>) {
        for (auto& item : value) {
            mask_all(item, rules);
        }
    }
}

} // namespace

void mask_secrets(Report& report, const RuleSet& rules) {
    mask_all(report, rules);
}

} // namespace runhealth
