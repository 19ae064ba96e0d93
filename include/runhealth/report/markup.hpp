#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace runhealth {

/// Safe in XML and HTML, as text and as a quoted attribute.
std::string escape_markup(std::string_view text);

struct TextPiece {
    std::string_view text;
    bool is_code = false;
};

/// Splits `text` where pairs of backticks enclose code. A lone backtick stays in the text.
std::vector<TextPiece> code_spans(std::string_view text);

} // namespace runhealth
