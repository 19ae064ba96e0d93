#pragma once

#include "runhealth/profile/profile.hpp"

namespace runhealth {

/// The one of `known` that `name` is probably a misspelling of.
std::optional<std::string> near_miss(std::string_view name, const std::vector<std::string_view>& known);

/// Checks the settings, thresholds and other names of `profile` against what `all` declare, and spells each
/// of its flags `true` or `false`. A misspelt name or a value of the wrong type throws `UsageError`. A name
/// unlike any that is known may belong to another tool, and adds to its warnings.
void check_names(Profile& profile, const std::vector<Profile>& all);

} // namespace runhealth
