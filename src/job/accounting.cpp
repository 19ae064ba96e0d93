#include "runhealth/base/text.hpp"
#include "runhealth/input/stamp.hpp"
#include "runhealth/job/scheduler.hpp"

#include <algorithm>
#include <cmath>

namespace runhealth {
namespace {

constexpr std::size_t k_step_limit_per_job = 1000;

class Row {
public:
    Row(const std::vector<std::string_view>& header, std::string_view line)
        : m_header(&header), m_cells(split(line, '|')), m_line(line) {}

    [[nodiscard]] bool is_whole() const { return m_cells.size() >= m_header->size(); }

    /// Values are not escaped, so the last column takes the rest of the line.
    std::string_view operator[](std::string_view name) const {
        const auto place = static_cast<std::size_t>(std::ranges::find(*m_header, name) - m_header->begin());
        if (place + 1 == m_header->size()) {
            return m_line.substr(static_cast<std::size_t>(m_cells[place].data() - m_line.data()));
        }
        return place < m_header->size() ? m_cells[place] : std::string_view{};
    }

    [[nodiscard]] std::optional<Time> time(std::string_view name) const {
        const Stamp stamp = parse_stamp((*this)[name]);
        return stamp ? std::optional{stamp.written} : std::nullopt;
    }

private:
    const std::vector<std::string_view>* m_header;
    std::vector<std::string_view> m_cells;
    std::string_view m_line;
};

std::optional<double> parse_bytes(std::string_view text) {
    const auto power = text.empty() ? 0 : std::string_view("KMGTP").find(text.back()) + 1;
    const auto value = parse_number(text.substr(0, text.size() - (power == 0 ? 0 : 1)));
    return value ? std::optional{*value * std::pow(1024.0, static_cast<double>(power))} : std::nullopt;
}

bool fits(const Accounting& record, const Run& run) {
    using namespace std::chrono_literals;
    const auto written = run.last().ended ? run.last().ended : run.modified;
    if (!written) {
        return true;
    }
    // A requeued job is submitted anew at about the time of its last line.
    const bool is_later_job = record.submitted && *record.submitted > *written + 10min &&
                              (run.last().streams.front().lines_after_last_stamp == 0 || !run.modified ||
                               *record.submitted > *run.modified + 10min);
    const bool is_earlier_job = record.ended && *record.ended + 1h < *written;
    return !is_later_job && !is_earlier_job;
}

} // namespace

std::vector<JobRecord> parse_accounting(std::string_view text) {
    const auto lines = split(text, '\n');
    const auto header = split(trim(lines.front()), '|');
    std::vector<JobRecord> records;
    for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
        const Row row(header, trim(*line));
        if (!row.is_whole() || row["JobID"].empty() || !is_digit(row["JobID"].front())) {
            continue;
        }
        const std::string id(row["JobID"]);
        const std::string state(row["State"].substr(0, row["State"].find_first_of(" +")));
        const std::string exit_code(row["ExitCode"]);
        if (const auto dot = id.find('.'); dot == std::string::npos) {
            const auto nodes = row["NodeList"].starts_with("None") ? "" : row["NodeList"];
            records.push_back({id,
                               std::string(row["JobIDRaw"]),
                               {state, exit_code, std::string(row["JobName"]), std::string(nodes),
                                std::string(row["Reason"]), row.time("Submit"), row.time("Start"),
                                row.time("End"), parse_time_limit(row["Timelimit"])}});
        } else if (!records.empty() && records.back().id == id.substr(0, dot) &&
                   records.back().accounting.steps.size() < k_step_limit_per_job) {
            records.back().accounting.steps.push_back(
                {id, std::string(row["JobName"]), state, exit_code, parse_bytes(row["MaxRSS"])});
        }
    }
    return records;
}

std::optional<Accounting> record_for(const Run& run, const std::vector<JobRecord>& records) {
    const auto id = run.job_id();
    for (auto record = records.rbegin(); !id.empty() && record != records.rend(); ++record) {
        if ((record->id == id || record->raw_id == id) && fits(record->accounting, run)) {
            return record->accounting;
        }
    }
    return std::nullopt;
}

} // namespace runhealth
