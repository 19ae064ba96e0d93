#include "runhealth/record/time_alignment.hpp"

#include "runhealth/input/clock.hpp"
#include "runhealth/record/attempt_upkeep.hpp"

namespace runhealth {
namespace {

void shift_run(Run& run, Millis by) {
    for (Attempt& attempt : run.attempts) {
        shift_times(attempt, by);
    }
}

void learn_from(Run& run, const Run& other) {
    const auto& ours = run.last().ended;
    const auto& theirs = other.last().ended;
    if (!ours || !theirs) {
        return;
    }
    if (run.time_basis.year_is_guessed && !other.time_basis.year_is_guessed) {
        shift_run(run, in_nearest_year(*ours, *theirs) - *ours);
        run.time_basis.year_is_guessed = false;
    }
    // A program may stamp in UTC anywhere, so its zone is taken only if the two files then agree better.
    const auto zone = other.time_basis.zone;
    if (zone && run.time_basis.zone_is_guessed) {
        const Millis apart = *ours - *theirs;
        const Millis readers = local_offset(*ours);
        const bool fits =
            zone->offset != Millis{0} || std::chrono::abs(apart + readers) < std::chrono::abs(apart);
        adopt_zone(run, fits ? zone->offset : readers);
    }
}

} // namespace

void adopt_zone(Run& run, Millis zone) {
    if (run.time_basis.zone_is_guessed && run.last().ended) {
        shift_run(run, local_offset(*run.last().ended) - zone);
    }
    const bool knows_of_a_change = run.time_basis.zone && run.time_basis.zone->changed_at;
    if (!knows_of_a_change) {
        run.time_basis.zone = {zone};
    }
    run.time_basis.zone_is_guessed = false;
}

void align_times(Run& log, Run& companion) {
    learn_from(log, companion);
    learn_from(companion, log);
    if (!log.last().ended) {
        log.time_basis = companion.time_basis;
    }
}

} // namespace runhealth
