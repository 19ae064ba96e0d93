#pragma once

#include "runhealth/input/input_file.hpp"

#include <exception>
#include <memory>

struct archive;
struct archive_entry;

namespace runhealth {

/// Reads a stream through libarchive. Every call throws `FileError` if the stream is cut off or damaged.
class Unpacker {
public:
    /// One compressed file, or the members of a tar or zip archive that is not compressed as a whole.
    enum class Kind : std::uint8_t { compressed_file, archive };

    Unpacker(ReadBytes source, std::string path, Kind kind);
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;

    /// Moves to the next member; null after the last.
    archive_entry* next();
    /// Of the present member; 0 at its end.
    std::size_t read(char* into, std::size_t room);

private:
    [[noreturn]] void fail() const;

    ReadBytes m_source;
    std::string m_path;
    Kind m_kind;
    std::string m_block;
    /// Thrown by the source, and kept because it cannot pass through C.
    std::exception_ptr m_failure;
    std::unique_ptr<archive, int (*)(archive*)> m_reader;
};

/// What decompresses `source` if it opens with `head`; empty if that is no compressed file's opening.
ReadBytes decompressor_for(std::string_view head, ReadBytes source, const std::string& path);

/// Whether `head`, the first 512 bytes or more, opens a tar or zip archive.
bool opens_archive(std::string_view head);

} // namespace runhealth
