#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace runhealth {

/// Ranks as bits, so that a message printed by every rank of a large job stays small.
class RankSet {
public:
    /// A larger number is taken for something other than a rank, and ignored.
    static constexpr int k_limit = 1 << 18;

    /// Slurm's list form, `0-2,5`.
    static RankSet parse(std::string_view ranges);

    void insert(int rank);
    void insert(const RankSet& other);
    void clear() { m_words.clear(); }

    [[nodiscard]] bool contains(int rank) const;
    [[nodiscard]] bool empty() const { return m_words.empty(); }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<int> list() const;
    /// `0-2,5`.
    [[nodiscard]] std::string ranges() const;
    /// `rank 5`, `ranks 0-2,5`, or a count where the list would be long.
    [[nodiscard]] std::string phrase() const;

    bool operator==(const RankSet&) const = default;

private:
    std::vector<std::uint64_t> m_words;
};

} // namespace runhealth
