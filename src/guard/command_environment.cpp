#include "runhealth/guard/command_environment.hpp"

#include "runhealth/base/subprocess.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/guard/job_processes.hpp"

#include <algorithm>

namespace runhealth {
namespace {

bool is_set(std::string_view name) {
    return std::getenv(std::string(name).c_str()) !=
           nullptr; // NOLINT(concurrency-mt-unsafe): nothing sets one
}

/// What makes C's stdio, and so C++'s `cout`, write each line at once. stdbuf is asked for it, since run in
/// front of the command it would answer for a command that cannot be started.
std::vector<std::string> line_buffering(const Settings& settings) {
    auto arguments = settings.list("guard_buffering_command");
    if (arguments.empty() || is_set("_STDBUF_O")) {
        return {};
    }
    arguments.insert(arguments.end(), {"env", "-0"});
    const auto listing = capture({arguments}, 10).output;
    std::vector<std::string> entries;
    for (const auto entry : split(listing, '\0')) {
        if (contains(entry, "=")) {
            entries.emplace_back(entry);
        }
    }
    // A program built with AddressSanitizer would refuse to start behind a preloaded library.
    const auto own_options = environment_variable("ASAN_OPTIONS");
    entries.push_back("ASAN_OPTIONS=verify_asan_link_order=0" +
                      (own_options.empty() ? "" : ":" + own_options));
    return entries;
}

} // namespace

std::vector<std::string> command_environment(const Settings& settings, const std::string& token,
                                             const std::filesystem::path& diag) {
    constexpr std::string_view k_diag = "{diag}";
    auto entries = line_buffering(settings);
    std::vector<std::string> names;
    for (const auto& entry : settings.list("guard_environment")) {
        const auto equals = std::min(entry.find('='), entry.size());
        const auto spellings = split(std::string_view(entry).substr(0, equals), '|');
        auto value = entry.substr(equals);
        if (const auto at = value.find(k_diag); at != std::string::npos) {
            value.replace(at, k_diag.size(), diag.string());
        }
        if (std::ranges::none_of(spellings, is_set)) {
            for (const auto name : spellings) {
                entries.push_back(std::string(name) + value);
                names.emplace_back(name);
            }
        }
    }
    // After `sbatch --export=NONE` or a list of names, srun passes on no others.
    if (const auto exported = environment_variable("SLURM_EXPORT_ENV");
        !exported.empty() && !names.empty() && !contains("," + lower(exported) + ",", ",all,")) {
        const bool is_none = lower(exported) == "none" || lower(exported) == "nil";
        entries.push_back("SLURM_EXPORT_ENV=" + (is_none ? "" : exported + ",") + join(names, ","));
    }
    for (const std::string name : k_token_variables) {
        entries.push_back(name + "=" + token);
    }
    return entries;
}

} // namespace runhealth
