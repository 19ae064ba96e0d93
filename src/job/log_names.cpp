#include "runhealth/base/text.hpp"
#include "runhealth/job/job_files.hpp"

#include <algorithm>
#include <array>

namespace runhealth {
namespace {

constexpr auto k_nowhere = std::string_view::npos;

bool is_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// A short number in a name is more often a size or a seed, and `20260304` is a date.
bool is_likely_job_id(std::string_view text) {
    const bool date =
        text.size() == 8 && text.starts_with("202") && text.substr(4, 2) <= "12" && text.substr(6, 2) <= "31";
    return is_number(text) && text.size() >= 5 && text.size() <= 9 && text.front() != '0' && !date;
}

JobName parse_stem(std::string_view stem) {
    auto cut = stem.find_last_of("-._");
    if (cut == k_nowhere) {
        return {is_likely_job_id(stem) ? std::string(stem) : ""};
    }
    if (stem[cut] == '_' && cut > 0 && is_number(stem.substr(cut + 1))) {
        if (auto array = parse_stem(stem.substr(0, cut)); is_number(array.id)) {
            return {array.id + std::string(stem.substr(cut)), array.name};
        }
    }
    const auto name = stem.substr(0, cut);
    const auto id = stem.substr(cut + 1);
    if (name == "slurm" && is_number(id)) {
        return {std::string(id)};
    }
    if (name.starts_with("LOG.") && is_number(id)) {
        return {std::string(id), std::string(name.substr(4))};
    }
    return is_likely_job_id(id) ? JobName{std::string(id), std::string(name)} : JobName{};
}

} // namespace

JobName parse_log_name(std::string_view file_name) {
    file_name = without_compression(file_name);
    const auto dot = file_name.rfind('.');
    if (dot == k_nowhere) {
        return {};
    }
    const auto stem = file_name.substr(0, dot);
    const auto ending = file_name.substr(dot + 1);
    if ((ending.starts_with('o') || ending.starts_with('e')) && is_number(ending.substr(1))) {
        return {std::string(ending.substr(1)), std::string(stem)};
    }
    return parse_stem(stem);
}

std::optional<std::string> stderr_name(std::string_view file_name) {
    std::string name(file_name);
    const auto plain = without_compression(file_name);
    if (const auto dot = plain.rfind(".o");
        dot != k_nowhere && (dot + 2 == plain.size() || is_number(plain.substr(dot + 2)))) {
        return name.replace(dot, 2, ".e");
    }
    if (const auto at = plain.rfind("stdout"); at != k_nowhere) {
        return name.replace(at, 6, "stderr");
    }
    if (const auto at = plain.rfind(".out");
        at != k_nowhere && (at + 4 == plain.size() || plain[at + 4] == '.')) {
        return name.replace(at, 4, ".err");
    }
    return std::nullopt;
}

} // namespace runhealth
