#pragma once

#include "runhealth/facts/settings.hpp"

#include <filesystem>

namespace runhealth {

/// The `NAME=value` entries that the guard adds for its command. Launchers carry them to every node.
std::vector<std::string> command_environment(const Settings& settings, const std::string& token,
                                             const std::filesystem::path& diag);

} // namespace runhealth
