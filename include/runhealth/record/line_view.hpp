#pragma once

#include "runhealth/facts/attempt.hpp"
#include "runhealth/profile/rule_set.hpp"

#include <array>

namespace runhealth {

/// A line that has been given its number and time. Its text lives only as long as its chunk.
struct LineView {
    const std::string* file = nullptr;
    /// Without stamp and label.
    std::string_view text;
    std::uint64_t number = 0;
    std::optional<Time> time;
    int rank = -1;
    bool rank_is_global = false;
    /// A step or another expected event.
    bool routine = false;

    /// Reuses the memory of `line`, since some are overwritten for every line of a log.
    void store_in(Line& line) const;
    [[nodiscard]] Line stored() const;
};

/// The same for lines that differ only in their numbers, addresses and blanks.
std::uint64_t shape_of(std::string_view text);

/// The last lines of output, to look back on when something goes wrong.
class RecentLines {
public:
    void push(const LineView& line) { m_lines[m_count++ % k_size] = line; }
    /// Copies the text of those that still point into a chunk, which is about to be reused.
    void detach();

    /// Null before the first.
    [[nodiscard]] const LineView* newest() const {
        return m_count == 0 ? nullptr : &m_lines[(m_count - 1) % k_size];
    }
    /// The newest that `rank` printed, or any rank if it is negative; null if there is none.
    [[nodiscard]] const LineView* newest_of(int rank) const;
    /// Up to `count` of those, oldest first.
    [[nodiscard]] std::vector<ContextLine> context(int rank, std::size_t count, const RuleSet& rules) const;

private:
    static constexpr std::size_t k_size = 32;

    std::array<LineView, k_size> m_lines;
    /// On the heap, so that the views stay valid when the object moves.
    std::vector<std::string> m_copies;
    std::uint64_t m_count = 0;
};

} // namespace runhealth
