#pragma once

#include "runhealth/base/keys.hpp"

#include <optional>
#include <string>

namespace runhealth {

/// A place in a program, as a traceback or a debugger names it. Any part may be unknown, and so empty.
struct Frame {
    std::string file;
    std::optional<int> line;
    std::string function;

    /// Python's name for the code outside any function.
    [[nodiscard]] bool is_top_level() const { return function == "<module>"; }

    bool operator==(const Frame&) const = default;

    RUNHEALTH_KEYS(file, line, function)
};

} // namespace runhealth
