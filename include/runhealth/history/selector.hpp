#pragma once

#include "runhealth/findings/report.hpp"

namespace runhealth {

/// Chooses stored runs.
struct Selector {
    /// By when the run ended: `since` is included and `until` is not.
    std::optional<Time> since;
    std::optional<Time> until;
    /// Each names a field or a tag, and a shell wildcard that it must fit.
    std::vector<std::pair<std::string, std::string>> terms;

    /// Adds `KEY=VALUE`. Throws `UsageError` if it is malformed.
    void add(const std::string& term, Time now);
    [[nodiscard]] bool accepts(const Report& report) const;
};

/// `name`, `job`, `status`, `grade`, `cause`, `nodes`, `day`, `week`, or else a tag; empty if unset.
std::string field_of(const Report& report, const std::string& key);
bool is_field(const std::string& key);

/// `7d`, `12h` or `2w` before `now`, or a local date with or without a time. Throws `UsageError`.
Time parse_moment(const std::string& text, Time now);

} // namespace runhealth
