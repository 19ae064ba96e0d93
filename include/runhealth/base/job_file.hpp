#pragma once

#include "runhealth/base/enums.hpp"
#include "runhealth/base/keys.hpp"
#include "runhealth/base/time.hpp"

#include <string>

namespace runhealth {

enum class FileRole : std::uint8_t { log, standard_error, output };
constexpr auto names(FileRole /*tag*/) {
    return std::array{"log", "stderr", "output"};
}

/// A file that was read as the job's text.
struct JobFile {
    std::string path;
    FileRole role = FileRole::log;
    /// When it was last written.
    std::optional<Time> modified;

    RUNHEALTH_KEYS(path, role)
};

} // namespace runhealth
