#pragma once

#include "runhealth/facts/run.hpp"
#include "runhealth/findings/report.hpp"

namespace runhealth {

/// The last attempt's phases; nothing without stamps.
std::optional<std::vector<Phase>> phases_of(const Run& run);

} // namespace runhealth
