#include "runhealth/report/export/values.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/findings/report_json.hpp"

#include <nlohmann/json.hpp>

namespace runhealth {
namespace {

using Node = nlohmann::ordered_json;

/// Whether `path` can lead somewhere in a `Value`, even if this report has `null` on the way.
template <typename Value>
bool is_key_of(const Value& value, std::span<const std::string_view> path) {
    if (path.empty()) {
        return true;
    }
    if constexpr (requires { value.visit_keys([](auto&&...) {}); }) {
        bool is_known = false;
        value.visit_keys([&](std::string_view listed, const auto&... members) {
            const auto keys = split(listed, ',');
            auto key = keys.begin();
            is_known = ((trim(*key++) == path.front() && is_key_of(members, path.subspan(1))) || ...);
        });
        return is_known;
    } else if constexpr (requires { value.has_value(); }) {
        return is_key_of(typename Value::value_type{}, path);
    } else if constexpr (requires { typename Value::mapped_type; }) {
        return is_key_of(typename Value::mapped_type{}, path.subspan(1));
    } else if constexpr (std::ranges::range<Value> && !std::same_as<Value, std::string>) {
        return parse_index(path.front()) && is_key_of(typename Value::value_type{}, path.subspan(1));
    } else {
        return std::same_as<Value, RankSet> && path.size() == 1 && parse_index(path.front());
    }
}

std::string plain_text_of(const Node& node) {
    if (node.is_string()) {
        auto text = node.get<std::string>();
        std::ranges::replace_if(text, is_blank, ' ');
        return printable(text);
    }
    if (node.is_array() && std::ranges::all_of(node, &Node::is_primitive)) {
        std::vector<std::string> items;
        std::ranges::transform(node, std::back_inserter(items), plain_text_of);
        return join(items, " ");
    }
    return node.is_null() ? "" : node.dump(-1, ' ', true);
}

} // namespace

std::string plain_values(const Report& report, const std::vector<std::string>& keys) {
    const auto document = Node::parse(to_json(report));
    std::vector<std::string> values;
    for (const auto& key : keys) {
        const auto path = split(key, '.');
        if (!is_key_of(report, path)) {
            throw UsageError("--get: a report has no key '" + key + "'; --json shows them all");
        }
        Node::json_pointer pointer;
        for (const auto part : path) {
            pointer /= std::string(part);
        }
        values.push_back(document.contains(pointer) ? plain_text_of(document.at(pointer)) : "");
    }
    return join(values, "\t") + "\n";
}

} // namespace runhealth
