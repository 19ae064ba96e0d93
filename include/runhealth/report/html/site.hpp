#pragma once

#include "runhealth/findings/overview.hpp"

#include <filesystem>
#include <functional>

namespace runhealth {

using Summarise = std::function<Overview(const std::vector<Report>&)>;

/// Writes a page for each report, and `index.html` and `summary.json` for these runs and those that the site
/// has already. Throws `FileError` rather than overwrite a file that runhealth did not write.
void write_site(const std::filesystem::path& directory, const std::vector<Report>& reports,
                const Summarise& summarise);

/// Writes `text`, which quotes `reports`, as `report.md` under the same rules.
void write_markdown(const std::filesystem::path& directory, const std::vector<Report>& reports,
                    const std::string& text);

} // namespace runhealth
