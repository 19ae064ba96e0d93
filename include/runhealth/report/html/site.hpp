#pragma once

#include "runhealth/findings/overview.hpp"

#include <filesystem>

namespace runhealth {

/// Writes `index.html`, a page for each run and `summary.json`, each replaced at a stroke.
/// Throws `FileError` rather than overwrite a file that runhealth did not write.
void write_site(const std::filesystem::path& directory, const std::vector<Report>& reports,
                const Overview& overview);

} // namespace runhealth
