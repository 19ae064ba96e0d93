#include "runhealth/input/prefix.hpp"

#include "runhealth/base/rank_set.hpp"
#include "runhealth/base/text.hpp"

#include <algorithm>
#include <cstring>

namespace runhealth {
namespace {

/// Of stacked labels the most telling names the rank: under torchrun a Slurm task is a whole node.
enum class Scope : std::uint8_t { none, local, task, global };

struct Label {
    Scope scope = Scope::none;
    int rank = -1;
};

bool take(std::string_view& text, std::string_view literal) {
    const bool there =
        text.size() >= literal.size() && std::memcmp(text.data(), literal.data(), literal.size()) == 0;
    text.remove_prefix(there ? literal.size() : 0);
    return there;
}

bool take_rank(std::string_view& text, int& rank) {
    std::size_t length = 0;
    for (rank = 0; length < text.size() && length < 6 && is_digit(text[length]); ++length) {
        rank = rank * 10 + (text[length] - '0');
    }
    text.remove_prefix(length);
    return length > 0 && rank < RankSet::k_limit;
}

/// `text` starts after the opening bracket.
bool take_bracketed_label(std::string_view& text, Label& label) {
    if (take(text, "rank")) {
        label.scope = Scope::global;
    } else if (take(text, "default")) {
        label.scope = Scope::local;
    } else {
        label.scope = Scope::task;
        return take_rank(text, label.rank) && take(text, ",") && take_rank(text, label.rank) &&
               (take(text, "]<stdout>:") || take(text, "]<stderr>:"));
    }
    if (!take_rank(text, label.rank) || !take(text, "]:")) {
        return false;
    }
    take(text, " ");
    return true;
}

bool take_task_label(std::string_view& text, Label& label) {
    label.scope = Scope::task;
    return take_rank(text, label.rank) && take(text, ":") && (text.empty() || take(text, " "));
}

/// pdsh's `host: ` looks like any `program: `, so unless it is an address it counts only before a bracket.
/// `P1 ` opens the label of a heterogeneous step, and `(Worker pid=7) ` is that of a Python subprocess.
bool take_rankless_label(std::string_view& text) {
    constexpr std::size_t k_longest = 48;
    const auto head = text.substr(0, k_longest);
    if (head.starts_with('(')) {
        const auto close = head.find(") ");
        const bool there = close != std::string_view::npos && contains(head.substr(0, close), " pid=");
        text.remove_prefix(there ? close + 2 : 0);
        return there;
    }
    std::size_t length = 0;
    while (length < head.size() && (is_letter(head[length]) || is_digit(head[length]) ||
                                    head[length] == '-' || head[length] == '.')) {
        ++length;
    }
    auto rest = text.substr(length);
    if (length == 2 && head[0] == 'P' && is_digit(head[1])) {
        Label label;
        auto ahead = trim(rest);
        text = take_task_label(ahead, label) ? rest : text;
        return text.size() == rest.size();
    }
    if (length == 0 || !take(rest, ": ") ||
        !(rest.starts_with("[rank") || rest.starts_with("[20") || rest.starts_with(" [20") ||
          (is_digit(head[0]) && std::ranges::count(head.substr(0, length), '.') == 3))) {
        return false;
    }
    text = rest;
    return true;
}

/// Dates of simulated time also open lines, but rarely ones in the years when logs were written.
bool is_wall_time(const Stamp& stamp) {
    using namespace std::chrono_literals;
    constexpr Time k_earliest = std::chrono::sys_days{2005y / 1 / 1};
    constexpr Time k_latest = std::chrono::sys_days{2080y / 1 / 1};
    return stamp && (!stamp.has_year || (stamp.written > k_earliest && stamp.written < k_latest));
}

} // namespace

// Flattened, each comparison is of a byte or two instead of a call.
[[gnu::flatten]] void parse_prefix(std::string_view line, Prefix& prefix) {
    constexpr int k_deepest_stack = 8;
    Scope scope = Scope::none;
    auto rest = line;
    for (int depth = 0; depth < k_deepest_stack; ++depth) {
        auto ahead = rest;
        while (ahead.starts_with(' ')) {
            ahead.remove_prefix(1);
        }
        const bool indented = ahead.size() != rest.size();
        // Most lines go on with a word, which no stamp and no label of a rank does.
        if (indented && ahead.size() > 3 && ahead[0] >= 'a' && ahead[3] != ' ') {
            break;
        }
        const bool bracketed = take(ahead, "[");
        const auto start = ahead;
        Label label;
        const bool is_short_number =
            ahead.size() > 4 && is_digit(ahead[0]) && (!is_digit(ahead[3]) || ahead[4] == ':');
        if (const Stamp stamp = is_short_number ? Stamp{} : take_stamp(ahead); is_wall_time(stamp)) {
            const bool column_of_numbers =
                stamp.layout == Stamp::Layout::epoch && !bracketed && (indented || ahead.starts_with("  "));
            if (column_of_numbers) {
                break;
            }
            prefix.stamp = prefix.stamp ? prefix.stamp : stamp;
            // A glog stamp is part of a header that rules match.
            if (stamp.layout == Stamp::Layout::glog || (bracketed && !take(ahead, "]"))) {
                break;
            }
            take(ahead, ":");
            take(ahead, " ");
        } else if (ahead = start; bracketed ? take_bracketed_label(ahead, label)
                                            : scope != Scope::task && take_task_label(ahead, label)) {
            if (label.scope >= scope) {
                scope = label.scope;
                prefix.rank = label.rank;
            }
        } else if (ahead = start; bracketed || indented || !take_rankless_label(ahead)) {
            break;
        }
        rest = ahead;
    }
    prefix.rank_is_global = scope == Scope::global;
    prefix.length = static_cast<std::uint32_t>(line.size() - rest.size());
}

} // namespace runhealth
