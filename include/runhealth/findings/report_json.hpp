#pragma once

#include "runhealth/findings/report.hpp"

#include <string>
#include <string_view>

namespace runhealth {

/// One line of ASCII. Bytes that are not UTF-8 become U+FFFD.
std::string to_json(const Report& report);

/// Keys that an older release did not write keep their defaults. Throws `FileError` on anything else.
Report report_from_json(std::string_view text);

/// The same for each reading of one job, so that storing or sending it again replaces it.
std::string stable_id(const Report& report);

} // namespace runhealth
