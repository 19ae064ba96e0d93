#include "runhealth/input/byte_source.hpp"

#include "runhealth/base/error.hpp"

#include <archive.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace runhealth {

constexpr std::size_t k_block = 16384;

ByteSource::ByteSource(InputFile file, bool follow)
    : m_file(std::move(file)), m_follow(follow), m_archive(archive_read_new(), archive_read_free) {

    archive* reader = m_archive.get();
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_zstd(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_format_raw(reader);
    archive_read_support_format_empty(reader);
    archive_entry* entry = nullptr;
    if (archive_read_open_fd(reader, m_file.descriptor.get(), k_block) != ARCHIVE_OK) {
        fail_archive();
    }
    const int found = archive_read_next_header(reader, &entry);
    if (found != ARCHIVE_OK && found != ARCHIVE_EOF) {
        fail_archive();
    }
    if (found == ARCHIVE_EOF || (m_file.size && archive_filter_count(reader) == 1)) {
        if (archive_filter_count(reader) > 1) {
            m_file.size = 0;
        }
        m_archive.reset();
    }
}

std::size_t ByteSource::read(char* into, std::size_t room) {
    if (m_archive) {
        const auto got = archive_read_data(m_archive.get(), into, room);
        if (got < 0) {
            fail_archive();
        }
        return static_cast<std::size_t>(got);
    }
    if (!m_follow) {
        room = std::min<std::uint64_t>(room, m_file.size.value_or(0) - m_position);
    }
    const auto got =
        room == 0 ? 0 : pread(m_file.descriptor.get(), into, room, static_cast<off_t>(m_position));
    if (got < 0) {
        throw FileError(with_errno(path()));
    }
    if (m_follow && got > 0) {
        m_last_bytes.assign(into + got - std::min<ssize_t>(got, k_block), into + got);
    }
    m_position += static_cast<std::uint64_t>(got);
    return static_cast<std::size_t>(got);
}

bool ByteSource::is_continued_by(const InputFile& file) const {
    std::string there(m_last_bytes.size(), '\0');
    const auto holds = [&](const InputFile& one) {
        const auto got = pread(one.descriptor.get(), there.data(), there.size(),
                               static_cast<off_t>(m_position - there.size()));
        return got == std::ssize(there) && there == m_last_bytes;
    };
    struct stat ours {};
    struct stat theirs {};
    return fstat(m_file.descriptor.get(), &ours) == 0 && fstat(file.descriptor.get(), &theirs) == 0 &&
           ours.st_ino == theirs.st_ino && holds(file);
}

std::uint64_t ByteSource::position() const {
    return m_archive ? static_cast<std::uint64_t>(archive_filter_bytes(m_archive.get(), -1)) : m_position;
}

void ByteSource::fail_archive() const {
    const char* reason = archive_error_string(m_archive.get());
    throw FileError(path() + ": the compressed file is cut off or damaged" +
                    (reason == nullptr ? "" : std::string(" (") + reason + ")"));
}

} // namespace runhealth
