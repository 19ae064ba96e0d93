#pragma once

#include "runhealth/findings/overview.hpp"

// Phrases that several renderers share.
namespace runhealth {

/// `job 481275 (lam-07)`, or the log's name.
std::string title_of(const Report& report);
/// The title, then size and time as far as they are known.
std::vector<std::string> identity_of(const Report& report);
/// The verdict in one sentence.
std::string headline_of(const Report& report);
/// Confidence, the cascade and the cost.
std::string footnote_of(const Cause& cause);
/// `job.out:92`, with a side file's path from the log's directory.
std::string place_of(const Line& line, const Report& report);
/// `--exclude=nid[001-002]`; empty without hosts.
std::string exclude_option(const Hosts& hosts);
/// `1.21 SYPD` or `3.01 s/iteration`; empty if unknown.
std::string rate_of(const Report& report);
/// Empty if unknown.
std::string duration_of(const Report& report, const std::string& stat);

} // namespace runhealth
