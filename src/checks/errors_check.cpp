#include "runhealth/base/text.hpp"
#include "runhealth/checks/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {

void check_errors(const Run& run, Report& report) {
    constexpr std::size_t k_each_end = 15;
    constexpr std::size_t k_most_frequent = 20;
    constexpr std::size_t k_described = 3;
    const Attempt& attempt = run.last();
    report.errors.lines = attempt.error_lines;
    report.stats["error_lines"] = static_cast<double>(attempt.error_lines);
    if (attempt.errors.empty()) {
        report.checks.push_back({"errors", "Errors", Level::ok, "None"});
        return;
    }

    std::vector<const ErrorShape*> by_count;
    by_count.reserve(attempt.errors.size());
    for (const ErrorShape& error : attempt.errors) {
        by_count.push_back(&error);
    }
    std::ranges::stable_sort(by_count, std::greater{}, &ErrorShape::count);
    by_count.resize(std::min(by_count.size(), k_most_frequent));
    std::uint64_t described = 0;
    for (std::size_t index = 0; index < attempt.errors.size(); ++index) {
        const ErrorShape& error = attempt.errors[index];
        described += error.count;
        if (index < k_each_end || index + k_each_end >= attempt.errors.size() ||
            std::ranges::find(by_count, &error) != by_count.end()) {
            report.errors.shapes.push_back({error.first, error.count, error.ranks});
        }
    }

    const bool is_flood = static_cast<double>(attempt.error_lines) >= run.settings.threshold("group_warn");
    Check check{"errors", "Errors", is_flood && !report.cause ? Level::warn : Level::info,
                fmt::format("{} of {}{}{}", counted(attempt.error_lines, "line"),
                            described < attempt.error_lines ? "over " : "",
                            counted(attempt.errors.size(), "shape"),
                            report.status == Status::success ? ", all survived" : "")};
    for (std::size_t index = 0; index < std::min(by_count.size(), k_described); ++index) {
        const ErrorShape& error = *by_count[index];
        check.details.push_back(fmt::format("{}x{}: {}", format_number(static_cast<double>(error.count)),
                                            error.ranks.empty() ? "" : " from " + error.ranks.phrase(),
                                            shorten(error.first.text, 140)));
        check.evidence.push_back(error.first);
    }
    report.checks.push_back(std::move(check));
}

} // namespace runhealth
