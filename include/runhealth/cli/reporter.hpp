#pragma once

#include "runhealth/cli/console.hpp"
#include "runhealth/cli/library.hpp"
#include "runhealth/job/job_scanner.hpp"
#include "runhealth/job/scheduler.hpp"

#include <functional>

namespace runhealth {

/// Takes jobs from their files to their reports: the scan, the scheduler's word, side evidence, analysis.
class Reporter {
public:
    using Deliver = std::function<void(std::vector<Report>)>;

    Reporter(const Options& options, const Library& library) : m_options(&options), m_library(&library) {}

    /// The jobs that `paths` and the options choose.
    std::vector<JobFiles> choose(const std::vector<std::string>& paths);

    /// Delivers the reports in order, a batch at a time. Slurm is asked once for each batch.
    void report_on(const std::vector<JobFiles>& jobs, const Deliver& deliver);

    /// Completes a run that was scanned elsewhere. Throws `FileError` if there is nothing to report on.
    Report finish(Run run, const Territory& territory);

    [[nodiscard]] ScanPlan plan(unsigned threads) const;

    /// Whether some input could not be read. Each was named on standard error.
    [[nodiscard]] bool missed_input() const { return m_missed_input; }
    void miss(const std::string& reason);

private:
    void narrow(std::vector<JobFiles>& jobs) const;
    std::vector<JobRecord> ask_scheduler(const std::set<std::string>& job_ids);
    Report complete(Run run, const Territory& territory, const std::vector<JobRecord>& records,
                    unsigned threads);

    const Options* m_options;
    const Library* m_library;
    SchedulerClient m_scheduler;
    DiagFinder m_diag_finder;
    bool m_missed_input = false;
};

} // namespace runhealth
