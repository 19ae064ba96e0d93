#pragma once

#include "runhealth/match/matcher.hpp"
#include "runhealth/record/fact_recorder.hpp"
#include "runhealth/record/fault_log.hpp"
#include "runhealth/record/table_reader.hpp"

#include <list>

namespace runhealth {

/// A line's hits, with what is needed to read them.
struct LineHits {
    const Digest* digest;
    std::span<const Hit> hits;
};

/// Turns the lines of one attempt into its facts.
class AttemptRecorder {
public:
    explicit AttemptRecorder(const RuleSet& rules) : m_rules(&rules) {}

    /// A line of the echoed script or of a trace is not `is_output`, and only `preamble` rules see it.
    void add(LineView& line, const LineHits& found, const Selection& selection, bool is_output);
    /// To be called before the chunk that the lines came from is reused.
    void detach() { m_recent.detach(); }

    [[nodiscard]] Attempt attempt(const Selection& selection) const;

    /// Whether there has been a step or a fatal message.
    [[nodiscard]] bool has_history() const { return m_stream.steps > 0 || m_has_failed; }
    /// The signature with which the scheduler ended the job, if it has.
    [[nodiscard]] const Signature* ended_by() const { return m_ended_by; }
    [[nodiscard]] std::optional<Time> latest_time() const { return m_latest; }
    /// Whether the hit is a step from before where the attempt has got to.
    [[nodiscard]] bool steps_back(const Rule& rule, const Captures& captures) const;

private:
    void note_time(const LineView& line);
    /// Whether the line before fits the rule's `after`, whose groups then go to `m_earlier_captures`.
    bool follows_as_asked(const Rule& rule, const LineView& line);
    void add_signature_hit(const Rule& rule, const Captures& captures);
    [[nodiscard]] bool is_in_epilogue() const;
    void add_to_series(const Rule& rule, LineView& line, const Captures& captures,
                       const Selection& selection);
    void continue_rows(LineView& line, const Selection& selection);
    SeriesRecorder& recorder_for(const Rule& rule, std::optional<double> total);

    const RuleSet* m_rules;
    Stream m_stream;
    std::optional<Time> m_started;
    std::optional<Time> m_latest;
    bool m_previous_was_stamped = false;
    std::vector<Gap> m_gaps;
    Millis m_shortest_gap{0};
    RecentLines m_recent;
    FactRecorder m_facts;
    TableReader m_tables;
    FaultLog m_faults;
    std::list<SeriesRecorder> m_series;
    const SeriesRecorder* m_progress = nullptr;
    /// A series whose events are the rows under a header.
    const Rule* m_open_rows = nullptr;
    int m_rows_rank = -1;
    int m_stray_rows = 0;
    bool m_has_failed = false;
    const Signature* m_ended_by = nullptr;
    std::vector<SignatureHit> m_signature_hits;
    std::vector<std::string_view> m_row_captures;
    std::list<std::vector<std::string_view>> m_earlier_captures;
    std::uint64_t m_steps_at_epilogue = 0;
};

} // namespace runhealth
