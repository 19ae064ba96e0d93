#pragma once

#include "runhealth/findings/report.hpp"

#include <string>
#include <string_view>

namespace runhealth {

/// One line of ASCII. Bytes that are not UTF-8 become U+FFFD.
std::string to_json(const Report& report);

/// Keys that an older release did not write keep their defaults. Throws `FileError` on anything else.
Report report_from_json(std::string_view text);

/// The reports in one JSON value: a report, an array of them, or a site's summary. A summary may also be
/// given a line at a time. Throws as `report_from_json` does.
std::vector<Report> reports_from_json(std::string_view text);

/// A site's `summary.json`, with a run on each line. Each of `runs` is a report's JSON.
std::string summary_json(const std::vector<std::string>& runs, Level grade, const std::vector<Chain>& chains);
/// Stands near the start of a summary.
constexpr std::string_view k_summary_mark = R"("generator":"runhealth")";

} // namespace runhealth
