#include "runhealth/findings/report_json.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace runhealth {
namespace {

using Json = nlohmann::ordered_json;

template <typename Record, typename Visit>
void for_each_member(Record& record, const Visit& visit) {
    record.visit_keys([&](std::string_view listed, auto&... members) {
        static const auto keys = [&] {
            std::vector<std::string> all;
            for (const auto key : split(listed, ',')) {
                all.emplace_back(trim(key));
            }
            return all;
        }();
        auto key = keys.begin();
        (visit(*key++, members), ...);
    });
}

template <typename Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <typename Value>
concept Dictionary = requires {
    typename Value::mapped_type;
};
template <typename Value>
concept Scalar = std::is_arithmetic_v<Value> || std::same_as<Value, std::string>;

template <typename Value>
Json write(const Value& value) {
    if constexpr (std::same_as<Value, double>) {
        // A step or a count is `45`, not `45.0`, so that a shell can compare it.
        const bool whole = std::fabs(value) < 1e15 && value == std::floor(value);
        return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
    } else if constexpr (Scalar<Value>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return std::string(name_of(value));
    } else if constexpr (std::same_as<Value, Time>) {
        return format_iso(value);
    } else if constexpr (std::same_as<Value, RankSet>) {
        return value.list();
    } else if constexpr (Optional<Value>) {
        return value ? write(*value) : Json();
    } else if constexpr (Dictionary<Value>) {
        Json object = Json::object();
        for (const auto& [key, item] : value) {
            object[key] = write(item);
        }
        return object;
    } else if constexpr (std::ranges::range<Value>) {
        Json array = Json::array();
        for (const auto& item : value) {
            array.push_back(write(item));
        }
        return array;
    } else {
        Json object = Json::object();
        for_each_member(value,
                        [&](const std::string& key, const auto& member) { object[key] = write(member); });
        return object;
    }
}

template <typename Value>
Value known(const std::optional<Value>& value, const Json& source) {
    if (!value) {
        throw FileError("not a runhealth report: unexpected value " + source.dump());
    }
    return *value;
}

template <typename Value>
void read(const Json& json, Value& value) {
    if (json.is_null()) {
        return;
    }
    if constexpr (Scalar<Value>) {
        json.get_to(value);
    } else if constexpr (std::is_enum_v<Value>) {
        value = known(enum_named<Value>(json.get<std::string>()), json);
    } else if constexpr (std::same_as<Value, Time>) {
        value = known(parse_iso(json.get<std::string>()), json);
    } else if constexpr (std::same_as<Value, RankSet>) {
        for (const auto& rank : json) {
            value.insert(rank.get<int>());
        }
    } else if constexpr (Optional<Value>) {
        read(json, value.emplace());
    } else if constexpr (Dictionary<Value>) {
        for (const auto& item : json.items()) {
            read(item.value(), value[item.key()]);
        }
    } else if constexpr (std::ranges::range<Value>) {
        for (const auto& element : json) {
            typename Value::value_type item{};
            read(element, item);
            value.insert(value.end(), std::move(item));
        }
    } else {
        for_each_member(value, [&](const std::string& key, auto& member) {
            if (const auto found = json.find(key); found != json.end()) {
                read(*found, member);
            }
        });
    }
}

} // namespace

std::string to_json(const Report& report) {
    return write(report).dump(-1, ' ', true, Json::error_handler_t::replace);
}

Report report_from_json(std::string_view text) {
    try {
        const auto json = Json::parse(text);
        if (const int version = json.at("schema_version").get<int>(); version > k_schema_version) {
            throw FileError("the report has schema version " + std::to_string(version) +
                            ", which is newer than this runhealth; upgrade it");
        }
        Report report;
        read(json, report);
        // Every report opens with its outcome, and the renderers rely on that.
        if (!json.contains("status") || report.checks.empty()) {
            throw FileError("not a runhealth report: it has no outcome");
        }
        return report;
    } catch (const Json::exception& error) {
        throw FileError(std::string("not a runhealth report: ") + error.what());
    }
}

std::string stable_id(const Report& report) {
    // Job numbers are reused and differ between clusters, so the first start is part of a job's identity.
    const auto start = report.attempts.empty() ? std::nullopt : report.attempts.front().started;
    const auto when = start ? "@" + std::to_string(start->time_since_epoch().count() / 1000) : "";
    if (report.job_id && start) {
        return *report.job_id + when;
    }
    return (report.job_id ? *report.job_id + ":" : "") + report.log + when;
}

} // namespace runhealth
