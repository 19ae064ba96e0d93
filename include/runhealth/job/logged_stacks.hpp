#pragma once

#include "runhealth/facts/run.hpp"
#include "runhealth/profile/rule_set.hpp"

namespace runhealth {

/// Gives the processes of a run that stood still the stacks that Python's fault handler dumped into its log.
void add_logged_stacks(Run& run, const RuleSet& rules);

} // namespace runhealth
