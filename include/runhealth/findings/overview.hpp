#pragma once

#include "runhealth/findings/report.hpp"

#include <variant>

namespace runhealth {

/// A table whose cells keep their types, so that it can be drawn as text, CSV or JSON.
struct Grid {
    using Cell = std::variant<std::monostate, std::string, double>;

    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> rows;

    template <typename Value>
    static Cell cell(const std::optional<Value>& value) {
        return value ? Cell{*value} : Cell{};
    }
};

struct CauseTally {
    CauseKind kind = CauseKind::unknown;
    std::size_t runs = 0;
    /// Of the runs whose size and wall time are known.
    std::optional<double> node_hours;
};

struct NodeTally {
    std::string node;
    /// Runs whose trouble began on it, and those of them with evidence against its hardware.
    std::size_t faults = 0;
    std::size_t hardware_faults = 0;
    std::size_t jobs = 0;
    std::set<CauseKind> causes;
};

/// What many runs show together.
struct Overview {
    /// A run each, except that the tasks of an array share one.
    std::vector<std::vector<const Report*>> lines;
    /// The most frequent first.
    std::vector<CauseTally> causes;
    /// The worst first.
    std::vector<NodeTally> nodes;
    Hosts exclude;
    Level grade = Level::ok;
};

} // namespace runhealth
