#include "runhealth/findings/identity.hpp"

#include "runhealth/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace runhealth {
namespace {

/// Two runs may well print the same few lines. This much text, they seldom do.
constexpr std::uint64_t k_telling_log_bytes = 4096;
/// Every time zone is off UTC by a multiple of it.
constexpr Millis k_zone_step = std::chrono::minutes{15};
constexpr Millis k_widest_zone_difference = std::chrono::hours{26};

/// The log's absolute path, as it was before any compression. Standard input stays `-`.
std::filesystem::path origin_of(const Report& report) {
    if (report.log == "-") {
        return report.log;
    }
    auto path = (std::filesystem::path(report.fingerprint.directory) / report.log).lexically_normal();
    constexpr std::array k_compressions{".gz", ".zst", ".xz", ".bz2"};
    if (std::ranges::count(k_compressions, path.extension()) > 0) {
        path.replace_extension();
    }
    return path;
}

std::optional<Time> first_stamp(const Report& report) {
    return report.attempts.empty() ? report.started : report.attempts.front().started;
}

/// What is left of the start in any time zone.
std::string start_in_any_zone(const Report& report) {
    const auto start = first_stamp(report);
    return start ? std::to_string((start->time_since_epoch() % k_zone_step).count()) : "";
}

bool have_fingerprints(const Report& one, const Report& other) {
    return !one.fingerprint.text.empty() && !other.fingerprint.text.empty();
}

enum class Text : std::uint8_t { differs, same, has_grown };

/// Without fingerprints, the start and the number of lines have to stand for the text.
Text compare_outlines(const Report& earlier, const Report& later) {
    if (const auto start = first_stamp(earlier)) {
        const auto shift = std::chrono::abs(first_stamp(later).value_or(Time{}) - *start);
        const bool is_another_zone =
            earlier.job_id && shift % k_zone_step == Millis{0} && shift <= k_widest_zone_difference;
        if (shift != Millis{0} && !is_another_zone) {
            return Text::differs;
        }
    }
    if (earlier.lines < later.lines) {
        return Text::has_grown;
    }
    return earlier.job_id || earlier.status == later.status ? Text::same : Text::differs;
}

Text compare_texts(const Report& earlier, const Report& later) {
    if (!have_fingerprints(earlier, later)) {
        return compare_outlines(earlier, later);
    }
    if (earlier.fingerprint.bytes == later.fingerprint.bytes) {
        return earlier.fingerprint.text == later.fingerprint.text ? Text::same : Text::differs;
    }
    return later.fingerprint.beginnings.starts_with(earlier.fingerprint.beginnings) ? Text::has_grown
                                                                                    : Text::differs;
}

bool is_shorter(const Report& one, const Report& other) {
    return have_fingerprints(one, other) ? one.fingerprint.bytes < other.fingerprint.bytes
                                         : one.lines < other.lines;
}

/// A rerun repeats its predecessor's text up to where that one ended, which a fingerprint may not show.
bool keeps_the_ending(const Report& earlier, const Report& later) {
    if (earlier.attempts.size() < later.attempts.size()) {
        return true;
    }
    if (earlier.status == Status::success) {
        return earlier.lines < later.lines;
    }
    const auto line_of_cause = [](const Report& report) {
        return report.cause && !report.cause->evidence.empty() ? report.cause->evidence.front().text : "";
    };
    return earlier.status != Status::failed || line_of_cause(earlier) == line_of_cause(later);
}

/// `member1/run.log` and `member2/run.log` belong to an ensemble, however alike they read.
bool differ_only_in_numbers(std::string one, std::string other) {
    std::erase_if(one, is_digit);
    std::erase_if(other, is_digit);
    return one == other;
}

} // namespace

bool is_same_run(const Report& known, const Report& fresh) {
    if (known.job_id && fresh.job_id && known.job_id != fresh.job_id) {
        return false;
    }
    const bool is_stale = is_shorter(fresh, known);
    const Report& earlier = is_stale ? fresh : known;
    const Report& later = is_stale ? known : fresh;
    if (const bool has_no_log = earlier.lines == 0; has_no_log && known.job_id && fresh.job_id) {
        // Only the scheduler knew of it. Job numbers come round again, but not within a day.
        return !known.started || !fresh.started ||
               std::chrono::abs(*known.started - *fresh.started) <= k_widest_zone_difference;
    }
    const Text text = compare_texts(earlier, later);
    if (text == Text::differs) {
        return false;
    }
    const bool is_stamped = first_stamp(earlier).has_value();
    const bool is_anchored = is_stamped || (known.job_id && fresh.job_id);
    const auto here = origin_of(fresh);
    const auto there = origin_of(known);
    if (here == there) {
        if (text == Text::same || (is_anchored && !is_stale)) {
            return true;
        }
        // With nothing to date it, a shorter text at the same path is a new run that has not got as far.
        const bool may_be_one_file = is_anchored || (here != "-" && !is_stale);
        return may_be_one_file && keeps_the_ending(earlier, later);
    }

    // It lies elsewhere, so it is a copy or else another run that printed the same.
    const bool is_identical = text == Text::same && have_fingerprints(known, fresh);
    const bool is_telling = is_identical && fresh.fingerprint.bytes >= k_telling_log_bytes;
    if (differ_only_in_numbers(here, there)) {
        return is_telling && is_stamped;
    }
    return is_telling || (is_anchored && (is_identical || here.filename() == there.filename()));
}

bool is_behind(const Report& fresh, const Report& known) {
    // A copy under another name may have lost the job's id.
    return is_shorter(fresh, known) || (known.job_id && !fresh.job_id && !is_shorter(known, fresh));
}

Report identifying_part_of(const Report& report) {
    Report part{.log = report.log,
                .lines = report.lines,
                .job_id = report.job_id,
                .started = report.started,
                .status = report.status,
                .checks = {{"outcome"}},
                .attempts = report.attempts,
                .fingerprint = report.fingerprint};
    if (report.cause && !report.cause->evidence.empty()) {
        const auto hash = stable_hash(report.cause->evidence.front().text);
        part.cause = Cause{.evidence = {Line{.text = std::to_string(hash)}}};
    }
    return part;
}

Clues clues_of(const Report& report) {
    const auto hash = [](const std::string& text) { return static_cast<std::int64_t>(stable_hash(text)); };
    const auto origin = origin_of(report);
    const auto start = start_in_any_zone(report);
    // A clue that says nothing repeats the place, or all runs of its kind would share it.
    const auto name = start.empty() ? origin.string() : origin.filename().string() + "/" + start;
    return {hash(origin), hash(report.fingerprint.text.empty() ? origin.string() : report.fingerprint.text),
            hash(report.job_id.value_or(name))};
}

std::string stable_id(const Report& report) {
    const auto origin = origin_of(report);
    const std::string name = origin.filename();
    const Fingerprint& fingerprint = report.fingerprint;
    const bool is_anchored = report.job_id || first_stamp(report);
    const bool has_ended = report.status == Status::success || report.status == Status::failed;

    std::vector<std::string> marks{name, fingerprint.opening};
    if (!report.job_id || fingerprint.text.empty()) {
        marks.push_back(start_in_any_zone(report));
    }
    if (!is_anchored) {
        // Only the text tells it from the next run that writes to this path.
        marks.insert(marks.end(), {origin, has_ended || origin == "-" ? fingerprint.text : ""});
    } else if (!report.job_id || !contains(name, *report.job_id)) {
        marks.push_back(origin.parent_path().filename());
    }
    return fmt::format("{}{:016x}", report.job_id ? shorten(*report.job_id, 40) + "-" : "",
                       stable_hash(join(marks, "\n")));
}

} // namespace runhealth
