#pragma once

#include "runhealth/record/line_view.hpp"

namespace runhealth {

/// Keeps what fields, key-values, markers, groups, outcomes, placements and waits capture, all bounded.
class FactRecorder {
public:
    void add(const Rule& rule, const LineView& line, const Captures& captures);
    void add_end(const Rule& rule, const LineView& line, const Position& now);
    /// To be given every line before `add`: a block of key-values goes on over the lines after its match.
    void offer(const LineView& line) {
        if (m_open_block != nullptr) {
            continue_block(line);
        }
    }

    /// A profile may be detected after its first facts, so those of the others are left out only here.
    void copy_to(Attempt& attempt, const Selection& selection) const;

private:
    void add_field(const Rule& rule, const Captures& captures);
    void add_entry(const Rule& rule, std::string_view key, std::string_view value);
    void continue_block(const LineView& line);
    void add_marker(const Rule& rule, const LineView& line, const Captures& captures);
    void add_to_group(const Rule& rule, const LineView& line, const Captures& captures);
    void add_placement(const LineView& line, const Captures& captures);
    void add_wait(const LineView& line, const Captures& captures);

    std::map<const Rule*, Field> m_fields;
    std::map<const Rule*, std::map<std::string, std::string>> m_dictionaries;
    std::map<const Rule*, std::vector<Marker>> m_markers;
    std::map<const Rule*, Group> m_groups;
    std::map<const Rule*, std::vector<NormalEnd>> m_ends;
    std::map<int, Placement> m_placements;
    std::vector<Wait> m_waits;
    /// With some statements missing, a silent rank would prove nothing.
    bool m_has_lost_waits = false;
    const Rule* m_open_block = nullptr;
    int m_block_rank = -1;
    /// That of its first entry; 0 before there is one.
    std::size_t m_block_indent = 0;
};

} // namespace runhealth
