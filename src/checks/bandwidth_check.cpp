#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {

void check_bandwidth(const Run& run, Report& report) {
    const auto& all = run.last().series;
    const auto series = std::ranges::find_if(all, [](const Series& any) { return !any.bandwidth.empty(); });
    if (series == all.end()) {
        return;
    }
    std::vector<BandwidthRow> rows;
    for (const auto& [bytes, sum] : series->bandwidth) {
        const auto count = static_cast<double>(sum.count);
        rows.push_back({bytes, sum.algorithm / count, sum.bus / count, sum.count});
    }
    const BandwidthRow peak = std::ranges::max(rows, {}, &BandwidthRow::bus_gbps);
    report.stats["peak_bus_gbps"] = peak.bus_gbps;
    report.stats["peak_algorithm_gbps"] =
        std::ranges::max(rows, {}, &BandwidthRow::algorithm_gbps).algorithm_gbps;

    Check check{"bandwidth", "Bandwidth"};
    note(check, Level::ok,
         fmt::format("The bus bandwidth peaks at {:.2f} GB/s, with messages of {} bytes", peak.bus_gbps,
                     format_number(peak.bytes)));
    if (const auto wrong = std::ranges::find(series->values, "wrong", &ValueSummary::name);
        wrong != series->values.end() && wrong->sum > 0) {
        note(check, Level::fail, format_number(wrong->sum) + " values came out wrong");
    }
    report.bandwidth = std::move(rows);
    report.checks.push_back(std::move(check));
}

} // namespace runhealth
