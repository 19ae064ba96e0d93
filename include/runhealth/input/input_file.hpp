#pragma once

#include "runhealth/base/descriptor.hpp"
#include "runhealth/base/time.hpp"

#include <sys/types.h>

#include <filesystem>
#include <vector>

namespace runhealth {

namespace fs = std::filesystem;

/// An open input. Each way of opening one throws `FileError`, with the path and the reason.
struct InputFile {
    Descriptor descriptor;
    std::string path;
    uid_t owner = 0;
    /// Both unknown for a pipe.
    std::optional<std::uint64_t> size;
    std::optional<Time> modified;
};

/// A path that the user gave, or `-`. It may be a pipe. Root follows another user's link only to that
/// user's own files.
InputFile open_named(const fs::path& path);

/// A log found in a directory: as `open_named`, but it must be a regular file.
InputFile open_listed(const fs::path& path);

/// Whose files lie where, for reading what is found beside a log.
struct Territory {
    fs::path root;
    uid_t owner = 0;
};

/// A directory that the user named, with what is found in it held to its owner's rights.
Territory territory_of(const fs::path& directory);

/// A file that runhealth found by itself below `territory.root`. It must be a regular file that the
/// territory's owner could have read, so a planted link gains nothing.
InputFile open_found(const Territory& territory, const fs::path& path);

/// All of a small file, decompressed. Throws `FileError` if it holds more than `limit` bytes.
std::string read_whole(InputFile file, std::size_t limit);

/// The entries of `directory` in order of name; none if it cannot be listed.
std::vector<fs::directory_entry> entries_of(const fs::path& directory);

std::string_view without_compression(std::string_view file_name);

} // namespace runhealth
