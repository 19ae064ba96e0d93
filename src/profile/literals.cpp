#include "runhealth/base/text.hpp"
#include "runhealth/profile/pattern.hpp"

#include <algorithm>

namespace runhealth {
namespace {

using Literals = std::vector<std::string>;

/// How rarely the set is likely to hit: its weakest member decides, and fewer members are better.
double selectivity(const Literals& literals) {
    double weakest = literals.empty() ? 0 : 1e9;
    for (const auto& literal : literals) {
        const auto blanks = static_cast<double>(std::ranges::count(literal, ' '));
        weakest = std::min(weakest, static_cast<double>(literal.size()) - blanks * 0.75);
    }
    return weakest - 0.01 * static_cast<double>(literals.size());
}

/// Walks a well-formed pattern. Whatever it does not understand counts as "anything", which is safe.
class Walker {
public:
    explicit Walker(std::string_view source) : m_rest(source) {}

    Literals alternation() {
        Literals all = sequence();
        bool bounded = !all.empty();
        while (take('|')) {
            const Literals branch = sequence();
            bounded = bounded && !branch.empty();
            all.insert(all.end(), branch.begin(), branch.end());
        }
        return bounded ? all : Literals{};
    }

private:
    enum class Repeat : std::uint8_t { once, at_least_once, maybe_never };

    Literals sequence() {
        Literals best;
        std::string run;
        const auto offer = [&](const Literals& candidate) {
            best = selectivity(candidate) > selectivity(best) ? candidate : best;
        };
        const auto end_run = [&] {
            offer(run.empty() ? Literals{} : Literals{run});
            run.clear();
        };
        while (!m_rest.empty() && m_rest.front() != '|' && m_rest.front() != ')') {
            Literals inner;
            const auto character = atom(inner);
            const Repeat repeat = quantifier();
            if (character && repeat != Repeat::maybe_never) {
                run += *character;
            }
            if (!character || repeat != Repeat::once) {
                end_run();
            }
            if (repeat != Repeat::maybe_never) {
                offer(inner);
            }
        }
        end_run();
        return best;
    }

    /// The character that the next item stands for, if it is one; a group's literals go to `inner`.
    std::optional<char> atom(Literals& inner) {
        const char c = next();
        if (c == '\\') {
            return escape();
        }
        if (c == '[') {
            skip_class();
        } else if (c == '(') {
            inner = group();
        } else if (c != '.' && c != '^' && c != '$') {
            return c;
        }
        return std::nullopt;
    }

    std::optional<char> escape() {
        const char c = next();
        if (!is_letter(c) && !is_digit(c)) {
            return c;
        }
        // `\x41`, `\k<name>` and their like take arguments, which are not text to look for.
        if (!contains("AbBdDhKsStwWZz", {&c, 1})) {
            while (!m_rest.empty() && (is_letter(m_rest.front()) || is_digit(m_rest.front()) ||
                                       contains("<>{}_'-", m_rest.substr(0, 1)))) {
                next();
            }
        }
        return std::nullopt;
    }

    void skip_class() {
        take('^');
        take(']');
        while (!m_rest.empty() && !take(']')) {
            if (m_rest.starts_with("[:") && contains(m_rest, ":]")) {
                m_rest.remove_prefix(m_rest.find(":]") + 1);
            } else {
                take('\\');
            }
            next();
        }
    }

    Literals group() {
        bool required = !m_rest.starts_with('*');
        if (take('?')) {
            if (m_rest.starts_with("<=") || m_rest.starts_with("<!") || m_rest.starts_with('!')) {
                required = false;
            } else if (m_rest.starts_with('<') || m_rest.starts_with("P<")) {
                m_rest.remove_prefix(m_rest.find('>') + 1);
            } else if (!take('=') && !take('>') && !take('|')) {
                m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find_first_not_of("imsJU-")));
                required = take(':');
            }
        }
        Literals inner = alternation();
        take(')');
        return required ? inner : Literals{};
    }

    Repeat quantifier() {
        Repeat repeat = Repeat::once;
        if (take('?') || take('*')) {
            repeat = Repeat::maybe_never;
        } else if (take('+')) {
            repeat = Repeat::at_least_once;
        } else if (const auto end = m_rest.find_first_not_of("0123456789,", 1);
                   m_rest.starts_with('{') && end != std::string_view::npos && end > 1 &&
                   m_rest[end] == '}') {
            repeat = m_rest[1] == '0' || m_rest[1] == ',' ? Repeat::maybe_never : Repeat::at_least_once;
            m_rest.remove_prefix(end + 1);
        }
        if (repeat != Repeat::once && !take('?')) {
            take('+');
        }
        return repeat;
    }

    bool take(char c) {
        const bool there = m_rest.starts_with(c);
        m_rest.remove_prefix(there ? 1 : 0);
        return there;
    }

    char next() {
        const char c = m_rest.empty() ? '\0' : m_rest.front();
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
        return c;
    }

    std::string_view m_rest;
};

bool is_verbose(std::string_view source) {
    for (auto at = source.find("(?"); at != std::string_view::npos; at = source.find("(?", at + 1)) {
        const auto flags = source.substr(at + 2);
        if (contains(flags.substr(0, flags.find_first_not_of("imsxJU-")), "x")) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<std::string> required_literals(std::string_view source) {
    if (is_verbose(source) || contains(source, "\\Q") || contains(source, "(?#")) {
        return {};
    }
    Literals literals = Walker(source).alternation();
    std::ranges::sort(literals);
    literals.erase(std::unique(literals.begin(), literals.end()), literals.end());
    return literals;
}

} // namespace runhealth
