#pragma once

#include "runhealth/findings/report.hpp"

namespace runhealth {

/// The reports' JSON keys in little memory. It is no format for files: only this process can unpack it.
std::string pack_reports(const std::vector<Report>& reports);
std::vector<Report> unpack_reports(const std::string& pack);

} // namespace runhealth
