#pragma once

#include "runhealth/findings/overview.hpp"
#include "runhealth/report/text/terminal.hpp"

namespace runhealth {

/// The verdict first, then problems in full and healthy checks a line each. `verbose` adds all the evidence.
std::string text_report(const Report& report, Terminal terminal, bool verbose);

/// How the verdict was reached: the stages, and each candidate with the reason for which it won or lost.
std::string why_report(const Report& report, Terminal terminal);

std::string text_grid(const Grid& grid, Terminal terminal);

} // namespace runhealth
