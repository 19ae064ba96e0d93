#include "runhealth/report/html/html.hpp"

#include "runhealth/base/embedded.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/report/export/exports.hpp"
#include "runhealth/report/markup.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {

Html::Html(std::string_view text) : m_markup(escape_markup(text)) {}

Html Html::tag(std::string_view name, Attributes attributes, const Html& content) {
    Html element;
    element.m_markup = fmt::format("<{}", name);
    for (const auto& [key, value] : attributes) {
        element.m_markup += value.empty() ? "" : fmt::format(" {}=\"{}\"", key, escape_markup(value));
    }
    element.m_markup += fmt::format(">{}</{}>", content.m_markup, name);
    return element;
}

Html section(std::string_view title, const Html& content) {
    return content.empty() ? Html() : tag("section", tag("h2", title) + content);
}

Html table(const std::vector<std::string>& headings, const std::vector<Html>& rows, const std::string& id) {
    Html head;
    for (const auto& heading : headings) {
        head += Html::tag("th", {{"scope", "col"}}, heading);
    }
    Html body;
    for (const Html& row : rows) {
        body += tag("tr", row);
    }
    return rows.empty()
               ? Html()
               : tag("div", "scroll",
                     Html::tag("table", {{"id", id}}, tag("thead", tag("tr", head)) + tag("tbody", body)));
}

Html badge(Level level, std::string_view word) {
    return tag("span", fmt::format("badge {}", name_of(level)), word);
}

Html bar(double share) {
    return tag(
        "span", "bar",
        Html::tag("i", {{"style", fmt::format("width:{:.1f}%", std::clamp(share, 0.0, 1.0) * 100)}}, ""));
}

Html line_chart(const std::vector<std::pair<double, double>>& points, const std::string& label) {
    double low = 0;
    double high = 0;
    for (const auto& [across, value] : points) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    std::string line;
    std::string values;
    for (const auto& [across, value] : points) {
        line += fmt::format("{:.2f},{:.1f} ", across * 1000,
                            high > low ? 97 - 92 * (value - low) / (high - low) : 50);
        values += format_number(value) + " ";
    }
    const auto description = fmt::format("{}: from {} to {}", label, format_number(points.front().second),
                                         format_number(points.back().second));
    return tag("div", "sheet",
               Html::tag("svg",
                         {{"viewBox", "0 0 1000 100"},
                          {"preserveAspectRatio", "none"},
                          {"role", "img"},
                          {"aria-label", description}},
                         Html::tag("polyline", {{"points", line}, {"data-values", values}}, ""))) +
           tag("span", "scale top", format_number(high)) + tag("span", "scale bottom", format_number(low));
}

std::string document(std::string_view title, const Html& body, std::string_view owner) {
    return fmt::format(fmt::runtime(embedded("page.html")), fmt::arg("owner", owner),
                       fmt::arg("title", escape_markup(title)), fmt::arg("style", embedded("page.css")),
                       fmt::arg("body", body.markup()), fmt::arg("script", embedded("page.js")));
}

} // namespace runhealth
