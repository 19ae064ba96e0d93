#include "runhealth/job/logged_stacks.hpp"

#include "runhealth/evidence/stacks.hpp"
#include "runhealth/measures/pace.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// One process's last dump. A dump shows only its line's label and its thread's id.
struct LoggedDump {
    const Line* head = nullptr;
    Stack stack;
    bool label_is_rank = false;
};
using LoggedDumps = std::map<std::pair<int, std::string>, LoggedDump>;

/// A crash dumps stacks too, but they are its message.
bool may_have_hung(const Run& run) {
    return !run.side.processes.empty() ||
           std::ranges::any_of(run.last().messages,
                               [](const Message& message) { return message.role() == Role::stop; });
}

LoggedDumps last_dumps(const Run& run, const RuleSet& rules) {
    const Series* progress = main_progress(run.last());
    LoggedDumps dumps;
    RankSet tasks;
    for (const LoggedStack& logged : run.last().stacks) {
        const auto shows = [&](std::string_view word) {
            return std::ranges::any_of(logged.frames,
                                       [&](const Frame& frame) { return frame_is(word, frame, rules); });
        };
        if (shows("launcher_frame")) {
            tasks.insert(logged.ranks);
            continue;
        }
        if (logged.frames.empty() || shows("helper_frame")) {
            continue;
        }
        std::vector<ShownFrame> frames;
        for (const Frame& frame : logged.frames) {
            frames.push_back({frame});
        }
        Stack stack = describe_stack(frames, Language::python, rules);
        for (const Line& head : logged.heads) {
            // A dump with progress after it shows where the run was, and not where it stopped.
            if (progress != nullptr && is_before(head, progress->last)) {
                continue;
            }
            LoggedDump& dump = dumps[{head.rank.value_or(-1), thread_id_in(head.text)}];
            if (dump.head == nullptr || is_before(*dump.head, head)) {
                stack.line = head;
                dump = {&head, stack, logged.rank_is_global};
            }
        }
    }
    // A task that runs a launcher, or more than one process, is no rank.
    std::map<int, std::size_t> processes_of_label;
    for (const auto& [key, dump] : dumps) {
        ++processes_of_label[key.first];
    }
    for (auto& [key, dump] : dumps) {
        dump.label_is_rank =
            dump.label_is_rank || (key.first >= 0 && tasks.empty() && processes_of_label[key.first] == 1);
    }
    return dumps;
}

/// Dumps that were written at one moment garble each other. A rank that lost its own is taken to be where
/// all the others are that wait with the same native stack.
void share_among_alike(std::vector<Process>& processes, const std::vector<std::string>& native_places) {
    std::map<std::string, std::map<std::string, Stack>> by_native_place;
    for (std::size_t index = 0; index < native_places.size(); ++index) {
        if (const Stack& stack = processes[index].stack; stack.is_python && stack.is_waiting()) {
            by_native_place[native_places[index]].try_emplace(stack.place(), stack);
        }
    }
    for (std::size_t index = 0; index < native_places.size(); ++index) {
        Stack& stack = processes[index].stack;
        if (const auto& alike = by_native_place[native_places[index]];
            !stack.is_python && stack.is_waiting() && alike.size() == 1) {
            auto line = std::move(stack.line);
            stack = alike.begin()->second;
            stack.line = std::move(line);
        }
    }
}

} // namespace

void add_logged_stacks(Run& run, const RuleSet& rules) {
    if (run.last().stacks.empty() || !may_have_hung(run)) {
        return;
    }
    auto& processes = run.side.processes;
    std::multimap<std::string, std::size_t> by_thread;
    std::map<int, std::size_t> by_rank;
    std::vector<std::string> native_places;
    bool has_stacks = false;
    for (const Process& process : processes) {
        by_thread.emplace(process.thread, native_places.size());
        by_rank.emplace(process.rank, native_places.size());
        native_places.push_back(process.stack.place());
        has_stacks = has_stacks || !process.stack.frames.empty();
    }
    by_thread.erase("");

    for (auto& [key, dump] : last_dumps(run, rules)) {
        const auto& [label, thread] = key;
        auto index = processes.size();
        if (const auto [first, end] = by_thread.equal_range(thread);
            first != end && std::next(first) == end) {
            index = first->second;
        } else if (dump.label_is_rank && by_rank.contains(label)) {
            index = by_rank[label];
        } else if (dump.label_is_rank || !has_stacks) {
            processes.push_back({dump.label_is_rank ? label : -1});
        } else {
            continue;
        }
        if (Process& process = processes[index]; !process.stack.is_python) {
            dump.stack.line->rank = process.rank < 0 ? std::nullopt : std::optional{process.rank};
            process.stack = combine_stacks(std::move(dump.stack), std::move(process.stack));
        }
    }
    share_among_alike(processes, native_places);

    // Whatever its stack looks like, a rank that timed out was waiting.
    RankSet timed_out;
    for (const Wait& wait : run.last().waits) {
        timed_out.insert(wait.seconds ? wait.ranks : RankSet{});
    }
    for (Process& process : processes) {
        if (timed_out.contains(process.rank) && !process.stack.frames.empty()) {
            process.stack.activity = Activity::communication;
        }
    }
}

} // namespace runhealth
