#pragma once

#include "runhealth/base/time.hpp"

#include <cstdint>
#include <string_view>

namespace runhealth {

/// A time as it was written. `Clock` places it on the time line.
struct Stamp {
    /// Writers that share a layout are taken to share a clock.
    enum class Layout : std::uint32_t { none, iso_t, iso_blank, month_day, glog, calendar, epoch };

    static constexpr std::int16_t k_no_offset = INT16_MIN;

    /// As if the digits were UTC; in the year 2000 if they name none.
    Time written;
    Layout layout = Layout::none;
    bool zoned = false;
    bool has_year = true;
    /// The `+01:00` of a zoned stamp. `Z` and epoch seconds say nothing of where they were written.
    std::int16_t offset_minutes = k_no_offset;

    explicit operator bool() const { return layout != Layout::none; }
};

/// Reads a stamp at the front of `text` and removes it: ISO 8601 with `T`, `_` or a blank, `ts` and syslog,
/// glog, `date`, and epoch seconds or milliseconds. Otherwise `text` stays as it is.
Stamp take_stamp(std::string_view& text);

/// False only if `take_stamp` finds none in `text` whichever digits it has.
bool looks_like_stamp(std::string_view text);

/// A stamp that a rule captured, which may also be `03-04 10:15:02` or a bare date.
Stamp parse_stamp(std::string_view text);

/// `+01:00`, `-0430` or `Z`, as how far that zone is ahead of UTC.
std::optional<Millis> parse_zone(std::string_view text);

/// `text` in a Go time layout such as `2006-01-02 15:04:05.999999`.
Stamp parse_go_stamp(std::string_view text, std::string_view layout);

} // namespace runhealth
