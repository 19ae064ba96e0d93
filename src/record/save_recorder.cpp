#include "runhealth/record/save_recorder.hpp"

#include "runhealth/base/text.hpp"

#include <utility>

namespace runhealth {

void SaveRecorder::add(MarkerRole role, const LineView& line, const Captures& captures) {
    constexpr std::size_t k_listed_at_each_end = 512;
    constexpr std::size_t k_path_bytes = 200;
    m_rank = m_rank.value_or(line.rank);
    Save save{line.time, captures.number(Slot::step), captures.number(Slot::seconds),
              shorten(captures.text(Slot::path), k_path_bytes)};
    const bool is_echo = line.rank != m_rank && !save.step;
    if (is_echo || std::exchange(m_last_line, {line.number, role}) == m_last_line) {
        return;
    }
    if (role == MarkerRole::save && !save.seconds) {
        if (!m_begun || !save.step || m_begun->step != save.step) {
            m_begun = std::move(save);
        }
        return;
    }
    if (const auto start = std::exchange(m_begun, std::nullopt); start && role == MarkerRole::saved) {
        if (!save.step) {
            save.step = start->step;
        }
        if (save.path.empty()) {
            save.path = start->path;
        }
        if (!save.seconds && start->time && save.time) {
            save.seconds = seconds_between(*start->time, *save.time);
        }
    }
    if (save.step && save.step <= m_furthest) {
        return;
    }
    m_furthest = std::max(m_furthest, save.step);
    if (m_early.listed.size() < k_listed_at_each_end) {
        m_early.listed.push_back(std::move(save));
        return;
    }
    m_late.push_back(std::move(save));
    if (m_late.size() > k_listed_at_each_end) {
        ++m_early.unlisted;
        m_early.unlisted_seconds += m_late.front().seconds.value_or(0);
        m_late.pop_front();
    }
}

Saves SaveRecorder::saves() const {
    Saves saves = m_early;
    saves.listed.insert(saves.listed.end(), m_late.begin(), m_late.end());
    return saves;
}

} // namespace runhealth
