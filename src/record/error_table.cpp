#include "runhealth/record/error_table.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_permanent_ways = 3;
constexpr std::uint16_t k_most_credit = 1000;

} // namespace

void ErrorTable::add(const LineView& line, std::uint64_t shape) {
    ++m_lines;
    m_sets.resize(k_sets);
    Set& set = m_sets[(shape >> 24U) % k_sets];
    auto way = static_cast<std::size_t>(std::ranges::find(set.shapes, shape) - set.shapes.begin());
    if (way < set.used) {
        set.credits[way] += set.credits[way] < k_most_credit ? 1 : 0;
        ErrorShape& error = m_errors[set.places[way]];
        ++error.count;
        error.ranks.insert(line.rank);
        return;
    }
    way = free_way(set);
    set.shapes[way] = shape;
    ErrorShape& error = m_errors[set.places[way]];
    error.shape = shape;
    error.count = 1;
    error.ranks.clear();
    line.store_in(error.first);
}

std::size_t ErrorTable::free_way(Set& set) {
    if (set.used < k_ways) {
        set.places[set.used] = static_cast<std::uint16_t>(m_errors.size());
        m_errors.emplace_back();
        return set.used++;
    }
    while (true) {
        set.hand = (set.hand + 1) % (k_ways - k_permanent_ways);
        auto& credit = set.credits[k_permanent_ways + set.hand];
        if (credit == 0) {
            return k_permanent_ways + set.hand;
        }
        --credit;
    }
}

std::vector<ErrorShape> ErrorTable::shapes() const {
    std::vector<ErrorShape> all = m_errors;
    for (auto& error : all) {
        // Left until now, since in a flood most shapes are forgotten after one line.
        error.ranks.insert(error.first.rank.value_or(-1));
    }
    std::ranges::stable_sort(all, {}, [](const ErrorShape& error) { return error.first.line; });
    return all;
}

} // namespace runhealth
