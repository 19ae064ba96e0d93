#pragma once

#include "runhealth/scan/line_view.hpp"

#include <unordered_map>

namespace runhealth {

/// Error lines folded by shape. When it is full, the first shapes and the frequent ones stay, and a new
/// shape takes the place of a rare one. The total is exact.
class ErrorTable {
public:
    void add(const LineView& line, std::uint64_t shape);

    [[nodiscard]] std::uint64_t lines() const { return m_lines; }
    /// In order of first appearance.
    [[nodiscard]] std::vector<ErrorShape> shapes() const;

private:
    struct Slot {
        /// Rounds of replacement that it will outlast.
        unsigned credit = 0;
        ErrorShape error;
    };

    std::size_t free_slot(std::uint64_t shape);

    std::vector<Slot> m_slots;
    std::unordered_map<std::uint64_t, std::size_t> m_by_shape;
    std::size_t m_hand = 0;
    std::uint64_t m_lines = 0;
};

} // namespace runhealth
