#pragma once

#include "runhealth/findings/overview.hpp"
#include "runhealth/report/text/terminal.hpp"

namespace runhealth {

/// The verdict first, then problems in full and healthy checks a line each. `verbose` adds all the evidence.
std::string text_report(const Report& report, Terminal terminal, bool verbose);

/// A line for each run, then failures by cause and recurring nodes.
std::string text_overview(const Overview& overview, Terminal terminal);

std::string text_grid(const Grid& grid, Terminal terminal);

} // namespace runhealth
