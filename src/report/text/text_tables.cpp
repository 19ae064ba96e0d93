#include "runhealth/base/text.hpp"
#include "runhealth/report/text/text.hpp"
#include "runhealth/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

std::string text_of(const Grid::Cell& cell) {
    if (const auto* number = std::get_if<double>(&cell)) {
        return format_number(*number);
    }
    const auto* text = std::get_if<std::string>(&cell);
    return text == nullptr || text->empty() ? "-" : *text;
}

void draw(Page& page, const Grid& grid) {
    std::vector<std::size_t> widths;
    for (std::size_t column = 0; column < grid.columns.size(); ++column) {
        widths.push_back(width_of(grid.columns[column]) + 2);
        for (const auto& row : grid.rows) {
            widths.back() = std::max(widths.back(), width_of(text_of(row[column])) + 2);
        }
        page.put(grid.columns[column], Ink::bold, widths.back());
    }
    page.end_line();
    for (const auto& row : grid.rows) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            const auto text = text_of(row[column]);
            const auto status = enum_named<Status>(text);
            page.put(text, status ? ink_of(*status) : Ink::plain, widths[column]);
        }
        page.clip(text_of(row.back()));
    }
}

std::vector<Grid::Cell> row_of(const std::vector<const Report*>& tasks) {
    const auto badness = [](const Report* task) { return std::pair{level_of(task->status), task->grade}; };
    const Report& worst = *std::ranges::max(tasks, {}, badness);
    std::string name = shorten(worst.name, 40);
    std::string cause(worst.cause ? name_of(worst.cause->kind) : "");
    if (tasks.size() > 1) {
        const auto id = worst.job_id.value_or("");
        name = fmt::format("array {} ({})", id.substr(0, id.find('_')), counted(tasks.size(), "task"));
        RankSet failed;
        for (const Report* task : tasks) {
            failed.insert(task->cause
                              ? parse_index(task->job_id.value_or("").substr(id.find('_') + 1)).value_or(-1)
                              : -1);
        }
        cause += failed.empty() ? "" : " in " + shorten(failed.ranges(), 16);
    }
    return {name,           std::string(name_of(worst.status)),
            cause,          duration_of(worst, "wall_seconds"),
            rate_of(worst), duration_of(worst, "longest_silence_seconds")};
}

} // namespace

std::string text_grid(const Grid& grid, Terminal terminal) {
    Page page(terminal);
    draw(page, grid);
    return page.take();
}

std::string text_overview(const Overview& overview, Terminal terminal) {
    constexpr std::size_t k_nodes_shown = 10;
    Page page(terminal);
    Grid runs{{"run", "status", "cause", "wall time", "rate", "longest silence"}};
    std::ranges::transform(overview.lines, std::back_inserter(runs.rows), row_of);
    draw(page, runs);

    Grid causes{{"cause", "failures", "node-hours lost"}};
    for (const CauseTally& tally : overview.causes) {
        causes.rows.push_back({std::string(name_of(tally.kind)), static_cast<double>(tally.runs),
                               Grid::cell(tally.node_hours)});
    }
    Grid nodes{{"recurring node", "faults", "hardware faults", "jobs"}};
    for (const NodeTally& tally : overview.nodes) {
        if ((tally.faults > 1 || tally.hardware_faults > 0) && nodes.rows.size() < k_nodes_shown) {
            nodes.rows.push_back({tally.node, static_cast<double>(tally.faults),
                                  static_cast<double>(tally.hardware_faults),
                                  static_cast<double>(tally.jobs)});
        }
    }
    for (const Grid* grid : {&causes, &nodes}) {
        if (!grid->rows.empty()) {
            draw(page.end_line(), *grid);
        }
    }
    if (!overview.exclude.empty()) {
        page.end_line().put("Submit with: ", Ink::bold).put(exclude_option(overview.exclude)).end_line();
    }
    return page.take();
}

} // namespace runhealth
