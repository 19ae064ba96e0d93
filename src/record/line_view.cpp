#include "runhealth/record/line_view.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>
#include <bit>

namespace runhealth {

void LineView::store_in(Line& line) const {
    constexpr std::size_t k_head = 400;
    constexpr std::size_t k_tail = 200;
    if (line.file.empty()) {
        line.file = *file;
    }
    line.line = number;
    line.time = time;
    line.rank = rank < 0 ? std::nullopt : std::optional{rank};
    const auto shown = trim(text);
    if (shown.size() <= k_head + k_tail) {
        line.text = shown;
    } else {
        line.text = shorten(shown, k_head).append(shown.substr(shown.size() - k_tail));
    }
}

Line LineView::stored() const {
    Line line;
    store_in(line);
    return line;
}

std::uint64_t shape_of(std::string_view text) {
    constexpr std::size_t k_telling_bytes = 200;
    constexpr std::uint64_t k_multiplier = 0x9e3779b97f4a7c15;
    text = text.substr(0, k_telling_bytes);
    std::uint64_t shape = 0;
    // Words with a digit in them are left out, and so is everything between words.
    for (const char* at = text.begin(); at != text.end();) {
        std::uint64_t word = 0;
        for (; at != text.end() && is_letter(*at); ++at) {
            word = std::rotl(word, 7) + static_cast<std::uint64_t>(*at);
        }
        if (at != text.end() && is_digit(*at)) {
            at = std::find_if_not(at, text.end(), [](char c) { return is_digit(c) || is_letter(c); });
        } else if (word != 0) {
            shape = std::rotl((shape ^ word) * k_multiplier, 29);
        }
        at += at == text.end() ? 0 : 1;
    }
    return shape;
}

void RecentLines::detach() {
    m_copies.resize(k_size);
    for (std::size_t index = 0; index < k_size; ++index) {
        if (auto& text = m_lines[index].text; text.data() != m_copies[index].data()) {
            text = m_copies[index].assign(text);
        }
    }
}

const LineView* RecentLines::newest_of(int rank) const {
    for (std::uint64_t age = 1; age <= std::min<std::uint64_t>(m_count, k_size); ++age) {
        if (const auto& line = m_lines[(m_count - age) % k_size]; rank < 0 || line.rank == rank) {
            return &line;
        }
    }
    return nullptr;
}

std::vector<ContextLine> RecentLines::context(int rank, std::size_t count, const RuleSet& rules) const {
    std::vector<ContextLine> lines;
    for (std::uint64_t age = 1; age <= std::min<std::uint64_t>(m_count, k_size) && lines.size() < count;
         ++age) {
        if (const auto& line = m_lines[(m_count - age) % k_size];
            rank < 0 || line.rank == rank || line.rank < 0) {
            const bool routine = line.routine || rules.says("decoration", line.text);
            lines.push_back({line.stored(), !routine && rules.says("complaint", line.text), routine});
        }
    }
    std::ranges::reverse(lines);
    return lines;
}

} // namespace runhealth
