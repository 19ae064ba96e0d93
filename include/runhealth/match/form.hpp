#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace runhealth {

/// Replaces `form` with `text`, in which each digit has become a zero, and so has each letter of a
/// hexadecimal number such as `0x7f3a`.
void write_form(std::string_view text, std::string& form);

/// Whether a zero of `form` may stand for a letter. Any pattern may tell those from digits.
bool may_hide_letters(std::string_view form);

/// What a form may hold instead of `literal`, where that begins within a hexadecimal number or runs into one.
std::vector<std::string> spellings_amid_hexadecimal(std::string_view literal);

} // namespace runhealth
