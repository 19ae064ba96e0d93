#include "runhealth/match/prefix.hpp"

#include "runhealth/base/rank_set.hpp"
#include "runhealth/base/text.hpp"

#include <algorithm>

namespace runhealth {
namespace {

using Hole = Label::Hole;

constexpr std::size_t k_longest_hole = 80;

bool take_text(std::string_view& text, std::string_view wanted) {
    if (text.size() < wanted.size()) {
        return false;
    }
    // Most differ in the first byte, which is quicker to see than to call memcmp.
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        if (text[at] != wanted[at]) {
            return false;
        }
    }
    text.remove_prefix(wanted.size());
    return true;
}

template <typename Predicate>
std::size_t span_of(std::string_view text, const Predicate& belongs) {
    std::size_t length = 0;
    while (length < text.size() && length < k_longest_hole && belongs(text[length])) {
        ++length;
    }
    return length;
}

/// The nodes of a cluster are numbered, which tells `nid0012 3: ` from `Epoch 3: `.
std::size_t length_of_host(std::string_view text) {
    constexpr int k_fewest_digits = 3;
    int digits = 0;
    bool has_dot = false;
    const auto length = span_of(text, [&](char c) {
        digits += is_digit(c) ? 1 : 0;
        has_dot = has_dot || c == '.';
        return is_letter(c) || is_digit(c) || c == '-' || c == '.';
    });
    return digits >= (has_dot ? 1 : k_fewest_digits) && is_letter(text.front()) ? length : 0;
}

/// `next` is the fixed text after the hole.
bool take_hole(std::string_view& text, Hole hole, std::string_view next, int& rank) {
    constexpr std::size_t k_rank_digits = 6;
    std::size_t length = 0;
    switch (hole) {
    case Hole::none:
        return true;
    case Hole::rank:
        for (rank = 0; length < text.size() && length < k_rank_digits && is_digit(text[length]); ++length) {
            rank = rank * 10 + (text[length] - '0');
        }
        length = rank < RankSet::k_limit ? length : 0;
        break;
    case Hole::number:
        length = span_of(text, [](char c) { return is_digit(c); });
        break;
    case Hole::word:
        length = span_of(
            text, [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '.' || c == '_'; });
        break;
    case Hole::host:
        length = length_of_host(text);
        break;
    case Hole::text:
        length = text.substr(0, k_longest_hole).find(next);
        length = length == std::string_view::npos ? 0 : length;
    }
    text.remove_prefix(length);
    return length > 0;
}

bool take_pieces(std::string_view& text, const Label& label, int& rank) {
    for (auto piece = label.pieces.begin(); piece + 1 != label.pieces.end(); ++piece) {
        if (!take_text(text, piece->text) || !take_hole(text, piece->hole, (piece + 1)->text, rank)) {
            return false;
        }
    }
    // The label of an empty line may have lost its last blank.
    const std::string_view last = label.pieces.back().text;
    if (label.before.empty() && last.ends_with(' ') && text.size() + 1 == last.size()) {
        return take_text(text, last.substr(0, text.size()));
    }
    return take_text(text, last) &&
           (label.before.empty() ||
            std::ranges::any_of(label.before, [&](const auto& next) { return text.starts_with(next); }));
}

bool may_begin_with(const Label::Piece& first, char c) {
    if (!first.text.empty()) {
        return first.text.front() == c;
    }
    const bool is_numeric = first.hole == Hole::rank || first.hole == Hole::number;
    return first.hole == Hole::text || (is_numeric ? is_digit(c) : is_letter(c));
}

/// Dates of simulated time also open lines, but rarely ones in the years when logs were written.
bool is_wall_time(const Stamp& stamp) {
    using namespace std::chrono_literals;
    constexpr Time k_earliest = std::chrono::sys_days{2005y / 1 / 1};
    constexpr Time k_latest = std::chrono::sys_days{2080y / 1 / 1};
    return stamp && (!stamp.has_year || (stamp.written > k_earliest && stamp.written < k_latest));
}

} // namespace

PrefixReader::PrefixReader(const std::vector<Label>& labels) {
    for (std::size_t byte = 0; byte < m_labels.size(); ++byte) {
        for (const Label& label : labels) {
            if (may_begin_with(label.pieces.front(), static_cast<char>(byte))) {
                m_labels[byte].push_back(&label);
            }
        }
    }
}

const Label* PrefixReader::take_label(std::string_view& text, bool is_indented, Label::Scope seen,
                                      int& rank) const {
    for (const Label* label : m_labels[static_cast<unsigned char>(text.front())]) {
        // A line has one launcher, so a second label of its kind is the program's own text.
        const bool is_repeat = label->scope == Label::Scope::task && seen == Label::Scope::task;
        if (auto rest = text;
            !is_repeat && (!is_indented || label->may_be_indented) && take_pieces(rest, *label, rank)) {
            text = rest;
            return label;
        }
    }
    return nullptr;
}

// Flattened, each comparison is of a byte or two instead of a call.
[[gnu::flatten]] void PrefixReader::read(std::string_view line, Prefix& prefix) const {
    constexpr int k_deepest_stack = 8;
    auto scope = Label::Scope::none;
    auto rest = line;
    for (int depth = 0; depth < k_deepest_stack; ++depth) {
        auto start = rest;
        while (start.starts_with(' ')) {
            start.remove_prefix(1);
        }
        const bool is_indented = start.size() != rest.size();
        // Most lines go on with a word, which no stamp and no label of a rank does.
        if (start.empty() || (is_indented && start.size() > 3 && start[0] >= 'a' && start[3] != ' ')) {
            break;
        }
        auto ahead = start;
        const bool is_bracketed = take_text(ahead, "[");
        const bool is_short_number =
            ahead.size() > 4 && is_digit(ahead[0]) && (!is_digit(ahead[3]) || ahead[4] == ':');
        if (const Stamp stamp = is_short_number ? Stamp{} : take_stamp(ahead); is_wall_time(stamp)) {
            const bool is_column_of_numbers = stamp.layout == Stamp::Layout::epoch && !is_bracketed &&
                                              (is_indented || ahead.starts_with("  "));
            if (is_column_of_numbers) {
                break;
            }
            prefix.stamp = prefix.stamp ? prefix.stamp : stamp;
            // A glog stamp is part of a header that rules match.
            if (stamp.layout == Stamp::Layout::glog || (is_bracketed && !take_text(ahead, "]"))) {
                break;
            }
            take_text(ahead, ":");
            take_text(ahead, " ");
            rest = ahead;
            continue;
        }
        int rank = -1;
        const Label* label = take_label(start, is_indented, scope, rank);
        if (label == nullptr) {
            break;
        }
        if (label->scope != Label::Scope::none && label->scope >= scope) {
            scope = label->scope;
            prefix.rank = rank;
        }
        rest = start;
    }
    prefix.rank_is_global = scope == Label::Scope::global;
    prefix.length = static_cast<std::uint32_t>(line.size() - rest.size());
}

} // namespace runhealth
