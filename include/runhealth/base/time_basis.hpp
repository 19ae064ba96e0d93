#pragma once

#include "runhealth/base/time.hpp"

namespace runhealth {

/// What the stamps of a file say about the times that were made of them.
struct TimeBasis {
    /// How far the job's clocks were ahead of UTC, if a stamp says so.
    std::optional<Millis> zone;
    /// The stamps name no zone, and were read in the reader's.
    bool zone_is_guessed = false;
    /// The stamps name no year, and the file was not last written when they end.
    bool year_is_guessed = false;
};

} // namespace runhealth
