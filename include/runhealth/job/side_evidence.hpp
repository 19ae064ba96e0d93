#pragma once

#include "runhealth/facts/run.hpp"
#include "runhealth/input/input_file.hpp"
#include "runhealth/match/matcher.hpp"

namespace runhealth {

/// Adds to a scanned `run` what its diag directory shows, if it has one, and the stacks that its log holds.
void add_side_evidence(Run& run, const std::optional<fs::path>& diag, const Territory& territory,
                       const Matcher& matcher, unsigned threads);

} // namespace runhealth
