#pragma once

#include "runhealth/facts/run.hpp"
#include "runhealth/findings/chain.hpp"

namespace runhealth {

/// Nothing unless the model's steps have dates.
std::optional<Simulation> simulation_of(const Run& run);

/// `2020-01-31 06:00:00`.
std::string format_model_date(double seconds);
/// `6 h`, `31 d`, `2.5 years`.
std::string format_model_span(double seconds);

constexpr double k_seconds_per_day = 86'400;
constexpr double k_seconds_per_year = 365.25 * k_seconds_per_day;

} // namespace runhealth
