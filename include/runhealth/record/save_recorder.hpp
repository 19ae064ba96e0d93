#pragma once

#include "runhealth/record/line_view.hpp"

#include <deque>

namespace runhealth {

/// Pairs the start of each checkpoint with its end, and counts all of them in bounded memory.
class SaveRecorder {
public:
    void add(MarkerRole role, const LineView& line, const Captures& captures);
    [[nodiscard]] Saves saves() const;

private:
    std::optional<Save> m_begun;
    Saves m_early;
    std::deque<Save> m_late;
    std::optional<double> m_furthest;
    /// Two profiles may know one line, and ranks may repeat it.
    std::pair<std::uint64_t, MarkerRole> m_last_line;
    std::optional<int> m_rank;
};

} // namespace runhealth
