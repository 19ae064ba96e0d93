#include "runhealth/measures/table_columns.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace runhealth {

std::optional<double> cell_of(const Settings& settings, const std::string& setting,
                              const std::string& meaning, const Table& table, const TableRow& row) {
    auto candidates = settings.list(setting + "." + meaning);
    candidates.insert(candidates.begin(), meaning);
    for (const auto& candidate : candidates) {
        const auto named = std::ranges::find(table.columns, candidate);
        const auto place = named != table.columns.end()
                               ? static_cast<std::size_t>(named - table.columns.begin())
                               : static_cast<std::size_t>(parse_index(candidate).value_or(-1));
        if (place < row.cells.size() && std::isfinite(row.cells[place])) {
            return row.cells[place];
        }
    }
    return std::nullopt;
}

} // namespace runhealth
