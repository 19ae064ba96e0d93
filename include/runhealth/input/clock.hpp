#pragma once

#include "runhealth/base/time_basis.hpp"
#include "runhealth/input/stamp.hpp"

#include <array>

namespace runhealth {

/// The same day and time of day in the year that brings it closest to `near`.
Time in_nearest_year(Time time, Time near);

/// Places the stamps of one file, read in order, on one time line.
///
/// A zoneless stamp is in the zone that other stamps state, or else the reader's. In the hour that a
/// daylight-saving change repeats, and for a stamp without a year, the reading that continues the stamps
/// before it is taken.
class Clock {
public:
    /// The first stamp without a year is taken to lie in the twelve months up to `written_by`.
    explicit Clock(Time written_by, std::optional<Zone> zone = std::nullopt);

    /// One file may mix writers in different zones. A step of whole hours from one layout to another is
    /// taken for that, unless the line `may_follow_long_wait`, as a time limit does.
    Time place(const Stamp& stamp, bool may_follow_long_wait = false);

    /// To be added to every time handed out, if a stamp has since shown that the year or zone was another.
    [[nodiscard]] Millis year_correction() const { return m_correction; }

    [[nodiscard]] TimeBasis basis() const;

private:
    Time with_year(Time yearless);
    void learn_zone(const Stamp& stamp);
    void set_zone(const Zone& zone, Time at);
    [[nodiscard]] Millis offset_at(Time time) const;
    void correct_by(Millis shift);
    Time from_local(Time written);
    Time reconcile(Time time, const Stamp& stamp, bool may_follow_long_wait);

    Time m_written_by;
    std::optional<Time> m_previous;
    Stamp m_previous_stamp;
    bool m_year_is_known = false;
    /// What gave the latest stamp without a year its year.
    Millis m_year_shift{0};
    Millis m_correction{0};
    std::int16_t m_stated_minutes = Stamp::k_no_offset;
    std::optional<Zone> m_zone;
    /// The reader's zone is preferred where it agrees, since it knows when summer time ends.
    bool m_zone_is_foreign = false;
    bool m_zone_is_guessed = false;
    /// The zone offset, and the written times for which it holds beyond doubt.
    Millis m_offset{0};
    Interval m_offset_holds{Time::max(), Time::min()};
    /// By layout, without and with a zone.
    std::array<Millis, 16> m_writer_offsets{};
};

} // namespace runhealth
