#pragma once

#include "runhealth/findings/overview.hpp"

// Formats for other programs. In each, a log's text stays text.
namespace runhealth {

std::string markdown_report(const Report& report);
std::string junit_document(const std::vector<Report>& reports);
/// For node_exporter's textfile collector.
std::string prometheus_text(const std::vector<Report>& reports);
/// An action line and a document line for `POST /_bulk`.
std::string elasticsearch_lines(const Report& report, const std::string& id);
/// For `POST /loki/api/v1/push`. Entries are dated `now`, since Loki refuses those over a week old or an hour
/// behind their stream.
std::string loki_body(const std::vector<Report>& reports, const std::vector<std::string>& ids, Time now);

/// A row for each run.
Grid runs_grid(const std::vector<Report>& reports);
std::vector<Grid::Cell> runs_grid_row(const Report& report);
/// No cell can become a formula.
std::string csv_grid(const Grid& grid);
/// An object for each row, one to a line.
std::string json_grid(const Grid& grid);

} // namespace runhealth
