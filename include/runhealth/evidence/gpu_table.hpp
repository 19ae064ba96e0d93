#pragma once

#include "runhealth/input/clock.hpp"
#include "runhealth/profile/rule_set.hpp"

namespace runhealth {

/// The `gpu` profile knows each column's headings as `gpu_column_<name>`.
enum class GpuColumn : std::uint8_t {
    time,
    index,
    uuid,
    bus,
    utilization,
    memory,
    power,
    temperature,
    reasons,
    hardware_slowdown,
    thermal_slowdown,
    ecc,
    remap_failure
};
constexpr auto names(GpuColumn /*tag*/) {
    return std::array{"time",
                      "index",
                      "uuid",
                      "bus",
                      "utilization",
                      "memory",
                      "power",
                      "temperature",
                      "reasons",
                      "hardware_slowdown",
                      "thermal_slowdown",
                      "ecc",
                      "remap_failure"};
}

/// Splits the rows of a GPU monitor's CSV into cells, and finds columns by their headings.
class GpuTable {
public:
    enum class Row : std::uint8_t { header, sample, other };

    /// `job` settles whether `03/04/2026` is in March or in April.
    GpuTable(const RuleSet& rules, std::optional<Interval> job, std::optional<Zone> zone);

    /// Makes `line` the present row. It must outlive the calls about it.
    Row read(std::string_view line);

    [[nodiscard]] bool has_header() const { return m_width > 0; }
    [[nodiscard]] bool has(GpuColumn column) const { return place_of(column) < m_width; }
    /// Empty if there is no such column.
    [[nodiscard]] std::string_view cell(GpuColumn column) const {
        return has(column) ? m_cells[place_of(column)] : std::string_view{};
    }
    /// Without its unit; memory in MiB. `[N/A]` and its like are no number.
    [[nodiscard]] std::optional<double> number(GpuColumn column) const;
    std::optional<Time> time();

private:
    [[nodiscard]] std::size_t place_of(GpuColumn column) const {
        return m_places[static_cast<std::size_t>(column)];
    }
    void split_row(std::string_view line, char separator);
    bool read_header(std::string_view line);
    std::optional<Time> spreadsheet_time(std::string_view text);

    const RuleSet* m_rules;
    std::optional<Interval> m_job;
    Clock m_clock;
    char m_separator = ',';
    std::size_t m_width = 0;
    double m_mib_per_unit = 1;
    std::array<std::size_t, names(GpuColumn{}).size()> m_places{};
    std::vector<std::string_view> m_cells;
};

} // namespace runhealth
