#pragma once

#include "runhealth/base/time.hpp"

namespace runhealth {

/// How far a job's clocks were ahead of UTC. Summer time may begin or end while it runs.
struct Zone {
    Millis offset{0};
    std::optional<Time> changed_at;
    Millis earlier_offset{0};

    [[nodiscard]] Millis at(Time time) const {
        return changed_at && time < *changed_at ? earlier_offset : offset;
    }
};

/// What the stamps of a file say about the times that were made of them.
struct TimeBasis {
    /// If a stamp states it.
    std::optional<Zone> zone;
    /// The stamps name no zone, and were read in the reader's.
    bool zone_is_guessed = false;
    /// The stamps name no year, and the file was not last written when they end.
    bool year_is_guessed = false;
};

} // namespace runhealth
