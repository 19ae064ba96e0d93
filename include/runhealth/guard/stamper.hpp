#pragma once

#include "runhealth/base/time.hpp"

namespace runhealth {

/// Writes a stream with the time before each line, and before each redrawing of one after a carriage return.
/// Every byte is passed on at once, partial lines included.
///
/// What cannot be written, as on a full disk, is dropped, since the writer must not suffer for it. A note
/// takes its place once there is room again.
class Stamper {
public:
    enum class Fate : std::uint8_t { written, first_lost, lost, no_reader };

    explicit Stamper(int output) : m_output(output) {}

    Fate write(std::string_view bytes);
    /// A line of our own, which never joins an unfinished one.
    Fate write_line(const std::string& line);

    /// A line that says how much was lost in all, and why. Empty if nothing was.
    [[nodiscard]] std::string losses() const { return m_lost == 0 ? "" : loss_note(m_lost); }

private:
    void add_stamped(std::string_view bytes, std::string_view stamp);
    [[nodiscard]] std::string loss_note(std::uint64_t bytes) const;

    int m_output;
    std::string m_stamped;
    char m_last = '\n';
    std::uint64_t m_lost = 0;
    std::uint64_t m_lost_since_note = 0;
    int m_error = 0;
};

/// Stamps `input` to `output` until either ends. Only then, it throws `FileError` if some was lost.
void stamp_stream(int input, int output);

} // namespace runhealth
