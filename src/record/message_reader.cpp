#include "runhealth/record/message_reader.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// Further voices' lines are read one by one, which still finds their errors.
constexpr std::size_t k_draft_limit = 4096;
constexpr std::size_t k_drafts_with_text = 128;

const SignatureHit* start_among(SignatureHits hits) {
    const auto found =
        std::ranges::find_if(hits, [](const SignatureHit& hit) { return hit.rule->block.has_value(); });
    return found == hits.end() ? nullptr : &*found;
}

/// A harmless hit silences whatever on its line may be survived. Loggers announce a stop as a warning.
bool drop_silenced(std::vector<SignatureHit>& hits) {
    const auto is_harmless = [](const SignatureHit& hit) {
        return hit.signature().role == Role::harmless && !hit.signature().outermost_frame;
    };
    if (std::ranges::none_of(hits, is_harmless)) {
        return false;
    }
    std::erase_if(hits, [](const SignatureHit& hit) {
        const Signature& signature = hit.signature();
        return signature.fatal != Fatality::always && signature.role != Role::precursor &&
               signature.role != Role::stop && signature.role != Role::harmless && !signature.outermost_frame;
    });
    return true;
}

} // namespace

bool MessageReader::read(LineView& line, std::vector<SignatureHit>& hits, const Surroundings& at,
                         bool claimed) {
    for (const SignatureHit& hit : hits) {
        if (hit.signature().ends_attempt) {
            m_ended_by = &hit.signature();
        }
    }
    if (const auto list = line.rank > 0 ? m_drafts.find(-1) : m_drafts.end();
        list != m_drafts.end() && list->second.take_item(line, hits, at)) {
        line.rank = -1;
        return true;
    }
    const auto open = m_drafts.find(line.rank);
    // An exception is what it is, though its text may sound harmless.
    if (open != m_drafts.end()) {
        const auto uptake = open->second.offer(line, start_among(hits), hits, at);
        if (uptake == Draft::Uptake::taken) {
            return true;
        }
        if (uptake == Draft::Uptake::over || start_among(hits) != nullptr) {
            close(open->second);
            m_drafts.erase(open);
        }
    }
    const bool is_silenced = drop_silenced(hits);
    const SignatureHit* start = start_among(hits);
    if (start != nullptr && m_drafts.size() < k_draft_limit) {
        m_drafts.try_emplace(line.rank, line, *start, hits, at, m_drafts.size() < k_drafts_with_text);
        m_has_failure = m_has_failure || start->signature().fatal >= Fatality::likely;
        return true;
    }
    const SignatureHit* winner = most_telling(hits);
    if (winner == nullptr || (winner == start && winner->signature().fatal <= Fatality::if_last)) {
        line.routine = line.routine || is_silenced;
        return false;
    }
    const auto shape = m_shapes.of(line, shape_of);
    add_line(line, *winner, hits, shape, at);
    if (winner->signature().role == Role::precursor) {
        return false;
    }
    for (const SignatureHit& hit : hits) {
        if (hit.signature().role == Role::precursor) {
            add_line(line, hit, {&hit, 1}, shape, at);
        }
    }
    if (!claimed) {
        m_errors.add(line, shape);
    }
    return true;
}

void MessageReader::read_tentatively(const LineView& line, const SignatureHit& hit, const Surroundings& at) {
    if (most_telling({&hit, 1}) != nullptr && !hit.rule->block) {
        const bool had_failure = m_has_failure;
        m_tentative[&hit.signature()] = hit.rule->profile;
        add_line(line, hit, {&hit, 1}, m_shapes.of(line, shape_of), at);
        m_has_failure = had_failure;
    }
}

void MessageReader::add_line(const LineView& line, const SignatureHit& hit, SignatureHits hits,
                             std::uint64_t shape, const Surroundings& at) {
    const Signature& signature = hit.signature();
    const auto listed = hit.captures.text(Slot::ranks);
    Message& record = m_log.record_for(signature, variety_of(signature, shape), at.now,
                                       listed.empty() ? RankSet{} : RankSet::parse(listed));
    if (record.count++ == 0) {
        state(record, line, hit, *at.rules);
        begin(record, signature, line, at);
        record.text = record.line.text;
    }
    record.ended = at.now;
    record.last_time = line.time;
    bool names_rank = false;
    for (const SignatureHit& any : hits) {
        if (any.signature().role != Role::harmless && !any.signature().outermost_frame) {
            add_gravity(record, any.signature());
            names_rank = add_origin(record, any.captures, !line.rank_is_global) || names_rank;
        }
    }
    if (!names_rank && !signature.ignore_label) {
        record.ranks.insert(line.rank);
    }
    add_node(record, at.node);
    m_has_failure = m_has_failure || record.fatal >= Fatality::likely;
    m_log.note_change(record);
}

void MessageReader::close(const Draft& draft) {
    for (LoggedStack& stack : draft.stacks()) {
        m_log.add(std::move(stack));
    }
    auto message = draft.message();
    if (!message || message->fatal == Fatality::never) {
        return;
    }
    const Line& line = message->line;
    m_errors.add({&line.file, line.text, line.line, line.time, line.rank.value_or(-1)}, shape_of(line.text));
    m_has_failure = m_has_failure || message->fatal >= Fatality::likely;
    m_log.add(std::move(*message));
}

void MessageReader::close_drafts(bool all) {
    std::vector<std::pair<std::uint64_t, int>> finished;
    for (auto& [rank, draft] : m_drafts) {
        if (all || !draft.waits_on()) {
            finished.emplace_back(draft.first_line(), rank);
        }
    }
    std::ranges::sort(finished);
    for (const auto& [line, rank] : finished) {
        close(m_drafts.extract(rank).mapped());
    }
}

void MessageReader::copy_to(Attempt& attempt, const Selection& selection) const {
    if (has_drafts()) {
        MessageReader ended = *this;
        ended.close_drafts(true);
        ended.copy_to(attempt, selection);
        return;
    }
    attempt.messages = m_log.messages();
    std::erase_if(attempt.messages, [&](const Message& message) {
        const auto tentative = m_tentative.find(message.signature);
        return tentative != m_tentative.end() && selection[tentative->second] == 0;
    });
    attempt.stacks = m_log.stacks();
    attempt.errors = m_errors.shapes();
    attempt.error_lines = m_errors.lines();
}

} // namespace runhealth
