#pragma once

#include "runhealth/facts/attempt.hpp"

namespace runhealth {

/// Where a fault lies in relation to the failure.
enum class Nearness : std::uint8_t { far_before, before, just_before, within };

struct OpenFault {
    const Fault* fault;
    Nearness nearness;

    [[nodiscard]] bool is_confirmed() const { return nearness == Nearness::within; }
};

/// The faults that the attempt did not survive, each stream's in order. Empty if nothing shows a failure.
std::vector<OpenFault> open_faults(const Attempt& attempt);

/// A line that is only worded as an error, if the attempt's output ends on one with nothing to redeem it.
const Fault* closing_error(const Attempt& attempt);

} // namespace runhealth
