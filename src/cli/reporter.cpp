#include "runhealth/cli/reporter.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/parallel.hpp"
#include "runhealth/checks/checks.hpp"
#include "runhealth/evidence/diag_directory.hpp"
#include "runhealth/job/masking.hpp"
#include "runhealth/measures/job_shape.hpp"

#include <sys/stat.h>

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_batch_size = 256;

Time written_at(const JobFiles& job) {
    struct stat status {};
    return stat(job.log.c_str(), &status) == 0 ? Time{std::chrono::seconds{status.st_mtim.tv_sec}} +
                                                     Millis{status.st_mtim.tv_nsec / 1'000'000}
                                               : now();
}

bool is_one_of(const std::vector<std::string>& wanted, const std::string& id) {
    return std::ranges::any_of(
        wanted, [&](const std::string& one) { return id == one || id.starts_with(one + "_"); });
}

/// One job on its way through a batch.
struct Passage {
    std::optional<Run> run;
    Territory territory;
    std::optional<Report> report;
    std::string failure;

    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const FileError& error) {
            failure = error.what();
        }
    }
};

} // namespace

void Reporter::miss(const std::string& reason) {
    complain(reason);
    m_missed_input = true;
}

ScanPlan Reporter::plan(unsigned threads) const {
    return {&m_library->matcher(), threads, m_options->watch_seconds.has_value(),
            !m_options->stderr_file.empty()};
}

std::vector<JobFiles> Reporter::choose(const std::vector<std::string>& paths) {
    std::vector<JobFiles> jobs;
    for (const auto& id : paths.empty() ? m_options->job_ids : std::vector<std::string>{}) {
        const auto log = m_options->no_slurm ? std::nullopt : m_scheduler.log_of(id);
        auto found = log ? std::vector{job_at(*log)} : jobs_in(".", m_options->glob);
        std::erase_if(found, [&](const JobFiles& job) {
            return !log && !is_one_of({id}, parse_log_name(job.log.filename().string()).id);
        });
        if (found.empty()) {
            miss("job " + id + ": Slurm does not know its log, and none here has that id in its name");
        }
        for (auto& job : found) {
            job.listed = true;
            job.job_id = log ? id : "";
            jobs.push_back(std::move(job));
        }
    }
    for (const auto& path : paths) {
        try {
            std::error_code error;
            const auto found =
                fs::is_directory(path, error) ? jobs_in(path, m_options->glob) : std::vector{job_at(path)};
            jobs.insert(jobs.end(), found.begin(), found.end());
            if (found.empty()) {
                miss(path + ": holds no logs; --glob chooses them by name");
            }
        } catch (const FileError& error) {
            miss(error.what());
        }
    }
    narrow(jobs);
    if (!m_options->stderr_file.empty() || !m_options->diag_directory.empty()) {
        if (jobs.size() > 1) {
            throw UsageError("--stderr and --diag belong to one job, and there are " +
                             counted(jobs.size(), "log"));
        }
        if (std::error_code error;
            !m_options->diag_directory.empty() && !fs::is_directory(m_options->diag_directory, error)) {
            miss(m_options->diag_directory.string() + ": no such directory");
        }
        if (!jobs.empty() && !m_options->stderr_file.empty()) {
            jobs.front().companions = {{m_options->stderr_file}};
        }
    }
    return jobs;
}

void Reporter::narrow(std::vector<JobFiles>& jobs) const {
    // `*.out *.err` names each job twice.
    std::set<fs::path> taken;
    for (const JobFiles& job : jobs) {
        for (const Companion& companion : job.companions) {
            taken.insert(companion.path);
        }
    }
    std::erase_if(jobs, [&](const JobFiles& job) {
        const auto id = m_options->job_ids.empty() || !job.job_id.empty()
                            ? ""
                            : parse_log_name(job.log.filename().string()).id;
        return !taken.insert(job.log).second || (!id.empty() && !is_one_of(m_options->job_ids, id)) ||
               (m_options->since && written_at(job) < *m_options->since);
    });
    if (m_options->last && jobs.size() > *m_options->last) {
        std::multimap<Time, JobFiles> by_time;
        for (JobFiles& job : jobs) {
            by_time.emplace(written_at(job), job);
        }
        jobs.clear();
        for (auto job = std::prev(by_time.end(), static_cast<std::ptrdiff_t>(*m_options->last));
             job != by_time.end(); ++job) {
            jobs.push_back(job->second);
        }
    }
}

std::vector<JobRecord> Reporter::ask_scheduler(const std::set<std::string>& job_ids) {
    return m_options->no_slurm ? std::vector<JobRecord>{} : m_scheduler.look_up(job_ids);
}

void Reporter::report_on(const std::vector<JobFiles>& jobs, const Deliver& deliver) {
    // Threads go to the jobs if there are many, and else to the chunks of each.
    const bool are_many = jobs.size() >= std::size_t{2} * m_options->threads;
    const unsigned across = are_many ? m_options->threads : 1;
    const unsigned within = are_many ? 1 : m_options->threads;
    ProgressBar bar;
    for (std::size_t first = 0; first < jobs.size(); first += k_batch_size) {
        std::vector<Passage> batch(std::min(k_batch_size, jobs.size() - first));
        parallel_for(batch.size(), across, [&](std::size_t index) {
            ScanPlan scan_plan = plan(within);
            if (!are_many) {
                scan_plan.on_progress = [&](auto done, auto whole) { bar.show(done, whole); };
            }
            JobScanner scanner(jobs[first + index], scan_plan);
            batch[index].attempt([&] { batch[index].run = scanner.scan(); });
            batch[index].territory = scanner.territory();
        });
        std::set<std::string> job_ids;
        for (Passage& passage : batch) {
            const auto id = passage.run ? passage.run->job_id() : "";
            if (passage.run && !m_options->job_ids.empty() && !is_one_of(m_options->job_ids, id) &&
                !is_one_of(m_options->job_ids, passage.run->named_job_id)) {
                passage.run.reset();
            }
            job_ids.insert(id);
        }
        const auto records = ask_scheduler(job_ids);
        parallel_for(batch.size(), across, [&](std::size_t index) {
            if (Passage& passage = batch[index]; passage.run) {
                passage.attempt([&] {
                    passage.report = complete(std::move(*passage.run), passage.territory, records, within);
                });
            }
        });
        bar.erase();
        std::vector<Report> reports;
        for (Passage& passage : batch) {
            if (passage.report) {
                reports.push_back(std::move(*passage.report));
            } else if (!passage.failure.empty()) {
                miss(passage.failure);
            }
        }
        deliver(std::move(reports));
        bar.show(first + batch.size(), jobs.size());
    }
}

Report Reporter::finish(Run run, const Territory& territory) {
    const auto records = ask_scheduler({run.job_id()});
    return complete(std::move(run), territory, records, m_options->threads);
}

Report Reporter::complete(Run run, const Territory& territory, const std::vector<JobRecord>& records,
                          unsigned threads) {
    run.accounting = record_for(run, records);
    const bool is_empty =
        std::ranges::all_of(run.last().streams,
                            [](const Stream& stream) { return stream.output_lines == 0; }) &&
        run.attempts.size() == 1 && run.script.empty() && run.last().faults.empty();
    if (is_empty && !run.accounting) {
        throw FileError(run.log +
                        (run.modified || run.log == "-" ? ": the log is empty" : ": there is no such log"));
    }
    if (!m_scheduler.problem().empty()) {
        run.problems.push_back(m_scheduler.problem());
    }
    if (m_options->stall_seconds) {
        run.settings.thresholds["fixed_stall_seconds"] = *m_options->stall_seconds;
    }

    const auto& given = m_options->diag_directory;
    const auto diag = !given.empty()   ? given
                      : run.log == "-" ? std::nullopt
                                       : m_diag_finder.find(run.log, run.text("diag_name"),
                                                            {run.text("job_id"), run.job_id()});
    if (diag) {
        const SideContext context{&m_library->matcher(), job_times(run),
                                  run.text("job_id").empty() ? run.job_id() : run.text("job_id")};
        read_diag_directory(run, *diag, given.empty() ? territory : territory_of(given), context, threads);
    }
    Report report = analyse(run);
    mask_secrets(report, m_library->rules());
    return report;
}

} // namespace runhealth
