#pragma once

#include "runhealth/findings/baseline.hpp"
#include "runhealth/findings/chain.hpp"
#include "runhealth/findings/report.hpp"
#include "runhealth/report/text/terminal.hpp"

namespace runhealth {

/// Unless `verbose`, long tables are cut short.
void draw_baseline(Page& page, const Baseline& baseline, const Report& report, bool verbose);
void draw_lineage(Page& page, const Lineage& lineage);

} // namespace runhealth
