#pragma once

#include "runhealth/input/stamp.hpp"
#include "runhealth/profile/profile.hpp"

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

/// Reads stamps and labels in any stacking.
class PrefixReader {
public:
    /// `labels` must outlive it.
    explicit PrefixReader(const std::vector<Label>& labels);

    /// `prefix` must be fresh. It is filled in place because this runs for every line.
    void read(std::string_view line, Prefix& prefix) const;

private:
    /// Removes the label that `text` opens with. Null if there is none.
    const Label* take_label(std::string_view& text, bool is_indented, Label::Scope seen, int& rank) const;

    /// By the byte that they may begin with.
    std::array<std::vector<const Label*>, 256> m_labels;
};

} // namespace runhealth
