#include "runhealth/job/scheduler.hpp"

#include "runhealth/base/subprocess.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/job/job_files.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr double k_patience_seconds = 10;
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
