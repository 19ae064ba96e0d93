#include "runhealth/match/form.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace runhealth {
namespace {

constexpr std::string_view k_hex_mark = "0x";
/// Shorter numbers make few forms, and `3x3` is no number.
constexpr std::size_t k_fewest_hex_digits = 3;

constexpr auto k_hex_digits = [] {
    std::array<bool, 256> members{};
    for (const char c : std::string_view("0123456789abcdef")) {
        members.at(static_cast<unsigned char>(c)) = true;
    }
    return members;
}();

std::size_t end_of_hex_digits(std::string_view text, std::size_t at) {
    while (at < text.size() && k_hex_digits[static_cast<unsigned char>(text[at])]) {
        ++at;
    }
    return at;
}

bool ends_word_at(std::string_view text, std::size_t at) {
    return at == text.size() || !is_letter(text[at]);
}

/// Not within a word or a host's name.
bool opens_word_at(std::string_view text, std::size_t at) {
    const char before = at == 0 ? ' ' : text[at - 1];
    return !is_letter(before) && !is_digit(before) && before != '-' && before != '.';
}

/// The digits of the hexadecimal number whose `0x` is at `at`; none if there is no such number.
std::string_view digits_of_number(std::string_view text, std::size_t at) {
    const auto start = at + k_hex_mark.size();
    if (!text.substr(at).starts_with(k_hex_mark) || !opens_word_at(text, at)) {
        return {};
    }
    const auto end = end_of_hex_digits(text, start);
    return text.substr(start,
                       end - start >= k_fewest_hex_digits && ends_word_at(text, end) ? end - start : 0);
}

/// Each byte of `marks` is odd if a `0x` is at that place from `start` on.
void zero_numbers(std::string_view text, std::size_t start, std::uint64_t marks, char* form) {
    static_assert(std::endian::native == std::endian::little);
    for (marks &= 0x0101010101010101U; marks != 0; marks &= marks - 1) {
        const auto at = start + static_cast<std::size_t>(std::countr_zero(marks)) / 8;
        std::fill_n(form + at + k_hex_mark.size(), digits_of_number(text, at).size(), '0');
    }
}

} // namespace

void write_form(std::string_view text, std::string& form) {
    using Bytes = unsigned char __attribute__((vector_size(16)));
    using Halves = std::uint64_t __attribute__((vector_size(16)));
    form.resize(text.size());
    char* out = form.data();
    // Backwards, so that a number's digits are written before its `0x` is met.
    auto at = text.size();
    while (at > 0 && (at == text.size() || at % sizeof(Bytes) != 0)) {
        --at;
        out[at] = zeroed(text[at]);
        zero_numbers(text, at, text.substr(at).starts_with(k_hex_mark) ? 1 : 0, out);
    }
    for (Bytes bytes, next; at > 0;) {
        at -= sizeof bytes;
        std::memcpy(&bytes, text.data() + at, sizeof bytes);
        std::memcpy(&next, text.data() + at + 1, sizeof next);
        const Bytes values = bytes - '0';
        const auto marks = reinterpret_cast<Halves>((values | (next ^ 'x')) == 0);
        bytes -= values & reinterpret_cast<Bytes>(values <= 9);
        std::memcpy(out + at, &bytes, sizeof bytes);
        if ((marks[0] | marks[1]) != 0) {
            zero_numbers(text, at, marks[0], out);
            zero_numbers(text, at + sizeof marks[0], marks[1], out);
        }
    }
}

bool may_hide_letters(std::string_view form) {
    for (auto x = form.find('x', 1); x != std::string_view::npos; x = form.find('x', x + 1)) {
        if (!digits_of_number(form, x - 1).empty()) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> spellings_amid_hexadecimal(std::string_view literal) {
    const auto is_zeroed = [&](std::size_t start) {
        const auto end = end_of_hex_digits(literal, start);
        return ends_word_at(literal, end) &&
               std::ranges::any_of(literal.substr(start, end - start), is_letter);
    };
    std::vector<std::string> spellings;
    for (std::size_t at = 2; at < literal.size(); ++at) {
        if (literal[at - 1] == 'x' && is_digit(literal[at - 2]) && is_zeroed(at)) {
            literal = literal.substr(0, at);
            spellings.emplace_back(literal);
        }
    }
    if (const std::size_t start = literal.starts_with('x') ? 1 : 0; is_zeroed(start)) {
        const auto length = end_of_hex_digits(literal, start) - start;
        spellings.emplace_back(literal).replace(start, length, length, '0');
    }
    return spellings;
}

} // namespace runhealth
