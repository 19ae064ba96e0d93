#pragma once

#include "runhealth/findings/report.hpp"
#include "runhealth/profile/rule_set.hpp"

namespace runhealth {

/// Blanks the secrets in all text of a finished report, so that masking cannot change a verdict.
void mask_secrets(Report& report, const RuleSet& rules);

/// The same for one text that no report holds. Mask it before shortening it.
std::string masked(std::string text, const RuleSet& rules);

} // namespace runhealth
