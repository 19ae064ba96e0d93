#pragma once

#include "runhealth/checks/checks.hpp"

#include <span>

namespace runhealth {

void check_efficiency(const Run& run, Report& report);
void check_files(const Run& run, Report& report);

/// Sets the finished reports of one array's tasks against each other: flags those that took far more than
/// their siblings, and gives those that failed the `--array=` that submits them again.
void check_array(std::span<Report> tasks);

} // namespace runhealth
