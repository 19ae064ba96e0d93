#pragma once

#include "runhealth/record/line_view.hpp"

namespace runhealth {

/// Keeps one series in bounded memory: exact summaries, and samples thinned by halves.
class SeriesRecorder {
public:
    SeriesRecorder(const Rule& rule, const RuleSet& rules);

    /// Whether the line was a new event, and not a step that another rank had already reported.
    /// `progress`, which may be null, dates the onsets of a series that has no steps of its own.
    bool add(const LineView& line, const Captures& captures, std::optional<double> total,
             const SeriesRecorder* progress);

    void note_words(std::uint64_t words) { m_series.words_before_last = words; }

    [[nodiscard]] const Rule& rule() const { return *m_rule; }
    [[nodiscard]] const Series& series() const { return m_series; }
    /// `line`, at the series' present step.
    [[nodiscard]] Onset onset(const LineView& line) const;

private:
    /// Fills in the step and the clocks. False if the line is no new event.
    bool advance(const LineView& line, const Captures& captures, Sample& sample);
    void add_values(const LineView& line, const Captures& captures, const SeriesRecorder* progress,
                    Sample& sample);
    void keep(Sample& sample);

    const Rule* m_rule;
    Series m_series;
    /// For each of the series' values, the groups that may hold it.
    std::vector<std::vector<std::size_t>> m_value_groups;
    std::optional<double> m_last_elapsed;
    /// Some programs print a step's number on one line and its duration on a later one.
    std::optional<double> m_pending_seconds;
    std::optional<double> m_pending_elapsed;
    /// How many events a sample stands for, and how many the last one holds so far.
    std::uint64_t m_stride = 1;
    std::uint64_t m_filled = 0;
};

} // namespace runhealth
