#include "runhealth/job/job_files.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <set>

namespace runhealth {
namespace {

constexpr std::size_t k_rank_file_limit = 16384;

bool fits(const std::string& name, const std::string& glob) {
    return fnmatch(glob.c_str(), name.c_str(), FNM_PERIOD) == 0;
}

bool looks_like_log(const std::string& name) {
    const std::string plain(without_compression(name));
    constexpr std::array k_globs{"*.out", "*.log", "*.o", "*.o[0-9]*", "*.err", "*.e", "*.e[0-9]*"};
    return std::ranges::any_of(k_globs, [&](const char* glob) { return fits(plain, glob); });
}

/// `NCCL_DEBUG_FILE=nccl.%h.%p`, with or without `.log`.
bool is_nccl_debug_file(const std::string& name) {
    return fits(name, "nccl*[._-]*[._-][0-9]*[0-9]") || fits(name, "nccl*.*.[0-9]*[0-9].log");
}

std::string name_of(const fs::directory_entry& entry) {
    return entry.path().filename();
}

/// The `<local rank>/std{out,err}.log` files of the latest `attempt_<n>` in one node's directory.
void add_torchrun_files(const fs::path& node, std::vector<Companion>& files) {
    std::map<int, fs::path> attempts;
    for (const auto& entry : entries_of(node)) {
        const auto name = name_of(entry);
        if (const auto number = name.starts_with("attempt_") ? parse_index(name.substr(8)) : std::nullopt) {
            attempts[*number] = entry.path();
        }
    }
    for (const auto& worker :
         attempts.empty() ? std::vector<fs::directory_entry>{} : entries_of(attempts.rbegin()->second)) {
        for (const char* name : {"stdout.log", "stderr.log"}) {
            if (std::error_code error; fs::file_size(worker.path() / name, error) > 0 && !error) {
                files.push_back({worker.path() / name, parse_index(name_of(worker))});
            }
        }
    }
}

std::vector<Companion> rank_files(const fs::path& directory,
                                  const std::vector<fs::directory_entry>& entries) {
    std::vector<Companion> files;
    std::size_t nodes = 0;
    for (const auto& entry : entries) {
        const auto name = name_of(entry);
        const auto found = files.size();
        if (fits(name, "rsl.error.[0-9]*")) {
            files.push_back({entry.path(), parse_index(entry.path().extension().string().substr(1))});
        } else if (std::error_code error; entry.is_directory(error) && !name.starts_with("diag.")) {
            add_torchrun_files(entry.path(), files);
            nodes += files.size() > found ? 1 : 0;
        } else if (is_nccl_debug_file(lower(name))) {
            files.push_back({entry.path()});
        } else if (looks_like_log(name)) {
            return {};
        }
    }
    add_torchrun_files(directory, files);
    if (nodes > 1) {
        // The path shows only the rank within a node.
        std::ranges::for_each(files, [](Companion& file) { file.rank.reset(); });
    }
    if (files.size() > k_rank_file_limit) {
        throw FileError(directory.string() + ": more than " + counted(k_rank_file_limit, "per-rank file"));
    }
    return files;
}

} // namespace

JobFiles job_at(const fs::path& log) {
    JobFiles job{log};
    if (const auto name = stderr_name(log.filename().string())) {
        if (std::error_code error; fs::exists(log.parent_path() / *name, error)) {
            job.companions.push_back({log.parent_path() / *name});
        }
    }
    return job;
}

std::vector<JobFiles> jobs_in(const fs::path& directory, const std::string& glob) {
    if (std::error_code error; (fs::directory_iterator(directory, error), error)) {
        throw FileError(directory.string() + ": " + error.message());
    }
    const auto entries = entries_of(directory);
    if (auto files = glob.empty() ? rank_files(directory, entries) : std::vector<Companion>{};
        !files.empty()) {
        return {{files.front().path, directory, files.front().rank, {files.begin() + 1, files.end()}, true}};
    }
    std::set<std::string> names;
    std::set<std::string> twins;
    for (const auto& entry : entries) {
        if (std::error_code error; entry.is_regular_file(error)) {
            names.insert(name_of(entry));
            twins.insert(stderr_name(name_of(entry)).value_or(""));
        }
    }
    std::vector<JobFiles> jobs;
    for (const auto& name : names) {
        if (!twins.contains(name) && (glob.empty() ? looks_like_log(name) : fits(name, glob))) {
            auto& job = jobs.emplace_back(JobFiles{.log = directory / name, .listed = true});
            if (const auto twin = stderr_name(name); twin && names.contains(*twin)) {
                job.companions.push_back({directory / *twin});
            }
        }
    }
    return jobs;
}

std::optional<fs::path> DiagFinder::find(const fs::path& log, const std::string& stated_name,
                                         const std::vector<std::string>& job_ids) {
    const auto directory = log.parent_path();
    if (std::error_code error; stated_name.starts_with("diag.") && !contains(stated_name, "/") &&
                               fs::is_directory(directory / stated_name, error)) {
        return directory / stated_name;
    }
    const std::scoped_lock lock(m_mutex);
    const auto [listing, is_new] = m_by_directory.try_emplace(directory);
    if (is_new) {
        for (const auto& entry : entries_of(directory.empty() ? "." : directory)) {
            if (const auto name = name_of(entry); name.starts_with("diag.")) {
                listing->second[name.substr(name.rfind('.') + 1)] = directory / name;
            }
        }
    }
    for (const auto& id : job_ids) {
        if (const auto found = listing->second.find(id); !id.empty() && found != listing->second.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

} // namespace runhealth
