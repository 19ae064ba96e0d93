#pragma once

#include "runhealth/model/time.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace runhealth {

/// A quoted line of some input, without its stamp and rank label, secrets masked.
struct Line {
    std::string file;
    /// Counts `\n` from 1, as `grep -n` does.
    std::uint64_t line = 0;
    std::string text;
    std::optional<Time> time;
    std::optional<int> rank;
};

} // namespace runhealth
