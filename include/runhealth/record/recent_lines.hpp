#pragma once

#include "runhealth/record/line_view.hpp"

#include <array>

namespace runhealth {

/// The last lines of a file, and the last of each of its voices, to look back on when something goes wrong.
class RecentLines {
public:
    /// Whether the line only repeats what another rank has just said.
    [[nodiscard]] bool is_echo(const LineView& line) const {
        return m_count > 0 && newest()->rank != line.rank && newest()->text == line.text;
    }

    /// Ranks in lock step take the room of one. A line that is part of a message is not `is_own_speech`.
    void push(const LineView& line, bool is_own_speech);
    /// Copies the text of those that still point into a chunk, which is about to be reused.
    void detach();

    /// Null before the first.
    [[nodiscard]] const LineView* newest() const {
        return m_count == 0 ? nullptr : &m_lines[(m_count - 1) % k_size];
    }
    /// The newest that `rank` printed, or any rank if it is negative; null if there is none.
    [[nodiscard]] const LineView* newest_of(int rank) const;
    /// The number of the last line of `rank` that was no part of a message; 0 if that is unknown.
    [[nodiscard]] std::uint64_t last_speech_of(int rank) const;
    /// Up to `count` of those and of the unlabelled ones, oldest first.
    [[nodiscard]] std::vector<ContextLine> context(int rank, std::size_t count) const;
    /// In no order.
    [[nodiscard]] std::span<const LineView> all() const {
        return std::span(m_lines).first(std::min<std::uint64_t>(m_count, k_size));
    }

private:
    static constexpr std::size_t k_size = 32;
    /// Ranks beyond it share places, and so may have no last line.
    static constexpr std::size_t k_voices = 16384;
    static constexpr std::size_t k_voice_bytes = 300;

    struct Voice {
        LineView last;
        std::uint64_t last_speech = 0;
        /// A vector, so that the view stays valid when the voice moves.
        std::vector<char> copy;
        bool is_attached = false;
    };

    /// Counted from the first rank, so that a file of one rank has one voice.
    [[nodiscard]] std::size_t place_of_voice(int rank) const {
        return static_cast<std::size_t>(rank ^ m_first_rank) % k_voices;
    }
    [[nodiscard]] const Voice* voice_of(int rank) const;

    std::array<LineView, k_size> m_lines;
    /// On the heap, so that the views stay valid when the object moves.
    std::vector<std::string> m_copies;
    std::uint64_t m_count = 0;
    std::vector<Voice> m_voices;
    int m_first_rank = 0;
    std::vector<std::size_t> m_attached;
};

/// Marks those of the lines that are routine by their looks or by coming again and again, and those that
/// complain.
void judge_context(std::vector<ContextLine>& lines, const RuleSet& rules);

} // namespace runhealth
