#pragma once

#include "runhealth/facts/run.hpp"

namespace runhealth {

/// Those that the setting lists or that are called `usual_name`. One that has several names comes once.
std::vector<const Table*> tables_for(const Run& run, const std::string& setting,
                                     std::string_view usual_name = {});

/// The cell of `row` that means `meaning`. The setting `<setting>.<meaning>` gives the column's heading or
/// its place from 0; otherwise the column itself is named so.
std::optional<double> cell_of(const Settings& settings, const std::string& setting,
                              const std::string& meaning, const Table& table, const TableRow& row);

} // namespace runhealth
