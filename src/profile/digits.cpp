#include "runhealth/base/text.hpp"
#include "runhealth/profile/pattern.hpp"

namespace runhealth {
namespace {

/// The length of the count, such as `{2,5}`, that `text` opens with; 0 if there is none.
std::size_t length_of_count(std::string_view text) {
    const auto end = text.find_first_not_of("0123456789,", 1);
    const bool is_count = text.starts_with('{') && end != std::string_view::npos && text[end] == '}' &&
                          is_digit(text[1]) && text.find(',', text.find(',') + 1) > end;
    return is_count ? end + 1 : 0;
}

/// The same for the opening of a named group.
std::size_t length_of_name(std::string_view text) {
    const bool is_named =
        text.starts_with("(?P<") || (text.starts_with("(?<") && text.size() > 3 && is_letter(text[3]));
    return is_named ? text.find('>') + 1 : 0;
}

/// The same for an escape that neither spells a digit nor repeats captured text.
std::size_t length_of_blind_escape(std::string_view text) {
    if (text.size() >= 4 && text[1] == 'x') {
        constexpr std::string_view k_hexadecimal = "0123456789abcdefABCDEF";
        const bool is_byte = text.substr(2, 2).find_first_not_of(k_hexadecimal) == std::string_view::npos;
        return is_byte && text[2] != '3' ? 4 : 0;
    }
    return text.size() < 2 || is_digit(text[1]) || contains("xoQkgcN", text.substr(1, 1)) ? 0 : 2;
}

} // namespace

bool tells_digits_apart(std::string_view source) {
    // Where the members of the open class begin.
    std::optional<std::size_t> members;
    for (std::size_t at = 0, length = 1; at < source.size(); at += length) {
        const auto rest = source.substr(at);
        length = 1;
        if (rest.front() == '\\') {
            length = length_of_blind_escape(rest);
        } else if (members && rest.starts_with("0-9") && (at == *members || source[at - 1] != '-')) {
            length = 3;
        } else if (members && rest.starts_with("[:") && contains(rest, ":]")) {
            length = rest.find(":]") + 2;
        } else if (members && rest.front() == ']' && at > *members) {
            members.reset();
        } else if (!members && rest.front() == '[') {
            members = at + (rest.starts_with("[^") ? 2 : 1);
        } else if (const auto skipped = members ? 0 : length_of_count(rest) + length_of_name(rest)) {
            length = skipped;
        } else if (is_digit(rest.front()) || rest.starts_with("(?P") || rest.starts_with("(?&") ||
                   rest.starts_with("(?R")) {
            return true;
        }
        if (length == 0) {
            return true;
        }
    }
    return false;
}

} // namespace runhealth
