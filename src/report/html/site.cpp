#include "runhealth/report/html/site.hpp"

#include "runhealth/base/descriptor.hpp"
#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/findings/report_json.hpp"
#include "runhealth/report/html/html.hpp"
#include "runhealth/report/wording.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace runhealth {
namespace {

namespace fs = std::filesystem;

// Each file says near its start that runhealth wrote it, and for what. Only such a file is ever replaced.
constexpr std::string_view k_index_mark = "written by runhealth: index";
constexpr std::string_view k_summary_mark = R"("generator":"runhealth")";

bool may_write(const fs::path& path, std::string_view mark) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file) {
        return errno == ENOENT;
    }
    std::array<char, 128> head{};
    return read(file.get(), head.data(), head.size()) > 0 && contains({head.data(), head.size()}, mark);
}

void replace(const fs::path& path, std::string_view content) {
    std::string draft =
        path.parent_path() / fmt::format(".runhealth-{}-{}", getpid(), now().time_since_epoch().count());
    const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file || !write_all(file.get(), content) || rename(draft.c_str(), path.c_str()) != 0) {
        const auto reason = with_errno(path.string());
        if (file) {
            unlink(draft.c_str());
        }
        throw FileError(reason);
    }
}

std::string write_page(const fs::path& directory, const Report& report) {
    const auto key =
        fmt::format("{:012x}", std::hash<std::string>{}(fs::absolute(report.log).lexically_normal()) >> 16U);
    const auto mark = "written by runhealth: " + key;
    std::string stem = report.log == "-" ? "stdin" : report.name.substr(0, 120);
    std::ranges::replace_if(
        stem, [](char c) { return !is_letter(c) && !is_digit(c) && c != '-' && c != '.'; }, '_');
    for (const auto& name : {stem + ".html", fmt::format("{}-{}.html", stem, key)}) {
        if (name != "index.html" && may_write(directory / name, mark)) {
            replace(directory / name, document(fmt::format("{} {}", name_of(report.status), title_of(report)),
                                               run_page(report), mark));
            return name;
        }
    }
    throw FileError((directory / stem).string() + ".html: not written by runhealth, so it is left alone");
}

} // namespace

void write_site(const fs::path& directory, const std::vector<Report>& reports, const Overview& overview) {
    if (std::error_code error; !fs::create_directories(directory, error) && error) {
        throw FileError(directory.string() + ": " + error.message());
    }
    for (const auto& [name, mark] :
         {std::pair{"index.html", k_index_mark}, {"summary.json", k_summary_mark}}) {
        if (!may_write(directory / name, mark)) {
            throw FileError((directory / name).string() +
                            ": not written by runhealth, so it is left alone; choose another directory");
        }
    }
    std::vector<std::string> pages;
    std::vector<std::string> runs;
    for (const Report& report : reports) {
        pages.push_back(write_page(directory, report));
        runs.push_back(fmt::format(R"({{"page":"{}",{})", pages.back(), to_json(report).substr(1)));
    }
    replace(directory / "index.html",
            document("runhealth", index_page(reports, pages, overview), k_index_mark));
    replace(directory / "summary.json",
            fmt::format("{{\"schema_version\":{},{},\"grade\":\"{}\",\"runs\":[\n{}\n]}}\n", k_schema_version,
                        k_summary_mark, name_of(overview.grade), join(runs, ",\n")));
}

} // namespace runhealth
