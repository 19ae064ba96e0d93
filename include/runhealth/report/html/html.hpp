#pragma once

#include "runhealth/findings/overview.hpp"

namespace runhealth {

/// Markup. Text gets in only by being escaped, so a log's words cannot become tags.
class Html {
public:
    using Attributes = std::initializer_list<std::pair<std::string_view, std::string>>;

    Html() = default;
    Html(std::string_view text);                                    // NOLINT(google-explicit-constructor)
    Html(const std::string& text) : Html(std::string_view(text)) {} // NOLINT(google-explicit-constructor)
    Html(const char* text) : Html(std::string_view(text)) {}        // NOLINT(google-explicit-constructor)

    static Html tag(std::string_view name, Attributes attributes, const Html& content);

    Html& operator+=(const Html& more) {
        m_markup += more.m_markup;
        return *this;
    }
    friend Html operator+(Html first, const Html& second) { return first += second; }

    [[nodiscard]] bool empty() const { return m_markup.empty(); }
    [[nodiscard]] const std::string& markup() const { return m_markup; }

private:
    std::string m_markup;
};

inline Html tag(std::string_view name, const Html& content) {
    return Html::tag(name, {}, content);
}
inline Html tag(std::string_view name, std::string classes, const Html& content) {
    return Html::tag(name, {{"class", std::move(classes)}}, content);
}

/// Nothing if there is no content.
Html section(std::string_view title, const Html& content);
/// Nothing if there are no rows. Each row is a run of `td` elements.
Html table(const std::vector<std::string>& headings, const std::vector<Html>& rows,
           const std::string& id = "");
/// A word with a symbol and a colour for its level.
Html badge(Level level, std::string_view word);
/// A horizontal bar, `share` of the full width long.
Html bar(double share);

/// A line through `points` (0 to 1 across, the value up), with the top of its scale written in.
Html line_chart(const std::vector<std::pair<double, double>>& points, const std::string& label);

/// A whole document with the style and the script in it. `owner` goes into its second line.
std::string document(std::string_view title, const Html& body, std::string_view owner);

/// Everything that happened, on one time axis.
Html timeline_of(const Report& report);
Html run_page(const Report& report);
/// `pages` holds each report's file name.
Html index_page(const std::vector<Report>& reports, const std::vector<std::string>& pages,
                const Overview& overview);

} // namespace runhealth
