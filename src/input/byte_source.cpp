#include "runhealth/input/byte_source.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/input/unpacker.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace runhealth {

ByteSource::ByteSource(InputFile file, bool follow) : m_file(std::move(file)), m_follow(follow) {
    constexpr std::size_t k_magic_bytes = 6;
    m_head = read_up_to(k_magic_bytes);
    m_decompress = decompressor_for(
        std::string(m_head), [this](char* into, std::size_t room) { return read_stored(into, room); },
        path());
}

std::size_t ByteSource::read(char* into, std::size_t room) {
    return m_decompress ? m_decompress(into, room) : read_stored(into, room);
}

std::string ByteSource::read_up_to(std::size_t count) {
    std::string bytes(count, '\0');
    std::size_t size = 0;
    for (std::size_t got = 1; got != 0 && size < count; size += got) {
        got = read(bytes.data() + size, count - size);
    }
    bytes.resize(size);
    return bytes;
}

std::size_t ByteSource::read_stored(char* into, std::size_t room) {
    constexpr std::size_t k_bytes_remembered = 16384;
    if (!m_head.empty()) {
        const auto count = m_head.copy(into, room);
        m_head.erase(0, count);
        return count < room ? count + read_stored(into + count, room - count) : count;
    }
    const auto got = m_file.member ? m_file.member(into, room) : read_file(into, room);
    if (m_follow) {
        m_last_bytes.append(into + got - std::min(got, k_bytes_remembered), into + got);
        m_last_bytes.erase(0, m_last_bytes.size() - std::min(m_last_bytes.size(), k_bytes_remembered));
    }
    m_position += got;
    return got;
}

std::size_t ByteSource::read_file(char* into, std::size_t room) {
    if (m_file.size && !m_follow) {
        room = std::min<std::uint64_t>(room, *m_file.size - m_position);
    }
    ssize_t got = 0;
    while (room > 0) {
        got = m_file.size ? pread(m_file.descriptor.get(), into, room, static_cast<off_t>(m_position))
                          : ::read(m_file.descriptor.get(), into, room);
        if (got >= 0) {
            break;
        }
        if (errno != EINTR) {
            throw FileError(with_errno(path()));
        }
    }
    return static_cast<std::size_t>(got);
}

bool ByteSource::is_continued_by(const InputFile& file) const {
    struct stat ours {};
    struct stat theirs {};
    if (fstat(m_file.descriptor.get(), &ours) != 0 || fstat(file.descriptor.get(), &theirs) != 0 ||
        ours.st_ino != theirs.st_ino) {
        return false;
    }
    std::string there(m_last_bytes.size(), '\0');
    const auto got = pread(file.descriptor.get(), there.data(), there.size(),
                           static_cast<off_t>(m_position - there.size()));
    // A decompressor that has seen the end does not go on.
    return got == std::ssize(there) && there == m_last_bytes && !(is_compressed() && peek());
}

std::optional<char> ByteSource::peek() const {
    char next = 0;
    return pread(m_file.descriptor.get(), &next, 1, static_cast<off_t>(m_position)) == 1 ? std::optional{next}
                                                                                         : std::nullopt;
}

} // namespace runhealth
