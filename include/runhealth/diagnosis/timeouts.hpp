#pragma once

#include "runhealth/facts/run.hpp"
#include "runhealth/measures/collectives.hpp"

namespace runhealth {

/// Those who report a timeout were waiting. The suspect never issued the operation, or says nothing.
std::optional<CollectiveFault> find_absentee(const Run& run);

/// If the log was last speaking of work that one rank may do for long, such as saving; else empty.
std::string advice_on_lengthy_work(const Run& run, const RankSet& absent);

} // namespace runhealth
