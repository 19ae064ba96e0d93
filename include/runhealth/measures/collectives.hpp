#pragma once

#include "runhealth/facts/side_evidence.hpp"
#include "runhealth/findings/devices.hpp"

namespace runhealth {

/// Where the flight recorder's dumps show the job to be stuck; nothing if all that was issued has finished.
/// A rank that is absent from one group may be waiting in another, so the group is chosen at which that ends.
std::optional<StuckCollective> find_stuck_collective(const std::vector<FlightRecord>& records);

/// Who is to blame for it, and for what.
struct CollectiveFault {
    /// Empty if every member entered the same operation.
    RankSet ranks;
    /// What follows their name in a sentence, or a whole clause if there are none.
    std::string doing;
    std::optional<Frame> location;
};
CollectiveFault fault_in(const StuckCollective& collective);

} // namespace runhealth
