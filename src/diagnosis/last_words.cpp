#include "runhealth/diagnosis/candidates.hpp"

#include <algorithm>

// What a program that has no profile said before it died.
namespace runhealth {
namespace {

/// A kill is not the program's doing, and a message with words of its own needs no others.
bool wants_reason(const Candidate& death) {
    const auto kind = death.kind();
    const bool is_own_doing = kind == CauseKind::application || kind == CauseKind::crash;
    const bool is_bare = kind == CauseKind::unknown ? death.telling <= Telling::bare_end
                                                    : is_own_doing && death.detail.empty();
    return death.proves_failure && death.telling <= Telling::manner && is_bare;
}

/// The first of the complaints that lead up to the end of `lines`.
std::optional<Line> leading_complaint(const std::vector<ContextLine>& lines, const Inquiry& inquiry) {
    const auto is_message = [&](const Line& line) {
        return std::ranges::any_of(inquiry.attempt.messages, [&](const Message& message) {
            return message.role() != Role::precursor && message.line.file == line.file &&
                   message.began.line <= line.line && line.line <= message.ended.line;
        });
    };
    auto patience = inquiry.run.settings.threshold("words_after_an_error");
    std::optional<Line> complaint;
    for (auto line = lines.rbegin(); line != lines.rend() && patience > 0; ++line) {
        if (line->routine || is_message(line->line)) {
            continue;
        }
        if (line->alarming) {
            complaint = line->line;
            patience = inquiry.run.settings.threshold("words_after_a_complaint");
        } else {
            --patience;
        }
    }
    return complaint;
}

/// What a rank printed just before it aborted on purpose is its reason, however it is worded.
std::optional<Line> words_before_abort(const Message& death) {
    if (death.kind() != CauseKind::application || !death.line.rank || death.before.empty()) {
        return std::nullopt;
    }
    const ContextLine& last = death.before.back();
    return !last.routine && last.line.rank == death.line.rank ? std::optional{last.line} : std::nullopt;
}

} // namespace

void add_last_words(std::vector<Candidate>& candidates, const Inquiry& inquiry) {
    const auto bare = std::ranges::find_if(candidates, wants_reason);
    if (bare == candidates.end()) {
        return;
    }
    const Message* death = bare->message;
    std::optional<Line> words;
    for (auto any = bare; any != candidates.end() && !words; ++any) {
        if (any->message != nullptr && any->stage == bare->stage && wants_reason(*any)) {
            death = any->message;
            words = leading_complaint(death->before, inquiry);
            if (!words) {
                words = words_before_abort(*death);
            }
        }
    }
    const auto& streams = inquiry.attempt.streams;
    for (std::size_t stream = streams.size(); stream-- > 0 && !words;) {
        if (death == nullptr || stream != death->stream) {
            words = leading_complaint(streams[stream].tail, inquiry);
        }
    }
    if (!words) {
        return;
    }
    const Signature signature{.name = bare->signature.name, .kind = CauseKind::application};
    candidates.push_back({.source = Candidate::Source::last_words,
                          .signature = signature,
                          .what = summary_for(signature, inquiry.run.settings),
                          .detail = words->text,
                          .line = words,
                          .message = death,
                          .stage = bare->stage,
                          .telling = Telling::complaint,
                          .is_close = true,
                          .since = bare->since});
}

} // namespace runhealth
