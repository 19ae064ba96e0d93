#include "runhealth/history/selector.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"

#include <date/date.h>
#include <fnmatch.h>

#include <algorithm>
#include <sstream>

namespace runhealth {
namespace {

bool fits(const std::string& value, const std::string& wildcard) {
    return value == wildcard || fnmatch(wildcard.c_str(), value.c_str(), 0) == 0;
}

template <typename Enum>
std::string spelling_of(const std::string& key, const std::string& value) {
    const auto all = names(Enum{});
    const auto found =
        std::ranges::find_if(all, [&](const char* name) { return lower(name) == lower(value); });
    if (found == all.end()) {
        throw UsageError("there is no " + key + " '" + value + "'; write one of " +
                         join({all.begin(), all.end()}, ", "));
    }
    return *found;
}

} // namespace

Time parse_moment(const std::string& text, Time now) {
    if (const auto ago = !text.empty() && is_letter(text.back()) ? parse_duration(lower(text)) : std::nullopt;
        ago >= 0) {
        return plus_seconds(now, -*ago);
    }
    if (const auto zoned = parse_iso(text)) {
        return *zoned;
    }
    for (const char* layout : {"%FT%T", "%F %T", "%FT%R", "%F %R", "%F"}) {
        std::istringstream stream(text);
        Time written;
        if (!date::from_stream(stream, layout, written).fail() && stream.peek() == EOF &&
            text.find('-') == 4) {
            return written - local_offset(written - local_offset(written));
        }
    }
    throw UsageError("'" + text + "' is no time; write it like 7d, 12h, 2026-03-04 or 2026-03-04T10:15");
}

void Selector::add(const std::string& term, Time now) {
    const auto equals = term.find('=');
    if (equals == std::string::npos || equals == 0) {
        throw UsageError("'" + term + "' selects nothing; write KEY=VALUE, such as since=7d or driver=580");
    }
    const std::string key(trim(std::string_view(term).substr(0, equals)));
    const std::string value(trim(std::string_view(term).substr(equals + 1)));
    if (key == "since" || key == "until") {
        (key == "since" ? since : until) = parse_moment(value, now);
    } else {
        terms.emplace_back(key, key == "status"  ? spelling_of<Status>(key, value)
                                : key == "cause" ? spelling_of<CauseKind>(key, value)
                                : key == "grade" ? spelling_of<Level>(key, value)
                                                 : value);
    }
}

bool Selector::accepts(const Report& report) const {
    return std::ranges::all_of(terms, [&](const auto& term) {
        if (term.first != "node") {
            return fits(field_of(report, term.first), term.second);
        }
        Hosts nodes = expand_hosts(report.node_list.value_or(""));
        nodes.insert(report.suspects.nodes.begin(), report.suspects.nodes.end());
        const Hosts listed = expand_hosts(term.second);
        return std::ranges::any_of(nodes, [&](const auto& node) {
            return listed.empty() ? fits(node, term.second) : listed.contains(node);
        });
    });
}

bool is_field(const std::string& key) {
    constexpr std::array k_fields{"name", "job",  "status", "grade", "cause", "nodes",
                                  "day",  "week", "node",   "since", "until"};
    return std::ranges::find(k_fields, key) != k_fields.end();
}

std::string field_of(const Report& report, const std::string& key) {
    const auto time = report.ended ? report.ended : report.started;
    if (key == "name") {
        return report.job_name.value_or(report.name);
    }
    if (key == "job") {
        return report.job_id.value_or("");
    }
    if (key == "status" || key == "grade") {
        return std::string(key == "status" ? name_of(report.status) : name_of(report.grade));
    }
    if (key == "cause") {
        return std::string(report.cause ? name_of(report.cause->kind) : "");
    }
    if (key == "nodes") {
        return report.stat(key) ? std::to_string(std::llround(report.stats.at(key))) : "";
    }
    if (key == "node") {
        return report.node_list.value_or("");
    }
    if (key == "day" || key == "week") {
        return time ? format_local(*time, key == "day" ? "%F" : "%G-W%V") : "";
    }
    const auto tag = report.tags.find(key);
    return tag == report.tags.end() ? "" : tag->second;
}

} // namespace runhealth
