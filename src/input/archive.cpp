#include "runhealth/input/archive.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/input/line_reader.hpp"
#include "runhealth/input/unpacker.hpp"

#include <archive_entry.h>
#include <zstd.h>

#include <mutex>

namespace runhealth {
namespace {

constexpr std::size_t k_member_limit = 100'000;
constexpr std::size_t k_largest_kept_member = std::size_t{2} << 20U;
constexpr std::size_t k_kept_bytes_limit = std::size_t{24} << 20U;
/// Each costs a pass through the archive.
constexpr std::size_t k_large_member_limit = 64;

std::shared_ptr<Unpacker> unpack(InputFile file) {
    auto source = std::make_shared<ByteSource>(std::move(file));
    return std::make_shared<Unpacker>(
        [source](char* into, std::size_t room) { return source->read(into, room); }, source->path(),
        Unpacker::Kind::archive);
}

/// Empty for what is no regular file.
std::string member_name(archive_entry* entry) {
    const char* stated = archive_entry_pathname(entry);
    if (stated == nullptr || archive_entry_filetype(entry) != AE_IFREG ||
        archive_entry_hardlink(entry) != nullptr) {
        return "";
    }
    // From the root, `..` leads nowhere.
    return (fs::path("/") / stated).lexically_normal().relative_path();
}

std::string compressed(std::string_view text) {
    std::string packed(ZSTD_compressBound(text.size()), '\0');
    return packed.substr(0, ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1));
}

std::string folder_prefix(const std::string& inner) {
    return inner.empty() || inner.ends_with('/') ? inner : inner + "/";
}

} // namespace

Archive::Archive(fs::path path) : m_path(std::move(path)) {
    InputFile file = open_listed(m_path);
    m_owner = file.owner;
    const auto unpacker = unpack(std::move(file));
    std::string buffer(k_largest_kept_member + 1, '\0');
    std::size_t large_members = 0;
    for (std::size_t place = 0; archive_entry* entry = unpacker->next(); ++place) {
        const auto name = member_name(entry);
        if (name.empty()) {
            continue;
        }
        Member member{place, 0,
                      Time{std::chrono::seconds{
                          std::clamp<std::int64_t>(archive_entry_mtime(entry), 0, INT32_MAX * 4LL)}}};
        for (std::size_t got = 1; got != 0 && member.size < buffer.size(); member.size += got) {
            got = unpacker->read(buffer.data() + member.size, buffer.size() - member.size);
        }
        const std::string_view text(buffer.data(), member.size);
        const bool is_data = is_binary(text) && without_compression(name) == name;
        if (!is_data && text.size() <= k_largest_kept_member && m_kept_bytes < k_kept_bytes_limit) {
            member.kept = compressed(text);
            m_kept_bytes += member.kept.size();
        } else {
            member.size = std::max<std::uint64_t>(member.size, archive_entry_size(entry));
            large_members += is_data ? 0 : 1;
        }
        m_members[name] = std::move(member);
        if (large_members > k_large_member_limit || m_members.size() > k_member_limit) {
            throw FileError(m_path.string() + ": the archive is too large to read in place; unpack it first");
        }
    }
}

std::optional<FileStatus> Archive::status(const std::string& inner) const {
    if (const auto found = m_members.find(inner); found != m_members.end()) {
        return FileStatus{FileKind::regular, found->second.size, found->second.modified};
    }
    const auto prefix = folder_prefix(inner);
    const auto first = m_members.lower_bound(prefix);
    const bool is_folder = first != m_members.end() && first->first.starts_with(prefix);
    return is_folder ? std::optional{FileStatus{FileKind::directory}} : std::nullopt;
}

std::vector<Entry> Archive::entries(const std::string& inner) const {
    const auto prefix = folder_prefix(inner);
    std::vector<Entry> entries;
    for (auto member = m_members.lower_bound(prefix);
         member != m_members.end() && member->first.starts_with(prefix);) {
        const auto slash = member->first.find('/', prefix.size());
        const auto name = member->first.substr(0, slash);
        const bool is_file = slash == std::string::npos;
        entries.emplace_back(m_path / name, is_file ? FileKind::regular : FileKind::directory);
        // What a folder holds sorts between its name with a slash and its name with the next character.
        member = is_file ? std::next(member) : m_members.lower_bound(name + static_cast<char>('/' + 1));
    }
    return entries;
}

InputFile Archive::open(const std::string& inner) const {
    InputFile file{.path = m_path / inner, .owner = m_owner};
    const auto found = m_members.find(inner);
    if (found == m_members.end()) {
        throw FileError(file.path + ": the archive has no such file");
    }
    const Member& member = found->second;
    file.size = member.size;
    file.modified = member.modified;
    if (member.kept.empty()) {
        const auto unpacker = unpack(open_listed(m_path));
        for (std::size_t place = 0; place <= member.place; ++place) {
            if (unpacker->next() == nullptr) {
                throw FileError(m_path.string() + ": the archive changed while it was read");
            }
        }
        file.member = [unpacker](char* into, std::size_t room) { return unpacker->read(into, room); };
        return file;
    }
    std::string text(member.size, '\0');
    ZSTD_decompress(text.data(), text.size(), member.kept.data(), member.kept.size());
    file.member = [text = std::move(text), position = std::size_t{0}](char* into, std::size_t room) mutable {
        const auto count = text.copy(into, room, position);
        position += count;
        return count;
    };
    return file;
}

bool is_archive(const fs::path& path) {
    constexpr std::size_t k_tar_block = 512;
    try {
        std::error_code error;
        return fs::is_regular_file(path, error) &&
               opens_archive(ByteSource(open_listed(path)).read_up_to(k_tar_block));
    } catch (const FileError&) {
        // Reading it as a log will name the trouble.
        return false;
    }
}

std::optional<PathInArchive> find_in_archive(const fs::path& path) {
    fs::path outer = path.lexically_normal();
    for (std::error_code error; !fs::exists(outer, error) && outer.has_relative_path();) {
        outer = outer.parent_path();
    }
    static std::mutex mutex;
    static std::map<fs::path, std::shared_ptr<const Archive>> listed;
    static std::size_t kept_bytes = 0;
    const std::scoped_lock lock(mutex);
    if (!listed.contains(outer)) {
        if (!is_archive(outer)) {
            return std::nullopt;
        }
        if (kept_bytes > k_kept_bytes_limit / 2) {
            listed.clear();
            kept_bytes = 0;
        }
        kept_bytes +=
            listed.emplace(outer, std::make_shared<const Archive>(outer)).first->second->kept_bytes();
    }
    const auto inner = path.lexically_normal().lexically_relative(outer);
    return PathInArchive{listed.at(outer), inner == "." ? "" : inner};
}

} // namespace runhealth
