#pragma once

#include "runhealth/base/time.hpp"

namespace runhealth {

/// Puts a time before each line of a stream, and passes every byte at once, partial lines included.
class Stamper {
public:
    /// Valid until the next call.
    std::string_view stamp(std::string_view bytes, Time time);

    [[nodiscard]] bool is_within_line() const { return m_within_line; }

private:
    std::string m_stamped;
    bool m_within_line = false;
};

/// Stamps `input` to `output` until it ends. Throws `FileError`.
void stamp_stream(int input, int output);

} // namespace runhealth
