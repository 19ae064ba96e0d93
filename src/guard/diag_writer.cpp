#include "runhealth/guard/diag_writer.hpp"

#include "runhealth/base/text.hpp"
#include "runhealth/input/input_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>

namespace runhealth {
namespace {

constexpr mode_t k_private_file = S_IRUSR | S_IWUSR;
constexpr mode_t k_not_owner = S_IRWXG | S_IRWXO;

/// Of the classes of users of a file in `group`, those whom `path` does not grant `right` (`S_IROTH` or
/// `S_IXOTH`), as a mask.
mode_t shut_out_by(const fs::path& path, mode_t right, gid_t group) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) {
        return k_not_owner;
    }
    const bool admits_others = (status.st_mode & right) != 0;
    const bool admits_group = status.st_gid == group ? (status.st_mode & (right << 3U)) != 0 : admits_others;
    return (admits_group ? 0 : S_IRWXG) | (admits_others ? 0 : S_IRWXO);
}

mode_t shut_out_of_log(const fs::path& log, gid_t group) {
    mode_t mask = shut_out_by(log, S_IROTH, group);
    for (auto folder = log.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        mask |= shut_out_by(folder, S_IXOTH, group);
    }
    return mask;
}

mode_t as_directory(mode_t file) {
    return file | ((file & (S_IRUSR | S_IRGRP | S_IROTH)) >> 2U);
}

/// Takes rights away, and gives none. Directories keep their set-group-id bit.
void narrow(const fs::path& path, mode_t mask) {
    std::error_code ignored;
    fs::permissions(path, static_cast<fs::perms>(mask), fs::perm_options::remove, ignored);
}

} // namespace

std::string diag_name(const std::string& job_name, const std::string& job_id) {
    auto name = "diag." + job_name.substr(0, 60) + "." + job_id;
    std::ranges::replace_if(
        name,
        [](char c) {
            return !is_letter(c) && !is_digit(c) && !contains("-_.+", {&c, 1});
        },
        '_');
    return name;
}

bool prepare_diag(const fs::path& diag, const std::vector<fs::path>& logs) {
    std::error_code ignored;
    const bool is_new = fs::create_directories(diag, ignored);
    const auto time = format_iso(now());
    const auto zone = time.substr(time.size() - std::string_view("+01:00").size()) + "\n";
    const Descriptor file(open((diag / "zone").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
    struct stat status {};
    if (!write_all(file.get(), zone) || fstat(file.get(), &status) != 0) {
        return is_new;
    }
    mode_t mask = 0;
    for (const auto& log : logs) {
        mask |= shut_out_of_log(log, status.st_gid);
    }
    // PyTorch writes its dumps with permissions of its own, and only into a directory that is there.
    fs::create_directory(diag / "flight", ignored);
    narrow(diag / "flight", mask);
    narrow(diag / "zone", mask);
    if (is_new) {
        narrow(diag, mask);
    }
    return is_new;
}

void remove_unused_diag(const fs::path& diag) {
    std::error_code ignored;
    if (entries_of(diag).size() <= 2 && entries_of(diag / "flight").empty()) {
        for (const auto& path : {diag / "flight", diag / "zone", diag}) {
            fs::remove(path, ignored);
        }
    }
}

void record_gaps(const fs::path& diag, const std::vector<std::string>& sentences) {
    std::set<std::string> known;
    std::ifstream file(diag / "gaps.txt");
    for (std::string line; std::getline(file, line);) {
        known.insert(line);
    }
    for (const auto& sentence : sentences) {
        if (known.insert(printable(sentence)).second) {
            write_in_diag(diag, "gaps.txt", printable(sentence) + "\n", WriteMode::append);
        }
    }
}

bool write_in_diag(const fs::path& diag, const fs::path& file, std::string_view text, WriteMode mode) {
    struct stat pattern {};
    if (stat((diag / "zone").c_str(), &pattern) != 0) {
        return false;
    }
    const mode_t rights = (pattern.st_mode & 0666) | k_private_file;
    if (file.has_parent_path()) {
        mkdir((diag / file.parent_path()).c_str(), as_directory(rights));
    }
    const int flags =
        O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | (mode == WriteMode::append ? O_APPEND : O_TRUNC);
    const Descriptor output(open((diag / file).c_str(), flags, rights));
    if (!output) {
        return false;
    }
    // It may be from an earlier attempt. Some file systems refuse this, and have no permissions to speak of.
    fchmod(output.get(), rights);
    return write_all(output.get(), text);
}

} // namespace runhealth
