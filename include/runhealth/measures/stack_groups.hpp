#pragma once

#include "runhealth/facts/side_evidence.hpp"
#include "runhealth/findings/report.hpp"

namespace runhealth {

/// Ranks with the same stack, the smallest group first.
std::vector<StackGroup> group_stacks(const std::vector<Process>& processes);

} // namespace runhealth
