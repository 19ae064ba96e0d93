#include "runhealth/report/export/exports.hpp"
#include "runhealth/report/wording.hpp"

namespace runhealth {
namespace {

constexpr std::array k_grid_stats{"nodes", "wall_seconds", "progress_last",          "seconds_per_step",
                                  "sypd",  "goodput",      "longest_silence_seconds"};

} // namespace

std::vector<Grid::Cell> runs_grid_row(const Report& report) {
    const auto time = [](const std::optional<Time>& at) {
        return at ? Grid::Cell{format_iso(*at)} : Grid::Cell{};
    };
    const auto& cause = report.cause;
    std::vector<Grid::Cell> row{report.log,
                                Grid::cell(report.job_id),
                                Grid::cell(report.job_name),
                                time(report.started),
                                time(report.ended),
                                std::string(name_of(report.status)),
                                std::string(name_of(report.grade)),
                                std::string(cause ? name_of(cause->kind) : ""),
                                std::string(cause ? name_of(cause->action) : ""),
                                report.suspects.ranks.ranges(),
                                compress_hosts(report.suspects.nodes),
                                compress_hosts(report.suspects.exclude),
                                headline_of(report)};
    for (const char* stat : k_grid_stats) {
        row.push_back(Grid::cell(report.stat(stat)));
    }
    return row;
}

Grid runs_grid(const std::vector<Report>& reports) {
    Grid grid{{"log", "job_id", "job_name", "started", "ended", "status", "grade", "cause", "action",
               "suspect_ranks", "suspect_nodes", "exclude", "summary"}};
    grid.columns.insert(grid.columns.end(), k_grid_stats.begin(), k_grid_stats.end());
    for (const Report& report : reports) {
        grid.rows.push_back(runs_grid_row(report));
    }
    return grid;
}

} // namespace runhealth
