#pragma once

#include <chrono>

namespace runhealth {

/// A time on a clock that nobody sets, so that no correction of the date looks like a silence.
using Moment = std::chrono::steady_clock::time_point;
using Seconds = std::chrono::duration<double>;

inline Moment moment() {
    return std::chrono::steady_clock::now();
}

inline double seconds_since(Moment then) {
    return Seconds(moment() - then).count();
}

inline Moment seconds_ago(double seconds) {
    return moment() - std::chrono::duration_cast<Moment::duration>(Seconds(seconds));
}

} // namespace runhealth
