#pragma once

#include "runhealth/diagnosis/candidates.hpp"

namespace runhealth {

/// For a failure that none of the `candidates` gives a reason for, the lines that the good run never printed.
void add_novelties(std::vector<Candidate>& candidates, const Inquiry& inquiry);

} // namespace runhealth
