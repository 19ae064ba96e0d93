#pragma once

#include "runhealth/findings/report.hpp"

#include <span>

namespace runhealth {

/// The ids of exported runs. One report cannot show whether its log has grown since the last export or is a
/// new run's at the same path, so a file beside the user's history remembers which run got which id.
class ExportIds {
public:
    /// If that file cannot be kept, it says so once, and each id comes from its report alone.
    std::vector<std::string> of(std::span<const Report> reports);

private:
    bool m_can_remember = true;
};

} // namespace runhealth
