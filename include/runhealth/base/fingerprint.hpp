#pragma once

#include "runhealth/base/keys.hpp"

#include <cstdint>
#include <string_view>

namespace runhealth {

/// What tells one log's text from another's.
struct Fingerprint {
    std::uint64_t bytes = 0;

    RUNHEALTH_KEYS(bytes)
};

/// To be given all of a log's text, in order.
class Fingerprinter {
public:
    void add(std::string_view text) { m_fingerprint.bytes += text.size(); }
    [[nodiscard]] Fingerprint result() const { return m_fingerprint; }

private:
    Fingerprint m_fingerprint;
};

} // namespace runhealth
