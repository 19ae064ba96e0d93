#pragma once

#include "runhealth/base/keys.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace runhealth {

/// What tells one log from another. Stored reports hold it, so how it is computed must never change.
struct Fingerprint {
    std::uint64_t bytes = 0;
    /// The hash of the whole text. Empty if no log was read, and in a report of release 0.1.0.
    std::string text;
    /// The hash of the first line.
    std::string opening;
    /// Short hashes of ever longer beginnings of the text. Those of a log that has grown start with those
    /// that it had before, which vouch for all but the last eighth of the earlier text.
    std::string beginnings;
    /// The working directory, from which the log's path counts.
    std::string directory;

    RUNHEALTH_KEYS(bytes, text, opening, beginnings, directory)
};

/// To be given all of a log's text, in order, in pieces of any size.
class Fingerprinter {
public:
    Fingerprinter();

    void add(std::string_view text);
    [[nodiscard]] Fingerprint result() const;

private:
    struct Hash;

    std::unique_ptr<Hash, void (*)(Hash*)> m_hash;
    Fingerprint m_fingerprint;
    std::uint64_t m_next_beginning;
};

/// The same on every machine and in every release.
std::uint64_t stable_hash(std::string_view text);

} // namespace runhealth
