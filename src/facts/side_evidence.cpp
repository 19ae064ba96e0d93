#include "runhealth/facts/side_evidence.hpp"

namespace runhealth {

std::string Stack::place() const {
    std::string text;
    for (const Frame& frame : frames) {
        // Code that is running is at another line, and in another library call, from moment to moment.
        const bool is_fleeting =
            activity == Activity::computation && (&frame == call() || &frame == own_frame());
        if (&frame == call() || !has_own_code) {
            text += is_fleeting ? "" : frame.function + '\n';
        } else {
            text += frame.function + ' ' + frame.file + ':' +
                    (is_fleeting ? "" : std::to_string(frame.line.value_or(0))) + '\n';
        }
    }
    return text;
}

} // namespace runhealth
