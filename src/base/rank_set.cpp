#include "runhealth/base/rank_set.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>
#include <bit>

namespace runhealth {

RankSet RankSet::parse(std::string_view ranges) {
    RankSet ranks;
    int covered = -1;
    for (const auto range : split(ranges, ',')) {
        const auto dash = range.find('-');
        const auto first = parse_index(range.substr(0, dash));
        const auto last = dash == std::string_view::npos ? first : parse_index(range.substr(dash + 1));
        if (!first || !last || *last >= k_limit) {
            continue;
        }
        ranks.insert(*first);
        // Lists ascend; passing over what is covered keeps a hostile `0-99999,0-99999,...` linear.
        for (int rank = std::max(*first, covered + 1); rank <= *last; ++rank) {
            ranks.insert(rank);
        }
        covered = std::max(covered, *last);
    }
    return ranks;
}

void RankSet::insert(int rank) {
    if (rank < 0 || rank >= k_limit) {
        return;
    }
    const auto bit = static_cast<std::size_t>(rank);
    if (bit / 64 >= m_words.size()) {
        m_words.resize(bit / 64 + 1);
    }
    m_words[bit / 64] |= std::uint64_t{1} << (bit % 64);
}

void RankSet::insert(const RankSet& other) {
    m_words.resize(std::max(m_words.size(), other.m_words.size()));
    for (std::size_t word = 0; word < other.m_words.size(); ++word) {
        m_words[word] |= other.m_words[word];
    }
}

bool RankSet::contains(int rank) const {
    const auto bit = static_cast<std::size_t>(rank);
    return rank >= 0 && bit / 64 < m_words.size() && ((m_words[bit / 64] >> (bit % 64)) & 1U) != 0;
}

std::size_t RankSet::size() const {
    std::size_t count = 0;
    for (const auto word : m_words) {
        count += static_cast<std::size_t>(std::popcount(word));
    }
    return count;
}

std::vector<int> RankSet::list() const {
    std::vector<int> ranks;
    for (std::size_t word = 0; word < m_words.size(); ++word) {
        for (auto bits = m_words[word]; bits != 0; bits &= bits - 1) {
            ranks.push_back(static_cast<int>(word * 64) + std::countr_zero(bits));
        }
    }
    return ranks;
}

std::string RankSet::ranges() const {
    std::vector<std::string> parts;
    for (const int rank : list()) {
        if (!contains(rank - 1)) {
            parts.push_back(std::to_string(rank));
        } else if (!contains(rank + 1)) {
            parts.back() += "-" + std::to_string(rank);
        }
    }
    return join(parts, ",");
}

std::string RankSet::phrase() const {
    constexpr std::size_t k_longest_list = 32;
    const auto listed = ranges();
    if (listed.size() > k_longest_list) {
        return counted(size(), "rank");
    }
    return (size() == 1 ? "rank " : "ranks ") + listed;
}

} // namespace runhealth
