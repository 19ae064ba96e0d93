#pragma once

#include "runhealth/diagnosis/trouble.hpp"
#include "runhealth/facts/run.hpp"

namespace runhealth {

/// The fault that best explains a failure.
struct Root {
    const Fault* fault = nullptr;
    Confidence confidence = Confidence::low;
    /// The program's own words just before a `fault` that gives no reason.
    std::optional<Line> message;
    /// What ended the run from outside, if anything did.
    const Fault* stop = nullptr;
};

/// `open` must not be empty.
Root find_root(const Attempt& attempt, const std::vector<OpenFault>& open);

} // namespace runhealth
