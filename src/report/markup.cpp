#include "runhealth/report/markup.hpp"
#include "runhealth/base/text.hpp"

#include <fmt/format.h>

namespace runhealth {

std::string escape_markup(std::string_view text) {
    std::string safe;
    for (const char c : printable(text)) {
        if (c == '&' || c == '<' || c == '>' || c == '"' || c == '\'') {
            safe += fmt::format("&#{};", static_cast<int>(c));
        } else {
            safe += c;
        }
    }
    return safe;
}

std::vector<TextPiece> code_spans(std::string_view text) {
    std::vector<TextPiece> pieces;
    while (true) {
        const auto opening = text.find('`');
        const auto closing = opening == std::string_view::npos ? opening : text.find('`', opening + 1);
        if (closing == std::string_view::npos || closing == opening + 1) {
            pieces.push_back({text});
            return pieces;
        }
        pieces.push_back({text.substr(0, opening)});
        pieces.push_back({text.substr(opening + 1, closing - opening - 1), true});
        text.remove_prefix(closing + 1);
    }
}

} // namespace runhealth
