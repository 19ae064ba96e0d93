#include "runhealth/evidence/stacks.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_frames_kept = 24;

using ShownFrames = std::span<const ShownFrame>;

template <typename Test>
std::size_t count_before(ShownFrames frames, const Test& test) {
    return static_cast<std::size_t>(std::ranges::find_if(frames, test, &ShownFrame::frame) - frames.begin());
}

template <typename Test>
const ShownFrame* outermost(ShownFrames frames, const Test& test) {
    const auto found = std::ranges::find_if(frames.rbegin(), frames.rend(), test, &ShownFrame::frame);
    return found == frames.rend() ? nullptr : &*found;
}

/// What the frames inside the program's own are doing, and the outermost one that shows it.
/// The order of `Activity` is that of precedence.
std::pair<Activity, const ShownFrame*> activity_in(ShownFrames within, Language language,
                                                   const RuleSet& rules) {
    for (auto index = static_cast<std::size_t>(Activity::data_loader);
         index < static_cast<std::size_t>(Activity::computation); ++index) {
        const auto word = std::string("frame_of_") + names(Activity{}).at(index);
        if (const auto* sign =
                outermost(within, [&](const Frame& frame) { return frame_is(word, frame, rules); })) {
            return {static_cast<Activity>(index), sign};
        }
    }
    // Python shows no frame for a built-in, and a stripped library no name for a system call.
    const bool may_hide_a_wait =
        language == Language::python || (!within.empty() && within.front().frame.function == "??");
    return {may_hide_a_wait ? Activity::unknown : Activity::computation, nullptr};
}

} // namespace

bool frame_is(std::string_view word, const Frame& frame, const RuleSet& rules) {
    return rules.says(word, frame.function + ' ' + frame.file);
}

Stack describe_stack(ShownFrames frames, Language language, const RuleSet& rules) {
    if (frames.empty()) {
        return {};
    }
    const ShownFrame& innermost = frames.front();
    // To a debugger, every Python program looks alike from the interpreter outwards.
    const auto compiled =
        count_before(frames, [&](const Frame& frame) { return frame_is("interpreter_frame", frame, rules); });
    const bool is_interpreted = language == Language::native && compiled < frames.size();
    frames = frames.first(is_interpreted ? compiled : frames.size());
    const auto is_own = [&](const Frame& frame) {
        return (frame.line || (language == Language::native && !is_interpreted)) && is_own_code(frame, rules);
    };
    const auto is_telling = [&](const Frame& frame) { return !frame_is("plumbing_frame", frame, rules); };

    // How a library waits differs from moment to moment; the call that the program made does not. A compiled
    // library's inner frames may look like own code, whereas a Python library may call own code.
    const ShownFrame* call =
        outermost(language == Language::python ? frames.first(count_before(frames, is_own)) : frames,
                  [&](const Frame& frame) {
                      return frame_is("frame_of_communication", frame, rules) && is_telling(frame);
                  });
    Stack stack{.is_python = language == Language::python, .activity = Activity::communication};
    if (call != nullptr) {
        frames = frames.subspan(static_cast<std::size_t>(call - frames.data()) + 1);
    }
    const auto own = count_before(frames, is_own);
    stack.has_own_code = own < frames.size();
    if (call == nullptr) {
        const auto [activity, sign] = activity_in(frames.first(own), language, rules);
        stack.activity = activity;
        if (stack.has_own_code) {
            call = outermost(frames.first(own), is_telling);
        } else if (sign != nullptr) {
            frames = frames.subspan(static_cast<std::size_t>(sign - frames.data()));
        }
    }

    if (call != nullptr) {
        stack.frames.push_back(call->frame);
        stack.begins_with_call = true;
        stack.line = call->line;
    }
    for (const auto& [frame, line] : frames) {
        const bool repeats = !stack.frames.empty() && stack.frames.back().function == frame.function &&
                             stack.frames.back().file == frame.file;
        const bool is_call = stack.begins_with_call && stack.frames.size() == 1;
        if (stack.frames.size() < k_frames_kept && (is_call || !repeats) &&
            (stack.has_own_code ? is_own(frame) : is_telling(frame))) {
            if (stack.frames.empty() || (is_call && stack.has_own_code)) {
                stack.line = line;
            }
            stack.frames.push_back(frame);
        }
    }
    if (stack.frames.empty()) {
        stack.frames.push_back(innermost.frame);
        stack.line = innermost.line;
    }
    stack.frames.shrink_to_fit();
    return stack;
}

Stack combine_stacks(Stack python, Stack native) {
    if (python.frames.empty()) {
        return native;
    }
    if (python.activity == Activity::unknown || native.is_waiting()) {
        python.activity = native.activity;
    }
    return python;
}

void compare_samples(Process& process, Stack first, Stack second) {
    if (!first.frames.empty() && !second.frames.empty() && first.is_python == second.is_python) {
        process.moved = first.place() != second.place();
    }
    // A rank that has since joined the waiting ones was only on its way to them.
    const bool second_tells_more = first.frames.empty() || (second.is_python && !first.is_python) ||
                                   (process.moved == true && second.is_waiting() && !first.is_waiting());
    process.stack = std::move(second_tells_more ? second : first);
}

std::string thread_id_in(std::string_view heading) {
    heading.remove_prefix(std::min(heading.find("0x"), heading.size()));
    heading.remove_prefix(std::min(heading.find_first_not_of("0x"), heading.size()));
    return std::string(heading.substr(0, heading.find_first_not_of("0123456789abcdef")));
}

} // namespace runhealth
