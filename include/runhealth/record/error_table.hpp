#pragma once

#include "runhealth/record/line_view.hpp"

namespace runhealth {

/// Error lines folded by shape, in a table of fixed size that works like a processor's cache. When a
/// shape finds its set full it takes the place of a rare one; the first and the frequent ones stay.
/// The total is exact.
class ErrorTable {
public:
    void add(const LineView& line, std::uint64_t shape);

    [[nodiscard]] std::uint64_t lines() const { return m_lines; }
    /// In order of first appearance.
    [[nodiscard]] std::vector<ErrorShape> shapes() const;

private:
    static constexpr std::size_t k_sets = 64;
    static constexpr std::size_t k_ways = 8;

    struct Set {
        std::array<std::uint64_t, k_ways> shapes{};
        /// Into `m_errors`.
        std::array<std::uint16_t, k_ways> places{};
        /// Rounds of replacement that each will outlast.
        std::array<std::uint16_t, k_ways> credits{};
        std::size_t used = 0;
        std::size_t hand = 0;
    };

    std::size_t free_way(Set& set);

    std::vector<Set> m_sets;
    std::vector<ErrorShape> m_errors;
    std::uint64_t m_lines = 0;
};

} // namespace runhealth
