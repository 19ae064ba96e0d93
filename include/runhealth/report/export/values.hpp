#pragma once

#include "runhealth/findings/report.hpp"

namespace runhealth {

/// One line for a script: the values at dotted keys of the JSON report, such as `cause.kind` or
/// `files.0.path`, with tabs between them. Text has no quotes, a list has blanks between its items, and
/// `null` is empty. Throws `UsageError` on a key that no report has.
std::string plain_values(const Report& report, const std::vector<std::string>& keys);

} // namespace runhealth
