#include "runhealth/record/attempt_recorder.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_gap_limit = 20;
constexpr std::size_t k_tail_lines = 16;
constexpr std::ptrdiff_t k_series_per_rule = 24;

} // namespace

void AttemptRecorder::add(LineView& line, const LineHits& found, const Selection& selection, bool is_output) {
    const bool is_blank = trim(line.text).empty();
    m_stream.first_line = m_stream.first_line == 0 ? line.number : m_stream.first_line;
    m_stream.last_line = line.number;
    if (line.time) {
        note_time(line);
    }
    m_previous_was_stamped = line.time || (is_blank && m_previous_was_stamped);
    if (is_output) {
        m_tables.offer(line);
        m_facts.offer(line);
    }
    if (is_blank) {
        return;
    }
    if (is_output) {
        ++m_stream.output_lines;
        m_stream.stamped_lines += line.time ? 1 : 0;
        m_stream.lines_before_first_stamp += m_started ? 0 : 1;
        m_stream.lines_after_last_stamp = line.time ? 0 : m_stream.lines_after_last_stamp + 1;
        m_faults.offer(line, *m_rules);
        if (m_open_rows != nullptr) {
            continue_rows(line, selection);
        }
    }

    bool claimed = false;
    std::string_view node;
    m_signature_hits.clear();
    m_earlier_captures.clear();
    for (const Hit& hit : found.hits) {
        const Rule& rule = *hit.rule;
        const bool applies = selection[rule.profile] != 0;
        if ((!is_output && !rule.preamble) || (!rule.after.empty() && !follows_as_asked(rule, line))) {
            continue;
        }
        const Captures captures = found.digest->captures_of(hit);
        if (rule.kind == RuleKind::signature && applies) {
            add_signature_hit(rule, captures);
        } else if (rule.kind == RuleKind::epilogue && applies && !is_in_epilogue()) {
            m_stream.before_epilogue = m_recent.context(-1, k_tail_lines, *m_rules);
            m_steps_at_epilogue = m_stream.steps;
        } else if (rule.kind == RuleKind::series && !rule.rows.empty()) {
            m_open_rows = applies ? &rule : m_open_rows;
            m_rows_rank = line.rank;
            m_stray_rows = 0;
        } else if (rule.kind == RuleKind::series) {
            add_to_series(rule, line, captures, selection);
        } else if (rule.kind == RuleKind::table && applies) {
            m_tables.open(rule, line);
        } else {
            m_facts.add(rule, line, captures);
            node = rule.kind == RuleKind::placement ? captures.text(Slot::node) : node;
            claimed = claimed || (rule.kind == RuleKind::group && applies && rule.as<GroupSpec>().claim);
        }
    }
    if (!m_signature_hits.empty()) {
        const Surroundings surroundings{m_rules, &m_recent, m_progress, m_stream.steps, node};
        const Signature* signature = m_faults.add(line, m_signature_hits, surroundings, claimed);
        m_has_failed = m_has_failed || (signature != nullptr && signature->fatal >= Fatality::likely);
        m_ended_by = signature != nullptr && signature->ends_attempt ? signature : m_ended_by;
        line.routine = line.routine || signature == nullptr;
    }
    if (is_output) {
        m_recent.push(line);
    }
}

bool AttemptRecorder::follows_as_asked(const Rule& rule, const LineView& line) {
    const LineView* previous = m_recent.newest_of(line.rank);
    return previous != nullptr && rule.after.search(previous->text, m_earlier_captures.emplace_back());
}

void AttemptRecorder::add_signature_hit(const Rule& rule, const Captures& captures) {
    m_signature_hits.push_back({&rule.as<Signature>(), &rule.rows, captures, !rule.after.empty()});
    if (!rule.after.groups().empty()) {
        m_signature_hits.push_back(
            {&rule.as<Signature>(), &rule.rows, {rule.after, m_earlier_captures.back()}, true});
    }
}

bool AttemptRecorder::is_in_epilogue() const {
    constexpr std::uint64_t k_longest_epilogue = 100;
    return !m_stream.before_epilogue.empty() && m_stream.steps == m_steps_at_epilogue &&
           m_stream.last_line <= m_stream.before_epilogue.back().line.line + k_longest_epilogue;
}

void AttemptRecorder::note_time(const LineView& line) {
    const Time time = line.time.value_or(Time{});
    const Time latest = m_latest.value_or(time);
    m_started = m_started.value_or(time);
    // Ranks interleave, so a small step back changes nothing; a large one is a clock that was set.
    m_latest = time > latest || latest - time > std::chrono::minutes{10} ? time : latest;

    if (!m_previous_was_stamped || (m_gaps.size() == k_gap_limit && time - latest <= m_shortest_gap)) {
        return;
    }
    const double seconds = time > latest ? seconds_between(latest, time) : 0;
    Gap gap{m_recent.newest() == nullptr ? Line{*line.file, line.number - 1} : m_recent.newest()->stored(),
            std::max(time, latest)};
    gap.before.time = latest;
    m_gaps.insert(std::ranges::upper_bound(m_gaps, seconds, std::greater{}, &Gap::seconds), std::move(gap));
    m_gaps.resize(std::min(m_gaps.size(), k_gap_limit));
    m_shortest_gap = m_gaps.back().until - m_gaps.back().before.time.value_or(m_gaps.back().until);
}

void AttemptRecorder::add_to_series(const Rule& rule, LineView& line, const Captures& captures,
                                    const Selection& selection) {
    const auto& spec = rule.as<SeriesSpec>();
    SeriesRecorder& recorder =
        recorder_for(rule, spec.split_by_total ? captures.number(Slot::total) : std::nullopt);
    const bool is_new = recorder.add(line, captures, m_progress);
    line.routine = true;
    const bool shows_work = spec.role == SeriesRole::progress || spec.role == SeriesRole::bandwidth;
    if (is_new && shows_work && selection[rule.profile] != 0) {
        ++m_stream.steps;
        const bool outranked =
            m_progress != nullptr && m_progress->series().priority > recorder.series().priority;
        m_progress = spec.role == SeriesRole::progress && !outranked ? &recorder : m_progress;
    }
}

void AttemptRecorder::continue_rows(LineView& line, const Selection& selection) {
    constexpr int k_stray_limit = 50;
    if (line.rank != m_rows_rank) {
        return;
    }
    m_row_captures.clear();
    if (m_open_rows->rows.search(line.text, m_row_captures)) {
        add_to_series(*m_open_rows, line, Captures(m_open_rows->rows, m_row_captures), selection);
        m_stray_rows = 0;
    } else if (++m_stray_rows > k_stray_limit || m_open_rows->as<SeriesSpec>().until.matches(line.text)) {
        m_open_rows = nullptr;
    }
}

SeriesRecorder& AttemptRecorder::recorder_for(const Rule& rule, std::optional<double> total) {
    auto smallest = m_series.end();
    std::ptrdiff_t siblings = 0;
    for (auto recorder = m_series.begin(); recorder != m_series.end(); ++recorder) {
        if (&recorder->rule() != &rule) {
            continue;
        }
        if (!total || recorder->series().total == total) {
            return *recorder;
        }
        ++siblings;
        const bool is_smaller =
            smallest == m_series.end() || recorder->series().count < smallest->series().count;
        smallest = is_smaller && &*recorder != m_progress ? recorder : smallest;
    }
    if (siblings == k_series_per_rule) {
        m_series.erase(smallest);
    }
    return m_series.emplace_back(rule, *m_rules);
}

bool AttemptRecorder::steps_back(const Rule& rule, const Captures& captures) const {
    const auto step = captures.number(Slot::step);
    return step && m_progress != nullptr && &m_progress->rule() == &rule &&
           m_progress->series().resets == 0 && *step < m_progress->series().samples.back().step;
}

Attempt AttemptRecorder::attempt(const Selection& selection) const {
    Attempt attempt{m_started, m_latest, {m_stream}, m_gaps};
    attempt.streams.front().tail = m_recent.context(-1, k_tail_lines, *m_rules);
    if (!is_in_epilogue()) {
        attempt.streams.front().before_epilogue.clear();
    }
    for (const auto& recorder : m_series) {
        if (selection[recorder.rule().profile] != 0 && recorder.series().count > 0) {
            attempt.series.push_back(recorder.series());
        }
    }
    for (const auto& entry : m_tables.tables()) {
        if (!entry.table.rows.empty()) {
            attempt.tables.push_back(entry.table);
        }
    }
    m_facts.copy_to(attempt, selection);
    attempt.faults = m_faults.faults();
    attempt.errors = m_faults.errors().shapes();
    attempt.error_lines = m_faults.errors().lines();
    return attempt;
}

} // namespace runhealth
