#pragma once

#include "runhealth/findings/overview.hpp"

namespace runhealth {

/// It points into `reports`.
Overview summarise(const std::vector<Report>& reports);

} // namespace runhealth
