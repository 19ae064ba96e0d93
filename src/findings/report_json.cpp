#include "runhealth/findings/report_json.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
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
std::string json_line(const Value& value) {
    return write(value).dump(-1, ' ', true, Json::error_handler_t::replace);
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

Report read_report(const Json& json) {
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
}

constexpr std::string_view k_summary_opens = R"("runs":[)";
constexpr std::string_view k_summary_closes = "]}";

} // namespace

std::string to_json(const Report& report) {
    return json_line(report);
}

std::vector<Report> reports_from_json(std::string_view text) {
    text = trim(text);
    if (text == k_summary_closes || (text.ends_with(k_summary_opens) && contains(text, k_summary_mark))) {
        return {};
    }
    if (text.ends_with(',')) {
        text.remove_suffix(1);
    }
    try {
        const auto json = Json::parse(text);
        const Json& runs = json.contains("generator") ? json.at("runs") : json;
        std::vector<Report> reports;
        if (runs.is_array()) {
            std::ranges::transform(runs, std::back_inserter(reports), read_report);
        } else {
            reports.push_back(read_report(runs));
        }
        return reports;
    } catch (const Json::exception& error) {
        throw FileError(std::string("not a runhealth report: ") + error.what());
    }
}

Report report_from_json(std::string_view text) {
    auto reports = reports_from_json(text);
    if (reports.size() != 1) {
        throw FileError("not one runhealth report");
    }
    return std::move(reports.front());
}

std::string summary_json(const std::vector<std::string>& runs, Level grade,
                         const std::vector<Chain>& chains) {
    return fmt::format("{{\"schema_version\":{},{},\"grade\":\"{}\",\"chains\":{},{}\n{}\n{}\n",
                       k_schema_version, k_summary_mark, name_of(grade), json_line(chains), k_summary_opens,
                       join(runs, ",\n"), k_summary_closes);
}

} // namespace runhealth
