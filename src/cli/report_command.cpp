#include "runhealth/base/error.hpp"
#include "runhealth/checks/overview.hpp"
#include "runhealth/cli/commands.hpp"
#include "runhealth/cli/reporter.hpp"
#include "runhealth/report/html/site.hpp"

#include <unistd.h>

#include <thread>

namespace runhealth {
namespace {

void publish(const std::vector<Report>& reports, const Options& options) {
    print_reports(reports, options);
    if (!options.output_directory.empty()) {
        write_site(options.output_directory, reports, summarise(reports));
    }
}

/// Reports again and again until the job is over, and returns the last grade.
Level watch(const JobFiles& job, Reporter& reporter, const Options& options) {
    JobScanner scanner(job, reporter.plan(options.threads));
    const bool redraws = options.format == Format::text && isatty(STDOUT_FILENO) != 0;
    std::optional<std::uint64_t> lines_before;
    bool has_grown = false;
    while (true) {
        Run run = scanner.scan();
        std::uint64_t lines = 0;
        for (const Stream& stream : run.last().streams) {
            lines += stream.last_line;
        }
        const bool is_still = lines == std::exchange(lines_before, lines);
        run.has_grown = has_grown = has_grown || (!is_still && run.modified > plus_seconds(run.read_at, -60));
        if (lines > 0 || !options.no_slurm) {
            try {
                const Report report = reporter.finish(std::move(run), scanner.territory());
                print(redraws ? "\x1b[H\x1b[2J" : "");
                publish({report}, options);
                const bool is_settled = report.status == Status::success || report.status == Status::failed;
                if (report.scheduler ? report.ended && is_settled : is_settled && is_still) {
                    return report.grade;
                }
            } catch (const FileError&) {
                // A requeued job empties its log; anything else will not mend itself.
                if (lines > 0) {
                    throw;
                }
            }
        }
        std::this_thread::sleep_for(std::chrono::duration<double>(options.watch_seconds.value_or(0)));
    }
}

} // namespace

int report_command(const Options& options) {
    auto paths = options.arguments;
    if (paths.empty() && options.job_ids.empty()) {
        if (isatty(STDIN_FILENO) != 0) {
            throw UsageError("name a log, as in: runhealth slurm-4100.out; see --help");
        }
        paths.emplace_back("-");
    }
    const Library library(options);
    Reporter reporter(options, library);
    const auto jobs = reporter.choose(paths);

    Level grade = Level::ok;
    std::size_t count = 0;
    if (options.watch_seconds && !jobs.empty()) {
        if (jobs.size() > 1 || jobs.front().log == "-") {
            throw UsageError(
                "--watch follows one log file; choose it by name, with --job-id or with --last 1");
        }
        grade = watch(jobs.front(), reporter, options);
        ++count;
    } else {
        // These need no other report, so an archive of any size takes little memory.
        const bool streams = options.output_directory.empty() &&
                             (options.format == Format::json || options.format == Format::elasticsearch);
        const bool is_overview = options.output_directory.empty() && options.format == Format::text &&
                                 !options.verbose && options.command == Options::Subcommand::report;
        std::vector<Report> kept;
        reporter.report_on(jobs, [&](std::vector<Report> batch) {
            for (Report& report : batch) {
                grade = std::max(grade, report.grade);
                // The first may turn out to be the only one, which is shown in full.
                if (count++ > 0 && is_overview) {
                    report = brief_of(report);
                }
            }
            streams ? print_reports(batch, options)
                    : static_cast<void>(std::ranges::move(batch, std::back_inserter(kept)));
        });
        if (!kept.empty()) {
            publish(kept, options);
        }
    }
    if (count == 0 && !reporter.missed_input()) {
        reporter.miss("no log fits the options that choose them");
    }
    return reporter.missed_input()                        ? k_unreadable
           : options.fail_on && grade >= *options.fail_on ? k_grade_reached
                                                          : k_reported;
}

} // namespace runhealth
