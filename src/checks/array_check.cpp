#include "runhealth/checks/job_checks.hpp"
#include "runhealth/findings/overview.hpp"
#include "runhealth/measures/efficiency.hpp"
#include "runhealth/measures/pace.hpp"

#include <fmt/format.h>

namespace runhealth {
namespace {

/// The median of fewer says little.
constexpr std::size_t k_fewest_siblings = 3;
constexpr double k_sibling_factor = 3;
/// Each failed task would repeat a longer list, so it then names only itself.
constexpr std::size_t k_longest_shared_list = 2000;

struct Resource {
    const char* stat;
    const char* verb;
    /// A smaller difference is noise, whatever its factor.
    double least_excess;
    std::string (*format)(double);
};

void flag_outliers(std::span<Report> tasks, const Resource& resource) {
    // A task that failed may have stopped at once.
    std::vector<double> values;
    for (const Report& task : tasks) {
        if (const auto value = task.stat(resource.stat);
            value && task.status != Status::failed && task.ended) {
            values.push_back(*value);
        }
    }
    if (values.size() < k_fewest_siblings) {
        return;
    }
    const double usual = median(values);
    for (Report& task : tasks) {
        const double value = task.stat(resource.stat).value_or(0);
        if (value < usual * k_sibling_factor || value < usual + resource.least_excess) {
            continue;
        }
        if (task.checks.back().key != "siblings") {
            task.checks.push_back({"siblings", "Siblings"});
        }
        note(task.checks.back(), Level::warn,
             fmt::format("{} {}, far more than the {} that is usual in its array", resource.verb,
                         resource.format(value), resource.format(usual)));
        task.grade = std::max(task.grade, Level::warn);
    }
}

} // namespace

void check_array(std::span<Report> tasks) {
    flag_outliers(tasks, {"wall_seconds", "ran for", 10, format_duration});
    flag_outliers(tasks, {"max_rss_bytes", "used", 100 * 1024 * 1024, format_memory});

    std::vector<int> failed;
    for (const Report& task : tasks) {
        if (task.status == Status::failed) {
            failed.push_back(task_of(task).value_or(0));
        }
    }
    const auto list = task_ranges(failed);
    for (Report& task : tasks) {
        if (task.status == Status::failed && task.cause) {
            task.cause->resubmit.push_back("--array=" + (list.size() > k_longest_shared_list
                                                             ? std::to_string(task_of(task).value_or(0))
                                                             : list));
        }
    }
}

} // namespace runhealth
