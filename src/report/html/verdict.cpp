#include "runhealth/base/text.hpp"
#include "runhealth/report/html/pages.hpp"
#include "runhealth/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {

Html quoted(const Line& line, const Report& report) {
    return tag("div", "quote",
               tag("span", "place",
                   place_of(line, report) + (line.rank ? fmt::format(" rank {}", *line.rank) : "")) +
                   tag("code", line.text));
}

Html verdict_of(const Report& report) {
    const auto status = std::string(name_of(report.status)) +
                        (report.cause ? fmt::format(": {}", name_of(report.cause->kind)) : "");
    Html evidence;
    for (const Line& line : report.checks.front().evidence) {
        evidence += quoted(line, report);
    }
    Html verdict = tag("p", "identity",
                       badge(level_of(report.status), status) + " " + join(identity_of(report), " · ")) +
                   tag("h1", headline_of(report)) + evidence;
    if (report.cause) {
        verdict += tag("p", "next",
                       tag("b", fmt::format("Next ({}): ", name_of(report.cause->action))) +
                           prose(report.cause->advice));
    }
    if (!report.suspects.exclude.empty()) {
        verdict += to_copy("Submit with", exclude_option(report.suspects.exclude));
    }
    return tag("header", verdict + (report.cause ? tag("p", "caption", footnote_of(*report.cause)) : Html()));
}

} // namespace runhealth
