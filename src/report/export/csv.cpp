#include "runhealth/base/text.hpp"
#include "runhealth/report/export/exports.hpp"

#include <fmt/format.h>

namespace runhealth {
namespace {

std::string csv_cell(const Grid::Cell& cell) {
    if (const auto* number = std::get_if<double>(&cell)) {
        return fmt::format("{:.12g}", *number);
    }
    const auto* given = std::get_if<std::string>(&cell);
    std::string text;
    // A spreadsheet set to semicolons starts a new cell after one, quoted or not.
    bool starts_cell = true;
    for (const char c : given == nullptr ? "" : printable(*given)) {
        text += starts_cell && contains("=+-@", {&c, 1}) ? "'" : "";
        text += c == '"' ? "\"\"" : std::string{c};
        starts_cell = c == ';' || (starts_cell && (c == ' ' || c == '"'));
    }
    return text.find_first_of("\",; ") == std::string::npos ? text : "\"" + text + "\"";
}

} // namespace

std::string csv_grid(const Grid& grid) {
    std::string text;
    const auto add_row = [&](const auto& cells) {
        for (const auto& cell : cells) {
            text += csv_cell(cell) + (&cell == &cells.back() ? "\r\n" : ",");
        }
    };
    add_row(grid.columns);
    for (const auto& row : grid.rows) {
        add_row(row);
    }
    return text;
}

} // namespace runhealth
