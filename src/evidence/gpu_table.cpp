#include "runhealth/evidence/gpu_table.hpp"

#include "runhealth/base/text.hpp"

#include <date/date.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

namespace runhealth {
namespace {

constexpr auto k_nowhere = std::string_view::npos;

} // namespace

GpuTable::GpuTable(const RuleSet& rules, std::optional<Interval> job, std::optional<Zone> zone)
    : m_rules(&rules), m_job(job), m_clock(job ? job->to : now(), zone) {}

void GpuTable::split_row(std::string_view line, char separator) {
    m_cells.clear();
    const char* at = line.data();
    const char* const end = at + line.size();
    for (bool more = true; more; ++at) {
        while (at != end && *at == ' ') {
            ++at;
        }
        const bool quoted = at != end && *at == '"';
        const char* const start = quoted ? at + 1 : at;
        const char* const stop = std::find(start, end, quoted ? '"' : separator);
        m_cells.push_back(trim({start, stop}));
        at = quoted ? std::find(stop, end, separator) : stop;
        if (at == end) {
            more = false;
            --at;
        }
    }
}

GpuTable::Row GpuTable::read(std::string_view line) {
    if (has_header()) {
        split_row(line, m_separator);
        // The first cells of a sample are a time and a device, or at any rate end in a digit.
        const auto first = std::ranges::find_if_not(m_cells, &std::string_view::empty);
        if (first != m_cells.end() && m_cells.size() >= m_width &&
            (std::ranges::any_of(*first, is_digit) || number(GpuColumn::index) ||
             number(GpuColumn::memory))) {
            return Row::sample;
        }
    }
    return read_header(line) ? Row::header : Row::other;
}

bool GpuTable::read_header(std::string_view line) {
    const char separator = std::ranges::max(
        std::string_view(",;\t|"), {}, [&](char candidate) { return std::ranges::count(line, candidate); });
    split_row(line, separator);
    auto places = m_places;
    std::size_t width = 0;
    std::size_t found = 0;
    for (std::size_t column = 0; column < places.size(); ++column) {
        const auto word = std::string("gpu_column_") + names(GpuColumn{}).at(column);
        const auto cell = std::ranges::find_if(m_cells, [&](auto text) { return m_rules->says(word, text); });
        places[column] = cell == m_cells.end() ? k_nowhere : static_cast<std::size_t>(cell - m_cells.begin());
        found += cell == m_cells.end() ? 0 : 1;
        if (cell != m_cells.end()) {
            width = std::max(width, places[column] + 1);
        }
    }
    if (found < 2) {
        return false;
    }
    m_places = places;
    m_width = width;
    m_separator = separator;
    m_mib_per_unit = contains(lower(cell(GpuColumn::memory)), "(b)") ? 1.0 / (1024 * 1024) : 1;
    return true;
}

std::optional<double> GpuTable::number(GpuColumn column) const {
    auto text = cell(column);
    std::string respelt;
    if (text.empty()) {
        return std::nullopt;
    }
    if (const auto comma = text.find(','); comma != k_nowhere) {
        // No reading has three decimals, so `71,234` has a thousands separator and `612,40` a decimal comma.
        const bool is_grouped =
            std::min(text.find_first_not_of("0123456789", comma + 1), text.size()) == comma + 4;
        respelt = std::string(text).replace(comma, 1, is_grouped ? "" : ".");
        text = respelt;
    }
    double value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{} ||
        !(std::fabs(value) < 1e15)) {
        return std::nullopt;
    }
    return column == GpuColumn::memory ? value * m_mib_per_unit : value;
}

std::optional<Time> GpuTable::time() {
    auto text = cell(GpuColumn::time);
    const auto whole = text;
    const Stamp stamp = take_stamp(text);
    if (stamp && !text.ends_with('M')) {
        return m_clock.place(stamp);
    }
    return whole.empty() ? std::nullopt : spreadsheet_time(whole);
}

std::optional<Time> GpuTable::spreadsheet_time(std::string_view text) {
    std::vector<Time> readings;
    if (const auto days = number(GpuColumn::time); days && *days > 40'000 && *days < 70'000) {
        readings.push_back(plus_seconds(date::sys_days{date::year{1899} / 12 / 30}, *days * 86400));
    }
    // Dates that differ only in their separators, and times with and without seconds, are read alike.
    std::string plain(text);
    const auto colon = std::min(plain.find(':'), plain.size());
    std::replace_if(
        plain.begin(), plain.begin() + static_cast<std::ptrdiff_t>(colon),
        [](char c) {
            return contains("/.-,T", {&c, 1});
        },
        ' ');
    std::ranges::replace(plain, ',', '.');
    const bool has_seconds = std::ranges::count(plain, ':') > 1;
    const auto of_day = std::string(text.ends_with('M') ? " %I:%M" : " %H:%M") + (has_seconds ? ":%S" : "") +
                        (text.ends_with('M') ? " %p" : "");
    for (const char* layout :
         {"%d %m %Y", "%m %d %Y", "%Y %m %d", "%d %m %y", "%m %d %y", "%d %b %Y", "%d %b %y", "%b %d %Y"}) {
        std::istringstream stream(plain);
        Time written;
        date::from_stream(stream, (layout + of_day).c_str(), written);
        if (!stream.fail() && written > Time{}) {
            readings.push_back(written);
        }
    }
    if (readings.empty() || !m_job) {
        return std::nullopt;
    }
    const Time nearest =
        std::ranges::min(readings, {}, [&](Time time) { return std::chrono::abs(time - m_job->from); });
    return m_clock.place({nearest, Stamp::Layout::iso_blank});
}

} // namespace runhealth
