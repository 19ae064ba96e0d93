#pragma once

#include "runhealth/input/input_file.hpp"

namespace runhealth {

/// The bytes of an input, decompressed if it is gzip, zstd, xz or bzip2.
class ByteSource {
public:
    /// Unless it is to `follow` the file, reading ends at the size that the file had when it was opened.
    explicit ByteSource(InputFile file, bool follow = false);
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;

    /// 0 at the end. Throws `FileError` on a read error or a damaged archive.
    std::size_t read(char* into, std::size_t room);
    /// Fewer than `count` bytes only at the end.
    std::string read_up_to(std::size_t count);

    [[nodiscard]] const std::string& path() const { return m_file.path; }
    [[nodiscard]] bool is_compressed() const { return m_decompress != nullptr; }
    /// Whether `file` still holds the bytes read last, so that it has grown and was not written anew.
    [[nodiscard]] bool is_continued_by(const InputFile& file) const;
    /// The byte that a followed file has gained next, if it has grown.
    [[nodiscard]] std::optional<char> peek() const;
    /// Bytes of the file itself taken so far.
    [[nodiscard]] std::uint64_t position() const { return m_position; }

private:
    std::size_t read_stored(char* into, std::size_t room);
    std::size_t read_file(char* into, std::size_t room);

    InputFile m_file;
    bool m_follow;
    std::uint64_t m_position = 0;
    /// Read to recognise the format, and not yet passed on.
    std::string m_head;
    std::string m_last_bytes;
    ReadBytes m_decompress;
};

} // namespace runhealth
