#include "runhealth/diagnosis/trouble.hpp"

#include "runhealth/measures/pace.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// How many lines may lie between a message that can be survived and the failure or the end of the file.
constexpr std::uint64_t k_reach_if_last = 12;
constexpr std::uint64_t k_reach_to_explain = 30;
constexpr std::uint64_t k_reach_likely = 200;
/// A program that prints its farewell this soon after a fatal message prints it regardless.
constexpr std::uint64_t k_farewell_lines = 20;

using Episode = std::vector<const Fault*>;

bool is_undone_by(const Fault& fault, const NormalEnd& end) {
    const bool same_file = end.stream == fault.stream;
    const bool after = is_before(fault.last, end.line);
    if (end.final && !fault.signature->ends_attempt &&
        (is_before(end.line, fault.first.line) || (!same_file && fault.fatal < Fatality::always))) {
        return true;
    }
    if (end.by == Witness::closing || fault.signature->final) {
        return false;
    }
    switch (fault.fatal) {
    case Fatality::always:
        return end.by == Witness::program && after && !fault.signature->ends_attempt &&
               (same_file ? end.line.line > fault.last.line + k_farewell_lines
                          : *end.line.time - *fault.last.time > std::chrono::minutes{1});
    case Fatality::likely:
        return end.by == Witness::program && after;
    default:
        return false;
    }
}

bool is_followed_by_progress(const Fault& fault, const Attempt& attempt, const Series* progress) {
    const Stream& stream = attempt.streams[fault.stream];
    if (stream.steps < fault.steps_until + k_steps_to_survive) {
        if (progress == nullptr || progress->last.file == fault.last.file || !fault.last.time) {
            return false;
        }
        const auto later = std::ranges::count_if(progress->samples, [&](const Sample& sample) {
            return sample.time > *fault.last.time + std::chrono::seconds{30};
        });
        return static_cast<std::uint64_t>(later) >= k_steps_to_survive;
    }
    const bool ends_well = (progress != nullptr && reached_total(attempt, *progress)) ||
                           std::ranges::any_of(attempt.ends, [&](const NormalEnd& end) {
                               return end.by != Witness::closing && is_before(fault.last, end.line);
                           });
    if (fault.signature->ends_attempt) {
        // Only a requeued job comes back, but another job may write to the same file.
        const auto kind = fault.signature->kind;
        return ends_well && (kind == CauseKind::preempted || kind == CauseKind::node_failure ||
                             stream.last_line > fault.last.line + k_episode_lines);
    }
    // A dying program flushes its buffer, so steps may follow the message that they preceded.
    const bool took_time = progress != nullptr && progress->last.time && fault.last.time &&
                           *progress->last.time - *fault.last.time > std::chrono::milliseconds{500};
    return fault.fatal < Fatality::always || ends_well || took_time ||
           stream.last_line > fault.last.line + k_reach_likely;
}

std::vector<Episode> episodes_of(const Attempt& attempt, std::size_t stream, const Series* progress) {
    std::vector<Episode> episodes;
    std::uint64_t last_line = 0;
    bool is_final = false;
    for (const Fault& fault : attempt.faults) {
        is_final = is_final || (fault.stream == stream && fault.signature->final &&
                                !is_followed_by_progress(fault, attempt, progress));
    }
    for (const Fault& fault : attempt.faults) {
        const auto undoes = [&](const NormalEnd& end) {
            return (end.final || !is_final) && is_undone_by(fault, end);
        };
        if (fault.stream != stream || fault.signature->role >= Role::precursor ||
            is_followed_by_progress(fault, attempt, progress) || std::ranges::any_of(attempt.ends, undoes)) {
            continue;
        }
        if (episodes.empty() || fault.first.line.line > last_line + k_episode_lines) {
            episodes.emplace_back();
        }
        episodes.back().push_back(&fault);
        last_line = std::max(last_line, fault.last.line);
    }
    return episodes;
}

/// Whether the attempt says that it went well, which outweighs a message that is only fatal if last.
bool claims_success(const Attempt& attempt, const Series* progress, const Line& fault) {
    const bool finished_later =
        progress != nullptr && reached_total(attempt, *progress) && !is_before(progress->last, fault);
    const NormalEnd* end = standing_end(attempt);
    return finished_later || (end != nullptr && end->by != Witness::closing);
}

/// Lines that are neither routine nor complaints.
std::uint64_t ordinary_lines_after(const Fault& fault, const Stream& stream) {
    return static_cast<std::uint64_t>(
        std::ranges::count_if(stream.tail_after(fault.last.line), [&](const ContextLine& later) {
            return later.line.line > fault.last.line && !later.routine && !later.alarming;
        }));
}

/// A job goes on after a failed `module load`, and often well.
bool is_harmless_setup(const Fault& fault, const Attempt& attempt) {
    constexpr std::uint64_t k_lines_that_show_work = 2;
    constexpr std::uint64_t k_lines_of_a_wrapper = 8;
    const Stream& own = attempt.streams[fault.stream];
    const auto is_at_work = [&](const Stream& stream) {
        return &stream == &own ? ordinary_lines_after(fault, own) >= k_lines_that_show_work
                               : stream.steps > 0 || stream.output_lines > k_lines_of_a_wrapper;
    };
    return fault.signature->setup && std::ranges::any_of(attempt.streams, is_at_work);
}

/// Whether a message that a run can survive is the last word of its file.
bool is_last_word(const Fault& fault, const Attempt& attempt) {
    return fault.last.line + k_reach_if_last >=
               attempt.streams[fault.stream].last_line_after(fault.last.line) &&
           !is_harmless_setup(fault, attempt);
}

/// The first line of the failure, found by walking back from what is certain, or from the end of the
/// file, over the messages close enough to belong to it.
std::optional<std::uint64_t> find_frontier(Episode episode, std::uint64_t last_line, const Attempt& attempt,
                                           const Series* progress) {
    const auto certain = std::ranges::find(episode, Fatality::always, &Fault::fatal);
    auto frontier = certain == episode.end() ? std::nullopt : std::optional{(*certain)->first.line.line};
    // A failure that gives no reason has one further back. A kill from outside needs none.
    const bool was_stopped = certain != episode.end() && (*certain)->signature->role == Role::stop;
    std::ranges::stable_sort(episode, std::greater{}, [](const Fault* fault) { return fault->last.line; });
    for (const Fault* fault : episode) {
        const bool belongs =
            fault->fatal == Fatality::likely
                ? fault->last.line + (frontier && !was_stopped ? k_episode_lines : k_reach_likely) >=
                      frontier.value_or(last_line)
                : fault->fatal == Fatality::if_last && !frontier && is_last_word(*fault, attempt) &&
                      !claims_success(attempt, progress, fault->last);
        if (belongs) {
            frontier = std::min(frontier.value_or(last_line), fault->first.line.line);
        }
    }
    return frontier;
}

} // namespace

std::vector<OpenFault> open_faults(const Attempt& attempt) {
    const Series* progress = main_progress(attempt);
    std::vector<OpenFault> open;
    for (std::size_t stream = 0; stream < attempt.streams.size(); ++stream) {
        const auto last_line = attempt.streams[stream].last_line;
        const auto episodes = episodes_of(attempt, stream, progress);
        std::optional<std::uint64_t> frontier;
        auto episode = episodes.rbegin();
        while (episode != episodes.rend() &&
               !(frontier = find_frontier(*episode, last_line, attempt, progress))) {
            ++episode;
        }
        // A file with no failure of its own may still end on the reason for another's.
        const auto failure = frontier.value_or(last_line + 1);
        for (auto earlier = episodes.begin(); earlier != (frontier ? episode.base() : episodes.end());
             ++earlier) {
            for (const Fault* fault : *earlier) {
                if (!frontier && is_harmless_setup(*fault, attempt)) {
                    continue;
                }
                const auto distance = failure - std::min(failure, fault->last.line);
                open.push_back({fault, distance == 0                    ? Nearness::within
                                       : distance <= k_reach_to_explain ? Nearness::just_before
                                       : distance <= k_episode_lines    ? Nearness::before
                                                                        : Nearness::far_before});
            }
        }
    }
    return std::ranges::any_of(open, &OpenFault::is_confirmed) ? open : std::vector<OpenFault>{};
}

const Fault* closing_error(const Attempt& attempt) {
    constexpr std::uint64_t k_closing_lines = 3;
    constexpr std::uint64_t k_short_log = 20;
    const Series* progress = main_progress(attempt);
    // Standard error often ends on some old complaint, so it counts only if the log itself is cut short.
    const bool is_cut_short = attempt.streams.front().output_lines < k_short_log ||
                              (progress != nullptr && total_of(attempt, *progress));
    for (const Fault& fault : attempt.faults) {
        const Stream& stream = attempt.streams[fault.stream];
        const auto& tail = stream.tail_after(fault.last.line);
        const auto lines_after = std::ranges::count_if(tail, [&](const ContextLine& later) {
            return later.line.line > fault.last.line && !later.routine;
        });
        const bool is_in_tail = !tail.empty() && fault.last.line >= tail.front().line.line;
        if (fault.signature->role == Role::error && fault.fatal >= Fatality::if_last && is_in_tail &&
            static_cast<std::uint64_t>(lines_after) <= k_closing_lines && fault.steps_until == stream.steps &&
            fault.steps_before + k_steps_to_survive > stream.steps && (fault.stream == 0 || is_cut_short) &&
            !claims_success(attempt, progress, fault.last)) {
            return &fault;
        }
    }
    return nullptr;
}

} // namespace runhealth
