#include "runhealth/report/export/exports.hpp"
#include "runhealth/report/wording.hpp"

namespace runhealth {

Grid runs_grid(const std::vector<Report>& reports) {
    constexpr std::array k_stats{"nodes", "wall_seconds", "progress_last",          "seconds_per_step",
                                 "sypd",  "goodput",      "longest_silence_seconds"};
    Grid grid{{"log", "job_id", "job_name", "started", "ended", "status", "grade", "cause", "action",
               "suspect_ranks", "suspect_nodes", "exclude", "summary"}};
    grid.columns.insert(grid.columns.end(), k_stats.begin(), k_stats.end());
    const auto time = [](const std::optional<Time>& at) {
        return at ? Grid::Cell{format_iso(*at)} : Grid::Cell{};
    };
    for (const Report& report : reports) {
        const auto& cause = report.cause;
        auto& row = grid.rows.emplace_back(std::vector<Grid::Cell>{
            report.log, Grid::cell(report.job_id), Grid::cell(report.job_name), time(report.started),
            time(report.ended), std::string(name_of(report.status)), std::string(name_of(report.grade)),
            std::string(cause ? name_of(cause->kind) : ""), std::string(cause ? name_of(cause->action) : ""),
            report.suspects.ranks.ranges(), compress_hosts(report.suspects.nodes),
            compress_hosts(report.suspects.exclude), headline_of(report)});
        for (const char* stat : k_stats) {
            row.push_back(Grid::cell(report.stat(stat)));
        }
    }
    return grid;
}

} // namespace runhealth
