#include "runhealth/base/error.hpp"
#include "runhealth/evidence/side_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

// What vendors' own tools say about accelerators: DCGM and the Ascend device plugin.
namespace runhealth {
namespace {

using Json = nlohmann::json;

Json parse_json(std::string_view text, const std::string& path) {
    constexpr int k_deepest = 32;
    const auto shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        return depth <= k_deepest;
    };
    auto json = Json::parse(text, shallow, false);
    if (!json.is_object()) {
        throw FileError(path + ": not a valid JSON object");
    }
    return json;
}

std::string text_at(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? ""
           : found->is_string()                      ? found->get<std::string>()
                                                     : found->dump();
}

struct DcgmVerdict {
    Line line;
    std::string test;
    bool failed = false;
    std::string message;
};

Incident dcgm_incident(const DcgmVerdict& verdict, const SideContext& context) {
    const RuleSet& rules = context.matcher->rules();
    const auto message = fmt::format("{}", fmt::join(words(verdict.message), " "));
    auto incident =
        device_incident(Incident::Source::device_report, verdict.line, context,
                        fmt::format("DCGM {} '{}'{}", verdict.failed ? "failed" : "warned about",
                                    verdict.test, message.empty() ? "" : ": " + shorten(message, 140)));
    // DCGM 4 has one test for settings and for failed memory alike, and its message names the check.
    const bool is_about_settings =
        rules.says("dcgm_software_test", verdict.test) && !rules.says("dcgm_hardware_check", message);
    if (!verdict.failed || is_about_settings) {
        incident.signature.level = Level::warn;
        incident.signature.hardware = false;
        incident.signature.explains.clear();
    }
    return incident;
}

void walk_dcgm(const Json& node, const std::string& name, const Line& line, const SideContext& context,
               std::vector<Incident>& incidents) {
    const auto verdict = node.is_object() ? text_at(node, "status") + text_at(node, "value") : "";
    if (verdict == "Fail" || verdict == "Failure" || verdict == "Warn" || verdict == "Warning") {
        Line quoted = line;
        quoted.text = shorten(node.dump(-1, ' ', false, Json::error_handler_t::replace), 300);
        std::string message;
        for (const auto& warning : node.value("warnings", Json())) {
            message += (warning.is_string() ? warning.get<std::string>() : text_at(warning, "warning")) + " ";
        }
        incidents.push_back(dcgm_incident({quoted, name, verdict.starts_with('F'), message}, context));
        return;
    }
    const auto own_name = node.is_object() ? text_at(node, "name") : "";
    for (const auto& item : node.items()) {
        if (item.value().is_structured() && item.key() != "test_summary") {
            const bool is_named_by_key =
                node.is_object() && item.value().is_object() && item.value().contains("value");
            const auto inner = !own_name.empty() ? own_name : is_named_by_key ? item.key() : name;
            walk_dcgm(item.value(), shorten(inner, 60), line, context, incidents);
        }
    }
}

std::vector<Incident> read_dcgm_table(std::string_view text, const std::string& path,
                                      const SideContext& context) {
    std::vector<DcgmVerdict> verdicts;
    std::uint64_t number = 0;
    bool has_rows = false;
    bool is_under_verdict = false;
    bool is_in_message = false;
    for (const auto row : split(text, '\n')) {
        ++number;
        const auto cells = split(trim(row), '|');
        if (cells.size() != 4) {
            continue;
        }
        has_rows = true;
        const auto test = trim(cells[1]);
        const auto result = trim(cells[2]);
        // Rows below a verdict repeat it for each GPU, or hold a message that wraps at the cell's edge.
        is_in_message = test.starts_with("Warning") || (is_in_message && test.empty());
        if (is_in_message && is_under_verdict && cells[2].size() > 2) {
            verdicts.back().message +=
                (test.empty() ? "" : " ") + std::string(cells[2].substr(1, cells[2].size() - 2));
        } else if (!is_in_message && !test.empty() && !test.starts_with("->") && !test.starts_with("Info:") &&
                   test != "Info") {
            is_under_verdict = result.starts_with("Fail") || result.starts_with("Warn");
            if (is_under_verdict) {
                verdicts.push_back(
                    {{path, number, shorten(trim(row), 200)}, shorten(test, 60), result.starts_with("Fail")});
            }
        }
    }
    if (!has_rows) {
        throw FileError(path + ": holds no dcgmi table");
    }
    std::vector<Incident> incidents;
    std::ranges::transform(verdicts, std::back_inserter(incidents),
                           [&](const DcgmVerdict& verdict) { return dcgm_incident(verdict, context); });
    return incidents;
}

Incident ascend_incident(const Json& entry, const Line& line, const SideContext& context,
                         const std::string& retries) {
    const auto policy = text_at(entry, "Policy");
    const auto codes = text_at(entry, "ErrorCodeHex");
    const auto rank = entry.is_object() ? text_at(entry, "RankId") : entry.dump();
    auto incident = device_incident(Incident::Source::device_report, line, context,
                                    shorten("the Ascend processor of rank " + rank + " is marked faulty" +
                                                (codes.empty() ? "" : ", code " + codes) +
                                                (policy.empty() ? "" : ", policy " + policy) + retries,
                                            240));
    incident.ranks.insert(parse_index(rank).value_or(-1));
    incident.signature.explains.emplace_back("application");
    if (!policy.empty()) {
        incident.signature.hardware = policy == "isolate";
        incident.signature.action = policy == "isolate" ? Action::isolate : Action::restart;
    }
    if (text_at(entry, "Status") == "recovered") {
        incident.signature = {.summary = incident.signature.summary + ", and recovered",
                              .level = Level::info};
    }
    return incident;
}

} // namespace

std::vector<Incident> read_dcgm_report(InputFile file, const SideContext& context) {
    const std::string path = file.path;
    const auto text = read_whole(std::move(file), k_device_report_limit);
    if (!trim(text).starts_with('{')) {
        return read_dcgm_table(text, path, context);
    }
    std::vector<Incident> incidents;
    walk_dcgm(parse_json(text, path), "GPU health", {path, 1}, context, incidents);
    return incidents;
}

std::vector<Incident> read_ascend_faults(InputFile file, const SideContext& context) {
    const std::string path = file.path;
    auto json = parse_json(read_whole(std::move(file), k_device_report_limit), path);
    if (const auto data = json.value("data", Json()); data.is_object()) {
        json = parse_json(text_at(data, "reset.json") + text_at(data, "fault-npus"), path);
    }
    const auto retry_count = parse_index(text_at(json, "RetryTime")).value_or(0);
    const auto retries =
        retry_count == 0 ? "" : " after " + counted(static_cast<std::uint64_t>(retry_count), "restart");
    std::vector<Incident> incidents;
    for (const char* list : {"RankList", "FaultRank"}) {
        for (const auto& entry : json.value(list, Json())) {
            const auto policy = text_at(entry, "Policy");
            const bool is_faulty = entry.is_number() || text_at(entry, "Status") == "fault" ||
                                   (!policy.empty() && policy != "empty" && policy != "ignore");
            if (is_faulty) {
                const Line line{path, 1, shorten(entry.is_number() ? json.dump() : entry.dump(), 300)};
                incidents.push_back(ascend_incident(entry, line, context, retries));
            }
        }
    }
    if (incidents.empty() && retry_count > 0) {
        incidents.push_back(device_incident(Incident::Source::device_report,
                                            {path, 1, shorten(json.dump(), 300)}, context, ""));
        incidents.back().signature = {.summary = "no Ascend processor is marked faulty" + retries,
                                      .level = Level::info};
    }
    return incidents;
}

} // namespace runhealth
