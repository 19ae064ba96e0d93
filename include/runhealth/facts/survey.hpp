#pragma once

#include "runhealth/base/line.hpp"

#include <map>
#include <vector>

namespace runhealth {

/// The lines of one shape that the good run never printed.
struct Novelty {
    Line first;
    std::uint64_t shape = 0;
    std::uint64_t count = 0;
    /// Neither a step, a marker nor a listing, and so perhaps the reason for a failure.
    bool is_prose = false;
    bool is_complaint = false;
};

/// What is gathered only to set two runs against each other.
struct Survey {
    /// File after file, by first line. Of very many, the first and the last.
    std::vector<Novelty> novelties;
    std::uint64_t unlisted = 0;
    /// By name, as the log lists or traces them.
    std::map<std::string, std::string> environment;
    std::map<std::string, std::string> modules;
};

} // namespace runhealth
