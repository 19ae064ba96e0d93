#include "runhealth/measures/blow_up.hpp"

#include "runhealth/base/text.hpp"
#include "runhealth/measures/curves.hpp"
#include "runhealth/measures/pace.hpp"

namespace runhealth {

std::optional<BlowUp> lasting_blow_up(const Attempt& attempt) {
    for (const SeriesValue& watched : watched_values(attempt)) {
        if (const auto& onset = watched.summary().blown_up) {
            return BlowUp{"the " + label_of(*watched.series, watched.summary()) + " blew up" +
                              onset_phrase(*onset),
                          onset->line};
        }
    }
    for (const Message& message : attempt.messages) {
        // One NaN may be a figure that was never computed.
        const bool came_with_each_step = message.ended.steps > message.began.steps &&
                                         message.ended.steps + 1 >= attempt.streams[message.stream].steps;
        if (message.role() == Role::precursor && message.kind() == CauseKind::numerical && message.is_final &&
            came_with_each_step) {
            std::string what = message.signature->summary + onset_phrase(message.onset());
            what.front() = lower(what.front());
            return BlowUp{what, message.line};
        }
    }
    return std::nullopt;
}

} // namespace runhealth
