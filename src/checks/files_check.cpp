#include "runhealth/base/text.hpp"
#include "runhealth/checks/job_checks.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_files_named = 4;

std::string list_of_files(const std::vector<std::string>& paths, std::string_view log) {
    const auto folder = log.substr(0, log.rfind('/') + 1);
    std::vector<std::string> names;
    for (const auto& path : paths) {
        if (names.size() == k_files_named) {
            return join(names, ", ") + " and " + counted(paths.size() - k_files_named, "other file");
        }
        names.push_back(path.substr(path.starts_with(folder) ? folder.size() : 0));
    }
    return join(names, ", ");
}

} // namespace

void check_files(const Run& run, Report& report) {
    Check check{"files", "Files"};
    if (run.lacks_text) {
        note(check, Level::warn, "not all that the job printed was read, so a failure may have gone unseen");
    }
    const bool is_explained =
        report.status == Status::success || (report.cause && report.cause->confidence == Confidence::high);
    std::vector<std::string> offered;
    bool offers_errors = false;
    for (const JobFile& file : run.offered_files) {
        if (file.role == FileRole::standard_error || !is_explained) {
            offered.push_back(file.path);
            offers_errors = offers_errors || file.role == FileRole::standard_error;
        }
    }
    if (!offered.empty()) {
        note(check, Level::info,
             list_of_files(offered, run.log) + " may hold this job's " +
                 (offers_errors ? "standard error" : "output") + "; if so, add it with --with FILE");
    }
    if (run.files.size() > 1) {
        std::vector<std::string> paths;
        std::ranges::transform(run.files, std::back_inserter(paths), &JobFile::path);
        note(check, Level::ok, "read " + list_of_files(paths, run.log));
    }
    if (!check.headline.empty()) {
        report.checks.push_back(std::move(check));
    }
}

} // namespace runhealth
