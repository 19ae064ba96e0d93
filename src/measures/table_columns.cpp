#include "runhealth/measures/table_columns.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>
#include <cmath>

namespace runhealth {

std::vector<const Table*> tables_for(const Run& run, const std::string& setting,
                                     std::string_view usual_name) {
    std::vector<const Table*> tables;
    for (const Table& table : run.last().tables) {
        const bool is_a_repeat = !tables.empty() && tables.back()->title.line == table.title.line &&
                                 tables.back()->title.file == table.title.file;
        if (!is_a_repeat && (table.name == usual_name || run.settings.lists(setting, table.name))) {
            tables.push_back(&table);
        }
    }
    return tables;
}

std::optional<double> cell_of(const Settings& settings, const std::string& setting,
                              const std::string& meaning, const Table& table, const TableRow& row) {
    auto candidates = settings.list(setting + "." + meaning);
    candidates.insert(candidates.begin(), meaning);
    const auto in_lower_case = [](const std::string& heading) { return lower(heading); };
    for (const auto& candidate : candidates) {
        const auto named = std::ranges::find(table.columns, lower(candidate), in_lower_case);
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
