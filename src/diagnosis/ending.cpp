#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/verdict.hpp"
#include "runhealth/measures/pace.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// How many lines may follow the last step, and a wrapper's last word, in a run that has ended.
constexpr std::uint64_t k_wind_down_lines = 200;
constexpr std::uint64_t k_epilogue_lines = 60;

/// Whether `line` is near the end of its file, with no fault after it or in the `lines_back` before.
bool closes_cleanly(const Attempt& attempt, const Line& line, std::uint64_t lines_back,
                    std::uint64_t lines_after) {
    const auto is_late_fault = [&](const Fault& fault) {
        const auto from = fault.last.file == line.file ? line.line : attempt.streams[fault.stream].last_line;
        return fault.signature->role != Role::precursor && !fault.signature->setup &&
               fault.fatal > Fatality::never && fault.last.line + lines_back > from;
    };
    const auto goes_on = [&](const Stream& stream) {
        return !stream.tail.empty() && stream.tail.back().line.file == line.file &&
               stream.last_line_after(line.line) > line.line + lines_after;
    };
    const auto starts_loop = [&](const Marker& marker) {
        return marker.role == MarkerRole::loop && is_before(line, marker.line);
    };
    return std::ranges::none_of(attempt.markers, starts_loop) &&
           std::ranges::none_of(attempt.faults, is_late_fault) &&
           std::ranges::none_of(attempt.streams, goes_on);
}

} // namespace

Verdict ending_without_failure(const Run& run, const Attempt& attempt) {
    const NormalEnd* end = standing_end(attempt);
    if (end != nullptr && end->by != Witness::closing) {
        return {.status = Status::success,
                .reason = end->by == Witness::program ? "The program ended normally"
                                                      : "The job script reports success",
                .evidence = end->line};
    }
    const Series* progress = main_progress(attempt);
    const bool expects_end = run.settings.text("prints_normal_end") == "true";
    if (progress != nullptr && reached_total(attempt, *progress) && (!expects_end || end != nullptr) &&
        closes_cleanly(attempt, progress->last, 0, k_wind_down_lines)) {
        return {.status = Status::success,
                .reason = "The run reached its last " + unit_of(*progress) + " and ended cleanly",
                .evidence = progress->last};
    }
    const auto total = progress == nullptr ? std::nullopt : total_of(attempt, *progress);
    const bool is_short = progress != nullptr && stops_short(*progress, total);
    if (end != nullptr && !is_short && !expects_end &&
        closes_cleanly(attempt, end->line, k_epilogue_lines / 2, k_epilogue_lines)) {
        return {.status = Status::success,
                .reason = "The job says that it finished, and shows no fault",
                .evidence = end->line};
    }

    const auto& tail = attempt.streams.front().tail;
    Verdict verdict{.reason = "The log shows no failure, and no statement that the run ended well",
                    .evidence = tail.empty() ? std::nullopt : std::optional{tail.back().line}};
    if (is_short || expects_end) {
        verdict.status = Status::incomplete;
        verdict.reason = "The log stops" + (progress == nullptr ? "" : " after " + step_phrase(*progress)) +
                         (total ? " of " + format_number(*total) : "") + ", with no error and no normal end";
    }
    return verdict;
}

} // namespace runhealth
