#pragma once

#include "runhealth/facts/run.hpp"
#include "runhealth/findings/baseline.hpp"
#include "runhealth/findings/report.hpp"

namespace runhealth {

/// A run with its report, not yet masked.
struct Analysed {
    const Run& run;
    const Report& report;
};

/// In the order of their subjects. A subject on which only one of the two says anything is left out.
std::vector<Change> changes_between(const Analysed& good, const Analysed& other);

/// A sentence on the phase at which `other` leaves the path of `good`; empty if it does not.
std::string parting_of(const Analysed& good, const Analysed& other);

} // namespace runhealth
