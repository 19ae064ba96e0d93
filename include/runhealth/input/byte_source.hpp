#pragma once

#include "runhealth/input/input_file.hpp"

#include <memory>

struct archive;

namespace runhealth {

/// The bytes of an input, decompressed if it is gzip, zstd, xz or bzip2.
class ByteSource {
public:
    /// Unless it is to `follow` the file, reading ends at the size that the file had when it was opened.
    explicit ByteSource(InputFile file, bool follow = false);

    /// 0 at the end. Throws `FileError` on a read error or a damaged archive.
    std::size_t read(char* into, std::size_t room);

    [[nodiscard]] const std::string& path() const { return m_file.path; }
    [[nodiscard]] bool is_compressed() const { return m_archive != nullptr; }
    /// Whether `file` still holds the bytes read last, so that it has grown and was not written anew.
    [[nodiscard]] bool is_continued_by(const InputFile& file) const;
    /// Bytes of the file itself taken so far.
    [[nodiscard]] std::uint64_t position() const;

private:
    [[noreturn]] void fail_archive() const;

    InputFile m_file;
    bool m_follow;
    std::uint64_t m_position = 0;
    std::string m_last_bytes;
    /// Null for a plain regular file, which is read without a copy in between.
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

} // namespace runhealth
