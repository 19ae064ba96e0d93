#pragma once

#include "runhealth/checks/checks.hpp"

namespace runhealth {

void check_efficiency(const Run& run, Report& report);
void check_files(const Run& run, Report& report);

} // namespace runhealth
