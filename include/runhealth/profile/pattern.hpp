#pragma once

#include "runhealth/base/enums.hpp"

#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace runhealth {

/// Group names that mean the same in every rule.
enum class Slot : std::uint8_t {
    rank,
    ranks,
    node,
    peer,
    pid,
    bus,
    xid,
    time,
    text,
    value,
    key,
    label,
    path,
    step,
    total,
    seconds,
    elapsed,
    model_time,
    model_seconds,
    size,
    algbw,
    busbw,
    group,
    sequence,
    enqueued,
    completed,
    operation,
    file,
    line,
    function
};
constexpr auto names(Slot /*tag*/) {
    return std::array{"rank",          "ranks",     "node",      "peer",    "pid",     "bus",
                      "xid",           "time",      "text",      "value",   "key",     "label",
                      "path",          "step",      "total",     "seconds", "elapsed", "model_time",
                      "model_seconds", "size",      "algbw",     "busbw",   "group",   "sequence",
                      "enqueued",      "completed", "operation", "file",    "line",    "function"};
}

/// Groups after this many still match, but capture nothing.
constexpr std::size_t k_group_limit = 31;
/// A pattern that needs more steps than this at one place in a line does not match there.
constexpr std::uint32_t k_step_limit = 100'000;

/// A regular expression with named groups. It is compiled on first use, and may be shared by threads.
class Pattern {
public:
    struct Group {
        std::string name;
        /// What its number is multiplied by.
        double scale = 1;
    };

    Pattern();
    /// Throws `std::invalid_argument` with the reason if `source` is malformed.
    Pattern(std::string source, bool ignore_case);
    // Without moves, none is ever left without a definition.
    Pattern(const Pattern&) = default;
    Pattern& operator=(const Pattern&) = default;

    /// On a match, appends the whole match and then each group to `captures`. An unset group has no data.
    bool search(std::string_view text, std::vector<std::string_view>& captures) const;
    [[nodiscard]] bool matches(std::string_view text) const;

    [[nodiscard]] bool empty() const { return source().empty(); }
    [[nodiscard]] const std::string& source() const { return m_definition->source; }
    /// Whether any part of it does.
    [[nodiscard]] bool ignores_case() const {
        return m_definition->ignore_case || source().find("(?i") != std::string::npos;
    }

    /// Group 1 comes first.
    [[nodiscard]] const std::vector<Group>& groups() const { return m_definition->groups; }
    void set_group(std::size_t index, Group group);
    /// Bit n is set if group n is named after `slot`.
    [[nodiscard]] std::uint32_t groups_of(Slot slot) const {
        return m_definition->slots[static_cast<std::size_t>(slot)];
    }

    template <typename Archive>
    void serialize(Archive& archive) {
        bool is_empty = empty();
        archive(is_empty);
        if (!is_empty) {
            Definition& own = own_definition();
            archive(own.source, own.ignore_case, own.groups, own.slots);
        }
    }

private:
    struct Compiled;
    struct Definition {
        std::string source;
        bool ignore_case = false;
        std::vector<Group> groups;
        std::array<std::uint32_t, names(Slot{}).size()> slots{};
        std::shared_ptr<Compiled> compiled;
    };

    /// One that no copy shares, to be changed.
    Definition& own_definition();

    /// A rule has room for ten patterns and most are empty, so a small one keeps start-up short.
    std::shared_ptr<Definition> m_definition;
};

/// The groups of one match.
class Captures {
public:
    Captures(const Pattern& pattern, std::span<const std::string_view> texts)
        : Captures(pattern, texts, texts.front().data(), texts.front().data()) {}
    /// `texts` were found in `searched`, and are read at the same places of `text`.
    Captures(const Pattern& pattern, std::span<const std::string_view> texts, const char* searched,
             const char* text)
        : m_pattern(&pattern), m_texts(texts), m_searched(searched), m_text(text) {}

    /// 0 is the whole match.
    [[nodiscard]] std::string_view group(std::size_t number) const {
        if (number >= m_texts.size() || m_texts[number].data() == nullptr) {
            return {};
        }
        return {m_text + (m_texts[number].data() - m_searched), m_texts[number].size()};
    }
    /// The first group of that name that took part; empty if none did.
    [[nodiscard]] std::string_view text(Slot slot) const {
        return m_pattern->groups_of(slot) == 0 ? std::string_view{} : first_text(slot);
    }
    /// The first finite number other than zero under that name, else zero or nothing. `1:05` is 65.
    [[nodiscard]] std::optional<double> number(Slot slot) const {
        const double value = number_or_nan(slot);
        return std::isnan(value) ? std::nullopt : std::optional{value};
    }
    [[nodiscard]] double number_or_nan(Slot slot) const {
        return m_pattern->groups_of(slot) == 0 ? NAN : first_number(slot);
    }
    [[nodiscard]] const Pattern& pattern() const { return *m_pattern; }

private:
    [[nodiscard]] std::string_view first_text(Slot slot) const;
    [[nodiscard]] double first_number(Slot slot) const;

    const Pattern* m_pattern;
    std::span<const std::string_view> m_texts;
    const char* m_searched;
    const char* m_text;
};

/// Fixed text that a line must hold. A digit in it stands for any digit.
struct Literal {
    std::string text;
    /// It counts only where no letter comes before it, or after it.
    bool opens_word = false;
    bool closes_word = false;
    /// The part of the pattern that needs it `tells_digits_apart`.
    bool reads_digits = false;

    auto operator<=>(const Literal&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// Every match of `source` contains at least one of these; none if that cannot be shown.
std::vector<Literal> required_literals(std::string_view source);

/// False only if `source` matches in the same way whichever digits a text has in the places of its digits.
bool tells_digits_apart(std::string_view source);

} // namespace runhealth
