#include "runhealth/base/text.hpp"
#include "runhealth/input/stamp.hpp"

#include <date/date.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace runhealth {
namespace {

struct Token {
    std::string_view go;
    std::string_view conversion;
};

// Longer tokens come before those that they start with. A blank matches any run of blanks, or none.
constexpr std::array<Token, 29> k_tokens{{
    {"January", "%b"}, {"Monday", "%a"}, {"Z07:00", "%Ez"}, {"-07:00", "%Ez"}, {"Z0700", "%z"},
    {"-0700", "%z"},   {"2006", "%Y"},   {"Jan", "%b"},     {"Mon", "%a"},     {"MST", "%Z"},
    {"Z07", "%z"},     {"-07", "%z"},    {"002", "%j"},     {"__2", " %j"},    {"PM", "%p"},
    {"pm", "%p"},      {"15", "%H"},     {"01", "%m"},      {"02", "%d"},      {"_2", " %d"},
    {"03", "%I"},      {"04", "%M"},     {"05", "%S"},      {"06", "%y"},      {"1", "%m"},
    {"2", "%d"},       {"3", "%I"},      {"4", "%M"},       {"5", "%S"},
}};

std::string to_format(std::string_view layout) {
    std::string format;
    while (!layout.empty()) {
        // The 2 of `_2006` belongs to the year.
        const auto* token = std::ranges::find_if(k_tokens, [&](const Token& candidate) {
            return layout.starts_with(candidate.go) && !layout.starts_with("_2006");
        });
        if (token == k_tokens.end()) {
            format += layout.front() == '%' ? "%%" : layout.substr(0, 1);
            layout.remove_prefix(1);
            continue;
        }
        format += token->conversion;
        layout.remove_prefix(token->go.size());
        if (token->conversion == "%S" && layout.size() > 1 && contains(".,", layout.substr(0, 1)) &&
            contains("09", layout.substr(1, 1))) {
            layout.remove_prefix(std::min(layout.size(), layout.find_first_not_of("09", 1)));
        }
    }
    return format;
}

} // namespace

Stamp parse_go_stamp(std::string_view text, std::string_view layout) {
    auto format = to_format(layout);
    std::string respelt(trim(text));
    const bool zoned = contains(format, "%z") || contains(format, "%Ez");
    if (zoned && respelt.ends_with('Z')) {
        respelt.replace(respelt.size() - 1, 1, contains(format, "%Ez") ? "+00:00" : "+0000");
    }
    // Go takes a fraction of any length after the seconds, with a point or a comma; `date` needs it apart.
    Millis fraction{0};
    if (const auto colon = respelt.find(':'); colon != std::string::npos) {
        const auto mark = respelt.find_first_not_of("0123456789:", colon);
        if (mark != std::string::npos && contains(".,", respelt.substr(mark, 1)) &&
            is_digit(respelt[mark + 1])) {
            const auto length =
                std::min(respelt.find_first_not_of("0123456789", mark + 1), respelt.size()) - mark;
            fraction = Millis{std::stoi((respelt.substr(mark + 1, length - 1) + "00").substr(0, 3))};
            respelt.erase(mark, length);
        }
    }
    const bool has_year = contains(format, "%Y") || contains(format, "%y");
    std::istringstream stream(has_year ? respelt : "2000 " + respelt);
    date::sys_seconds time;
    date::from_stream(stream, (has_year ? format : "%Y " + format).c_str(), time);
    return stream.fail() ? Stamp{} : Stamp{time + fraction, Stamp::Layout::iso_blank, zoned, has_year};
}

} // namespace runhealth
