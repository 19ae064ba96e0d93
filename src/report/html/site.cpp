#include "runhealth/report/html/site.hpp"

#include "runhealth/base/descriptor.hpp"
#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/findings/identity.hpp"
#include "runhealth/findings/report_json.hpp"
#include "runhealth/report/html/pages.hpp"
#include "runhealth/report/html/site_file.hpp"
#include "runhealth/report/wording.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <fstream>

namespace runhealth {
namespace {

namespace fs = std::filesystem;

// Each file says near its start that runhealth wrote it, and for what. Only such a file is ever replaced.
constexpr std::string_view k_page_mark = "written by runhealth: ";
constexpr std::string_view k_index_mark = "written by runhealth: index";
/// Opens each run's line in the summary.
constexpr std::string_view k_page_key = R"({"page":")";

bool suits_a_page_name(char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '.' || c == '_';
}

void require_ours(const fs::path& path, std::string_view mark) {
    if (!may_write(path, mark)) {
        throw FileError(path.string() +
                        ": not written by runhealth, so it is left alone; choose another directory");
    }
}

void make_site_directory(const fs::path& directory) {
    if (std::error_code error; !fs::create_directories(directory, error) && error) {
        throw FileError(directory.string() + ": " + error.message());
    }
}

/// The runs that have a page in a directory. Its summary is the record of them.
class Site {
public:
    explicit Site(fs::path directory) : m_directory(std::move(directory)) {
        require_ours(m_directory / "index.html", k_index_mark);
        require_ours(m_directory / "summary.json", k_summary_mark);
        std::ifstream summary(m_directory / "summary.json");
        for (std::string line; std::getline(summary, line);) {
            if (line.starts_with(k_page_key)) {
                recall(line.substr(0, line.rfind('}') + 1));
            }
        }
    }

    void add(const Report& report) {
        const auto index = find(report).value_or(m_runs.size());
        const auto page = index < m_runs.size() ? m_pages[index] : new_page_name(report, stable_id(report));
        write_page(page, report, nullptr, audience_of({&report, 1}, m_directory));
        put(index, page, fmt::format(R"({}{}",{})", k_page_key, page, to_json(report).substr(1)), report);
    }

    [[nodiscard]] const std::vector<Report>& briefs() const { return m_briefs; }

    /// On the page of each of its runs, unless that would show one run to those who may only see another.
    void show_chain(const Chain& chain) const {
        std::set<std::string> logs;
        for (const Segment& segment : chain.segments) {
            logs.insert(chain.folder + segment.file);
        }
        std::map<std::size_t, Audience> members;
        for (std::size_t index = 0; index < m_briefs.size(); ++index) {
            if (m_briefs[index].job_name == chain.name && logs.contains(m_briefs[index].log)) {
                members[index].narrow_to(m_directory / m_pages[index]);
            }
        }
        const bool have_one_audience = std::ranges::all_of(
            members, [&](const auto& member) { return member.second == members.begin()->second; });
        for (const auto& [index, audience] : members) {
            write_page(m_pages[index], report_from_json(m_runs[index]), have_one_audience ? &chain : nullptr,
                       audience);
        }
    }

    void write_index(const Overview& overview) const {
        Audience audience;
        for (const auto& page : m_pages) {
            audience.narrow_to(m_directory / page);
        }
        const auto sheets = index_pages(m_briefs, m_pages, overview);
        for (std::size_t number = 0; number < sheets.size(); ++number) {
            require_ours(m_directory / index_name(number), k_index_mark);
            replace_file(
                m_directory / index_name(number),
                document(overview.title.empty() ? "runhealth" : overview.title, sheets[number], k_index_mark),
                audience);
        }
        replace_file(m_directory / "summary.json",
                     summary_json(m_runs, overview.grade, overview.lineage.chains), audience);
    }

private:
    void write_page(const std::string& page, const Report& report, const Chain* chain,
                    const Audience& audience) const {
        require_ours(m_directory / page, k_page_mark);
        const auto title = fmt::format("{} {}", name_of(report.status), title_of(report));
        replace_file(m_directory / page,
                     document(title, run_page(report, chain), std::string(k_page_mark) + stable_id(report)),
                     audience);
    }

    /// Deleting its page takes a run off the site.
    void recall(const std::string& run) {
        const auto page = run.substr(k_page_key.size(), run.find('"', k_page_key.size()) - k_page_key.size());
        if (std::error_code error;
            std::ranges::all_of(page, suits_a_page_name) && fs::is_regular_file(m_directory / page, error)) {
            try {
                put(m_runs.size(), page, run, report_from_json(run));
            } catch (const FileError& damage) {
                throw FileError((m_directory / "summary.json").string() + ": " + damage.what());
            }
        }
    }

    void put(std::size_t index, const std::string& page, std::string run, const Report& report) {
        if (index == m_runs.size()) {
            m_runs.emplace_back();
            m_briefs.emplace_back();
            m_pages.push_back(page);
            m_names.insert(page);
        }
        m_runs[index] = std::move(run);
        m_briefs[index] = brief_of(report);
        for (const auto clue : clues_of(report)) {
            m_by_clue[clue].push_back(index);
        }
    }

    [[nodiscard]] std::optional<std::size_t> find(const Report& report) const {
        for (const auto clue : clues_of(report)) {
            const auto found = m_by_clue.find(clue);
            const auto count = found == m_by_clue.end() ? 0 : found->second.size();
            for (std::size_t back = 1; back <= std::min(count, k_candidates_per_clue); ++back) {
                const auto index = found->second[count - back];
                if (is_same_run(report_from_json(m_runs[index]), report)) {
                    return index;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string new_page_name(const Report& report, const std::string& id) const {
        std::string stem = report.log == "-" ? "stdin" : report.name.substr(0, 120);
        std::ranges::replace_if(stem, std::not_fn(suits_a_page_name), '_');
        const auto is_free = [&](const std::string& name) {
            return !m_names.contains(name) && may_write(m_directory / name, std::string(k_page_mark) + id);
        };
        std::string name = stem + (stem == "index" || stem.starts_with("index-") ? ".run.html" : ".html");
        for (auto mark = stable_hash(id + report.log) >> 32U; !is_free(name); ++mark) {
            name = fmt::format("{}-{:08x}.html", stem, mark);
        }
        return name;
    }

    fs::path m_directory;
    /// These three by run: its line of the summary, its brief report and the name of its page.
    std::vector<std::string> m_runs;
    std::vector<Report> m_briefs;
    std::vector<std::string> m_pages;
    std::set<std::string> m_names;
    std::map<std::int64_t, std::vector<std::size_t>> m_by_clue;
};

} // namespace

void write_markdown(const fs::path& directory, const std::vector<Report>& reports, const std::string& text) {
    constexpr std::string_view k_mark = "<!-- written by runhealth -->";
    make_site_directory(directory);
    require_ours(directory / "report.md", k_mark);
    replace_file(directory / "report.md", fmt::format("{}\n\n{}", k_mark, text),
                 audience_of(reports, directory));
}

void write_site(const fs::path& directory, const std::vector<Report>& reports, const Summarise& summarise) {
    make_site_directory(directory);
    // Jobs that end together take turns, or one would write an index without the other's run.
    const Descriptor lock(open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock) {
        throw FileError(with_errno(directory.string()));
    }
    flock(lock.get(), LOCK_EX);

    Site site(directory);
    for (const Report& report : reports) {
        site.add(report);
    }
    const Overview overview = summarise(site.briefs());
    for (const Chain& chain : overview.lineage.chains) {
        site.show_chain(chain);
    }
    site.write_index(overview);
}

} // namespace runhealth
