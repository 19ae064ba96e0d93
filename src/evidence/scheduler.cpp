#include "runhealth/evidence/scheduler.hpp"

#include "runhealth/input/job_files.hpp"
#include "runhealth/input/stamp.hpp"
#include "runhealth/input/subprocess.hpp"
#include "runhealth/model/text.hpp"

#include <algorithm>
#include <cmath>

namespace runhealth {
namespace {

constexpr double k_patience_seconds = 10;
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

std::string value_after(std::string_view text, std::string_view key) {
    const auto at = text.find(key);
    return at == std::string_view::npos
               ? ""
               : std::string(trim(split(text.substr(at + key.size()), '\n').front()));
}

} // namespace

bool is_job_id(std::string_view text) {
    const auto cut = text.find_first_of("_+");
    return parse_index(text.substr(0, cut)) &&
           (cut == std::string_view::npos || parse_index(text.substr(cut + 1))) && !contains(text, " ");
}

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

std::string SchedulerClient::ask(const std::vector<std::string>& arguments) {
    if (!m_problem.empty()) {
        return "";
    }
    auto answer =
        capture({arguments, {"TZ=UTC", "SLURM_TIME_FORMAT=standard", "SACCT_FORMAT="}}, k_patience_seconds);
    if (answer.end == Captured::End::timed_out) {
        m_problem = arguments.front() + " did not answer within " + format_duration(k_patience_seconds) +
                    ", so the scheduler's word is missing; --no-slurm skips it";
    }
    return answer.end == Captured::End::succeeded ? std::move(answer.output) : "";
}

std::vector<JobRecord> SchedulerClient::look_up(const std::set<std::string>& job_ids) {
    std::vector<std::string> ids;
    std::ranges::copy_if(job_ids, std::back_inserter(ids), is_job_id);
    if (ids.empty()) {
        return {};
    }
    auto records = parse_accounting(
        ask({"sacct", "--jobs=" + join(ids, ","), "--duplicates", "--parsable2", "--noconvert",
             "--format=JobID,JobIDRaw,State,ExitCode,Submit,Start,End,Timelimit,MaxRSS,NodeList,JobName"}));
    // Accounting may lag or be switched off; the controller knows what is in the queue now.
    const auto queue = ask({"squeue", "--noheader", "--array", "--states=all", "--jobs=" + join(ids, ","),
                            "--format=%i|%A|%T|%V|%S|%e|%l|%N|%r|%j"});
    for (auto& live : parse_accounting(
             "JobID|JobIDRaw|State|Submit|Start|End|Timelimit|NodeList|Reason|JobName\n" + queue)) {
        Accounting& now = live.accounting;
        constexpr std::array k_alive{"RUNNING", "SUSPENDED", "CONFIGURING", "COMPLETING",
                                     "STOPPED", "SIGNALING", "STAGE_OUT"};
        const bool is_alive = now.is_queued() || std::ranges::find(k_alive, now.state) != k_alive.end();
        // For these, squeue's times are forecasts.
        now.ended = is_alive ? std::nullopt : now.ended;
        now.started = now.is_queued() ? std::nullopt : now.started;
        const auto recorded = std::ranges::find_if(records, [&](const JobRecord& record) {
            return record.id == live.id && record.accounting.submitted == now.submitted;
        });
        if (recorded == records.end()) {
            records.push_back(std::move(live));
        } else if (!recorded->accounting.ended) {
            now.steps = std::move(recorded->accounting.steps);
            recorded->accounting = std::move(now);
        }
    }
    return records;
}

std::optional<std::filesystem::path> SchedulerClient::log_of(const std::string& job_id) {
    if (const auto path = value_after(ask({"scontrol", "show", "job", job_id}), " StdOut="); !path.empty()) {
        return path;
    }
    // The controller soon forgets a job. Accounting keeps its directory, where the log's name shows its id.
    const auto directory = value_after("\n" + ask({"sacct", "--jobs=" + job_id, "--allocations", "--noheader",
                                                   "--parsable2", "--format=WorkDir"}),
                                       "\n");
    for (const auto& job : fs::is_directory(directory) ? jobs_in(directory, "") : std::vector<JobFiles>{}) {
        if (parse_log_name(job.log.filename().string()).id == job_id) {
            return job.log;
        }
    }
    return std::nullopt;
}

} // namespace runhealth
