#pragma once

#include "runhealth/input/stamp.hpp"

namespace runhealth {

/// What launchers and filters put before a line.
struct Prefix {
    /// The outermost one.
    Stamp stamp;
    /// Negative without a label.
    int rank = -1;
    /// A `[rank3]:` label is beyond doubt; a task label may stand for a launcher with many ranks.
    bool rank_is_global = false;
    /// Where the program's own text begins.
    std::uint32_t length = 0;
};

/// Reads stamps and labels in any stacking: ` 12: `, `[rank3]:`, `[default0]:`, `[1,3]<stdout>:`.
/// `prefix` must be fresh. It is filled in place because this runs for every line.
void parse_prefix(std::string_view line, Prefix& prefix);

} // namespace runhealth
