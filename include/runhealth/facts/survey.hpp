#pragma once

#include "runhealth/base/line.hpp"

#include <map>
#include <vector>

namespace runhealth {

/// The lines of one shape that the good run never printed.
struct Novelty {
    Line first;
    std::uint64_t count = 0;
    /// Prose that no rule knows as a step, a marker or a fact, and so perhaps a complaint.
    bool is_prose = false;
};

/// What is gathered only to set two runs against each other.
struct Survey {
    /// File after file, by first line. Of very many, the first and the last.
    std::vector<Novelty> novelties;
    std::uint64_t unlisted = 0;
    /// By name, as the log lists them or the script sets them.
    std::map<std::string, std::string> environment;
    std::map<std::string, std::string> modules;
};

} // namespace runhealth
