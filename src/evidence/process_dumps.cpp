#include "runhealth/evidence/side_file.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_frame_limit = 128;

/// `foo` of `#3  0x00007f in foo (x=1) at a.c:7` and of `#0  foo (x=1) at a.c:7`.
std::string_view function_of(std::string_view frame) {
    frame = trim(frame.substr(std::min(frame.find(' '), frame.size())));
    if (const auto in = frame.find(" in "); frame.starts_with("0x") && in != std::string_view::npos) {
        frame.remove_prefix(in + 4);
    }
    // glibc's inner names for its own functions.
    for (const std::string_view alias : {"__GI_", "__libc_"}) {
        frame.remove_prefix(frame.starts_with(alias) && !contains(frame, "start_") ? alias.size() : 0);
    }
    return frame.substr(0, frame.find(" ("));
}

} // namespace

void read_backtrace(InputFile file, const SideContext& context, Process& process) {
    const RuleSet& rules = context.matcher->rules();
    const std::string path = file.path;
    LineReader reader(std::move(file));
    bool in_main_thread = true;
    std::optional<Line> innermost;
    for_each_line(reader, [&](std::uint64_t number, std::string_view text) {
        if (text.starts_with("Thread ") && text.ends_with(':')) {
            in_main_thread = text.starts_with("Thread 1 ");
        }
        if (!in_main_thread || !text.starts_with('#') || text.size() < 2 || !is_digit(text[1])) {
            return;
        }
        const auto function = function_of(text);
        const auto here = [&] { return Line{path, number, shorten(text, 300), std::nullopt, process.rank}; };
        innermost = innermost ? innermost : here();
        // How a library waits differs from moment to moment; the call that the program made does not.
        if (rules.says("waiting_frame", function)) {
            process.frames.clear();
            process.waiting = true;
        } else if (rules.says("ignored_frame", function) || process.frames.size() == k_frame_limit ||
                   (!process.frames.empty() && process.frames.back() == function)) {
            return;
        }
        process.frame_line = process.frames.empty() ? here() : process.frame_line;
        process.frames.push_back(shorten(function, 120));
    });
    if (process.frames.empty() && innermost) {
        process.frames.emplace_back(function_of(innermost->text));
        process.frame_line = innermost;
    }
}

void read_process_status(InputFile file, const SideContext& context, Process& process) {
    const std::string path = file.path;
    LineReader reader(std::move(file));
    for_each_line(reader, [&](std::uint64_t number, std::string_view text) {
        const auto value = trim(text.substr(text.find(':') + 1));
        if (text.starts_with("State:")) {
            process.state = shorten(value, 40);
            process.state_line = {path, number, "State: " + process.state, std::nullopt, process.rank};
        } else if (text.starts_with("wchan:") && value != "0") {
            process.wait_channel = shorten(value, 80);
            process.in_filesystem = context.matcher->rules().says("filesystem_wait", value);
        }
    });
}

} // namespace runhealth
