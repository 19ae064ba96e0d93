#include "runhealth/evidence/side_file.hpp"
#include "runhealth/evidence/stacks.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr auto k_absent = std::string_view::npos;

/// `ns::solve` of `ns::solve<double>(int) const`, and `read` of glibc's inner name `__GI___libc_read`.
std::string plain_function(std::string_view name) {
    for (const std::string_view alias : {"__GI_", "__libc_", "_IO_new_", "(anonymous namespace)::"}) {
        name.remove_prefix(name.starts_with(alias) && !contains(name, "libc_start") ? alias.size() : 0);
    }
    constexpr std::string_view k_unnamed = "::(anonymous namespace)";
    std::string plain;
    int depth = 0;
    for (; !name.empty() && (depth > 0 || name.front() != '('); name.remove_prefix(1)) {
        if (name.starts_with(k_unnamed)) {
            name.remove_prefix(k_unnamed.size() - 1);
        } else if (name.front() == '<' && !plain.empty() && !contains(plain, "operator")) {
            ++depth;
        } else if (depth > 0) {
            depth -= name.front() == '>' ? 1 : 0;
        } else {
            plain += name.front();
        }
    }
    return shorten(trim(plain), 120);
}

/// `place` is `a.c:7`, or a file alone.
Frame frame_at(std::string_view function, std::string_view place) {
    const auto colon = place.rfind(':');
    const auto line = colon == k_absent ? std::nullopt : parse_index(place.substr(colon + 1));
    return {shorten(place.substr(0, line ? colon : k_absent), 400), line, plain_function(function)};
}

/// `#3  0x00007f in foo (x=1) at a.c:7`, `#0  foo (x=1) at a.c:7` or `#1  0x00007f in foo () from lib.so`.
Frame gdb_frame(std::string_view text) {
    text = trim(text.substr(std::min(text.find(' '), text.size())));
    if (const auto in = text.find(" in "); text.starts_with("0x") && in != k_absent) {
        text.remove_prefix(in + 4);
    }
    for (const std::string_view mark : {") at ", ") from "}) {
        if (const auto at = text.rfind(mark); at != k_absent && !text.ends_with(')')) {
            return frame_at(text.substr(0, at), text.substr(at + mark.size()));
        }
    }
    return frame_at(text, "");
}

} // namespace

ThreadDump read_backtrace(InputFile file, const SideContext& context) {
    const std::string path = file.path;
    LineReader reader(std::move(file));
    bool in_main_thread = true;
    std::string thread;
    std::vector<ShownFrame> frames;
    for_each_line(reader, [&](std::uint64_t number, std::string_view text) {
        if (text.starts_with("Thread ") && text.ends_with(':')) {
            in_main_thread = text.starts_with("Thread 1 ");
            if (in_main_thread) {
                thread = thread_id_in(text);
                frames.clear();
            }
        } else if (in_main_thread && text.starts_with('#') && text.size() > 1 && is_digit(text[1]) &&
                   frames.size() < k_deepest_stack) {
            frames.push_back({gdb_frame(text), {path, number, shorten(text, 300)}});
        }
    });
    return {describe_stack(frames, Language::native, context.matcher->rules()), thread};
}

ThreadDump read_python_dump(InputFile file, const SideContext& context) {
    const std::string path = file.path;
    LineReader reader(std::move(file));
    std::string main_thread;
    bool has_thread = false;
    bool in_main_thread = false;
    std::vector<ShownFrame> python;
    std::vector<ShownFrame> native;
    for_each_line(reader, [&](std::uint64_t number, std::string_view text) {
        const auto open = text.rfind(" (");
        if (text.starts_with("Process ") && main_thread.empty()) {
            main_thread = "Thread " + std::string(text.substr(8, text.find(':') - 8)) + " ";
        } else if (text.starts_with("Thread ")) {
            in_main_thread = !std::exchange(has_thread, true) || text.ends_with("\"MainThread\"") ||
                             (!main_thread.empty() && text.starts_with(main_thread));
            if (in_main_thread) {
                python.clear();
                native.clear();
            }
        } else if (in_main_thread && open != k_absent && text.ends_with(')') &&
                   python.size() + native.size() < k_deepest_stack) {
            Frame frame = frame_at(text.substr(0, open), text.substr(open + 2, text.size() - open - 3));
            const bool is_python = frame.line && (frame.file.ends_with(".py") || frame.file.ends_with('>') ||
                                                  frame.is_top_level());
            if (frame.function.starts_with("0x")) {
                frame.function = "??";
            }
            if (is_python || python.empty()) {
                (is_python ? python : native)
                    .push_back({std::move(frame), {path, number, shorten(text, 300)}});
            }
        }
    });
    const RuleSet& rules = context.matcher->rules();
    return {combine_stacks(describe_stack(python, Language::python, rules),
                           describe_stack(native, Language::native, rules))};
}

void read_process_status(InputFile file, const SideContext& context, Process& process) {
    const std::string path = file.path;
    LineReader reader(std::move(file));
    Process sample;
    for_each_line(reader, [&](std::uint64_t number, std::string_view text) {
        const auto value = trim(text.substr(text.find(':') + 1));
        if (text.starts_with("State:")) {
            sample.state = shorten(value, 40);
            sample.state_line = {path, number, "State: " + sample.state, std::nullopt, process.rank};
        } else if (text.starts_with("wchan:") && value != "0") {
            sample.wait_channel = shorten(value, 80);
        }
    });
    // Any process passes through state D now and then.
    const bool stays_as_it_was = process.state_line && (!process.is_blocked || !sample.state_line);
    if (!stays_as_it_was) {
        process.is_blocked = sample.state.starts_with('D');
        process.in_filesystem = context.matcher->rules().says("filesystem_wait", sample.wait_channel);
        process.state = std::move(sample.state);
        process.wait_channel = std::move(sample.wait_channel);
        process.state_line = std::move(sample.state_line);
    }
}

} // namespace runhealth
