#include "runhealth/report/text/comparison_text.hpp"

#include "runhealth/report/comparison_tables.hpp"
#include "runhealth/report/text/overview_text.hpp"

#include <fmt/format.h>

namespace runhealth {
namespace {

void draw_exhibit(Page& page, const Exhibit& exhibit, std::size_t most_rows) {
    page.end_line().wrap(exhibit.title, Ink::bold);
    const auto shown = std::min(exhibit.rows.size(), most_rows);
    if (shown > 0) {
        draw_table(page, exhibit.columns, shown, [&](std::size_t index) { return exhibit.rows[index]; });
    }
    if (shown < exhibit.rows.size()) {
        page.wrap(fmt::format("and {} more, which -v shows", exhibit.rows.size() - shown), Ink::faint);
    }
    for (const auto& note : exhibit.notes) {
        // One without a table may be a command, which must stay on one line.
        exhibit.columns.empty() ? page.put(note).end_line() : page.wrap(note);
    }
}

} // namespace

void draw_baseline(Page& page, const Baseline& baseline, const Report& report, bool verbose) {
    constexpr std::size_t k_rows_at_a_glance = 12;
    for (const Exhibit& exhibit : exhibits_of(baseline, report)) {
        draw_exhibit(page, exhibit, verbose ? exhibit.rows.size() : k_rows_at_a_glance);
    }
}

void draw_lineage(Page& page, const Lineage& lineage) {
    for (const Exhibit& exhibit : exhibits_of(lineage)) {
        draw_exhibit(page, exhibit, exhibit.rows.size());
    }
}

} // namespace runhealth
