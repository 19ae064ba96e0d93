#pragma once

#include "runhealth/model/attempt.hpp"

namespace runhealth {

struct OpenFault {
    const Fault* fault;
    /// It is fatal itself, or lies within what is known to be the failure. Otherwise it only comes just
    /// before.
    bool confirmed;
};

/// The faults that the attempt did not survive, each stream's in order. Empty if nothing shows a failure.
std::vector<OpenFault> open_faults(const Attempt& attempt);

/// A line that is only worded as an error, if the attempt's output ends on one with nothing to redeem it.
const Fault* closing_error(const Attempt& attempt);

/// The most credible statement that the attempt ended well, of those that no further work follows.
const NormalEnd* standing_end(const Attempt& attempt);

/// Whether `first` is known to have been written before `second`: by line in one file, else by time.
bool is_before(const Line& first, const Line& second);

} // namespace runhealth
