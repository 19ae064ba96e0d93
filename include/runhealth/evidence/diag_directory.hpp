#pragma once

#include "runhealth/evidence/side_file.hpp"
#include "runhealth/facts/run.hpp"

namespace runhealth {

/// The job's zone, if the collector has left it in `directory`.
std::optional<Millis> read_recorded_zone(Run& run, const fs::path& directory, const Territory& territory);

/// Adds to `run` what the files in `directory` and one level below it show. Every part is optional;
/// a file that cannot be read is named among the run's problems.
void read_diag_directory(Run& run, const fs::path& directory, const Territory& territory,
                         const SideContext& context, unsigned threads);

} // namespace runhealth
