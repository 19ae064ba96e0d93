#include "runhealth/report/markup.hpp"
#include "runhealth/base/text.hpp"

#include <fmt/format.h>

namespace runhealth {

std::string escape_markup(std::string_view text) {
    std::string safe;
    for (const char c : printable(text)) {
        safe += contains("&<>\"'", {&c, 1}) ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return safe;
}

} // namespace runhealth
