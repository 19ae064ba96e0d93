#include "runhealth/scan/error_table.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_permanent = 64;
constexpr std::size_t k_replaceable = 192;
constexpr unsigned k_most_credit = 1000;

} // namespace

void ErrorTable::add(const LineView& line, std::uint64_t shape) {
    ++m_lines;
    const auto known = m_by_shape.find(shape);
    const bool is_new = known == m_by_shape.end();
    Slot& slot = m_slots[is_new ? free_slot(shape) : known->second];
    if (is_new) {
        slot.error.shape = shape;
        slot.error.count = 0;
        slot.error.ranks.clear();
        line.store_in(slot.error.first);
    } else {
        slot.credit = std::min(slot.credit + 1, k_most_credit);
    }
    ++slot.error.count;
    slot.error.ranks.insert(line.rank);
}

std::size_t ErrorTable::free_slot(std::uint64_t shape) {
    if (m_slots.size() < k_permanent + k_replaceable) {
        m_slots.emplace_back();
        return m_by_shape[shape] = m_slots.size() - 1;
    }
    while (true) {
        m_hand = (m_hand + 1) % k_replaceable;
        Slot& slot = m_slots[k_permanent + m_hand];
        if (slot.credit == 0) {
            auto node = m_by_shape.extract(slot.error.shape);
            node.key() = shape;
            return m_by_shape.insert(std::move(node)).position->second;
        }
        --slot.credit;
    }
}

std::vector<ErrorShape> ErrorTable::shapes() const {
    std::vector<ErrorShape> all;
    all.reserve(m_slots.size());
    for (const auto& slot : m_slots) {
        all.push_back(slot.error);
    }
    std::ranges::stable_sort(all, {}, [](const ErrorShape& error) { return error.first.line; });
    return all;
}

} // namespace runhealth
