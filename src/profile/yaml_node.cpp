#include "runhealth/profile/yaml_node.hpp"

#include "runhealth/base/error.hpp"

#include <algorithm>
#include <cmath>

namespace runhealth {
YamlNode::YamlNode(const YAML::Node& node, const std::string& file, int line)
    : m_node(node), m_file(&file), m_line(present() && node.Mark().line >= 0 ? node.Mark().line + 1 : line) {}

std::string YamlNode::origin() const {
    return *m_file + ":" + std::to_string(m_line);
}

void YamlNode::fail(const std::string& message) const {
    throw UsageError(origin() + ": " + message);
}

YamlNode YamlNode::operator[](std::string_view key) const {
    return {is_map() ? m_node[std::string(key)] : YAML::Node(), *m_file, m_line};
}

std::vector<YamlNode> YamlNode::items() const {
    std::vector<YamlNode> all;
    if (present() && m_node.IsSequence()) {
        for (const auto& item : m_node) {
            all.emplace_back(item, *m_file, m_line);
        }
    } else if (present()) {
        all.push_back(*this);
    }
    return all;
}

std::vector<std::pair<std::string, YamlNode>> YamlNode::entries() const {
    std::vector<std::pair<std::string, YamlNode>> all;
    if (!present()) {
        return all;
    }
    if (!is_map()) {
        fail("expected lines of the form 'name: value'");
    }
    for (const auto& entry : m_node) {
        const YamlNode key(entry.first, *m_file, m_line);
        all.emplace_back(key.text(), YamlNode(entry.second, *m_file, key.m_line));
    }
    return all;
}

std::string YamlNode::text(const std::string& absent) const {
    if (present() && !m_node.IsScalar()) {
        fail("expected one value; put it in 'single quotes' if it holds brackets or a colon");
    }
    return present() ? m_node.Scalar() : absent;
}

std::vector<std::string> YamlNode::texts() const {
    std::vector<std::string> all;
    for (const auto& item : items()) {
        all.push_back(item.text());
    }
    return all;
}

std::optional<double> YamlNode::number() const {
    if (!present()) {
        return std::nullopt;
    }
    auto digits = text();
    std::erase(digits, '_');
    const auto value = contains(digits, ",") ? std::nullopt : parse_number(digits);
    if (!value || !(std::fabs(*value) < 1e18)) {
        fail("'" + text() + "' is not a number; write it like 1200 or 0.25");
    }
    return value;
}

bool YamlNode::flag(bool absent) const {
    bool value = absent;
    if (present() && !YAML::convert<bool>::decode(m_node, value)) {
        fail("write true or false");
    }
    return value;
}

Pattern YamlNode::pattern(bool ignore_case) const {
    return present() ? pattern_of(text(), ignore_case) : Pattern();
}

Pattern YamlNode::pattern_of(const std::string& source, bool ignore_case) const {
    try {
        return {source, ignore_case};
    } catch (const std::invalid_argument& error) {
        fail("the pattern '" + shorten(source, 80) + "' is malformed: " + error.what() +
             "; put \\ before a bracket that is meant literally");
    }
}

void YamlNode::check_keys(const std::string& known, std::vector<std::string>& warnings) const {
    const auto keys = words(known);
    for (const auto& [key, value] : is_map() ? entries() : decltype(entries()){}) {
        if (std::ranges::find(keys, key) != keys.end()) {
            continue;
        }
        if (const auto meant = near_miss(key, keys)) {
            value.fail("unknown key '" + key + "'; did you mean '" + *meant + "'?");
        }
        warnings.push_back(value.origin() + ": the key '" + key + "' is ignored");
    }
}

} // namespace runhealth
