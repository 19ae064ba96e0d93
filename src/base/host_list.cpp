#include "runhealth/base/host_list.hpp"

#include "runhealth/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace runhealth {
namespace {

constexpr std::size_t k_longest_name = 253;
constexpr std::size_t k_longest_number = 9;

/// Appends each number of `007-009,012` to each stem. Nothing is returned past `room` names.
std::vector<std::string> multiply(const std::vector<std::string>& stems, std::string_view ranges,
                                  std::size_t room) {
    std::vector<std::string> names;
    for (const auto range : split(ranges, ',')) {
        const auto low = range.substr(0, range.find('-'));
        const auto first = parse_index(low);
        const auto last = low.size() == range.size() ? first : parse_index(range.substr(low.size() + 1));
        if (!first || !last || *last < *first || low.size() > k_longest_number ||
            names.size() + (static_cast<std::size_t>(*last - *first) + 1) * stems.size() > room) {
            return {};
        }
        for (std::int64_t number = *first; number <= *last; ++number) {
            for (const auto& stem : stems) {
                names.push_back(fmt::format("{}{:0{}}", stem, number, low.size()));
            }
        }
    }
    return names;
}

/// Expands the entry at the front of `list` and removes it from there.
std::vector<std::string> take_entry(std::string_view& list, std::size_t room) {
    std::vector<std::string> names{""};
    while (!list.empty() && list.front() != ',' && list.front() != ' ') {
        if (list.front() == '[') {
            const auto close = list.find(']');
            if (close == std::string_view::npos) {
                return {};
            }
            names = multiply(names, list.substr(1, close - 1), room);
            list.remove_prefix(close + 1);
        } else {
            const auto literal = list.substr(0, list.find_first_of("[, "));
            for (auto& name : names) {
                name += literal.substr(0, k_longest_name + 1);
            }
            list.remove_prefix(literal.size());
        }
        if (names.empty() || names.front().size() > k_longest_name) {
            return {};
        }
    }
    return names;
}

std::string bracket(const std::set<int>& numbers, std::size_t width) {
    std::vector<std::string> parts;
    for (const int number : numbers) {
        if (!numbers.contains(number - 1)) {
            parts.push_back(fmt::format("{:0{}}", number, width));
        } else if (!numbers.contains(number + 1)) {
            parts.back() += fmt::format("-{:0{}}", number, width);
        }
    }
    return numbers.size() == 1 ? parts.front() : "[" + join(parts, ",") + "]";
}

} // namespace

Hosts expand_hosts(std::string_view list) {
    Hosts hosts;
    std::size_t expanded = 0;
    while (!list.empty()) {
        if (list.front() == ',' || list.front() == ' ') {
            list.remove_prefix(1);
            continue;
        }
        const auto names = take_entry(list, k_host_limit - expanded);
        expanded += names.size();
        if (names.empty() || expanded > k_host_limit || !is_host_name(names.front())) {
            return {};
        }
        hosts.insert(names.begin(), names.end());
    }
    return hosts;
}

std::string compress_hosts(const Hosts& hosts) {
    std::map<std::pair<std::string, std::size_t>, std::set<int>> families;
    for (const auto& host : hosts) {
        const auto stem = host.find_last_not_of("0123456789") + 1;
        const auto width = host.size() - stem;
        if (width == 0 || width > k_longest_number) {
            families[{host, 0}];
        } else {
            families[{host.substr(0, stem), width}].insert(std::stoi(host.substr(stem)));
        }
    }
    std::vector<std::string> parts;
    parts.reserve(families.size());
    for (const auto& [family, numbers] : families) {
        parts.push_back(family.first + (numbers.empty() ? "" : bracket(numbers, family.second)));
    }
    return join(parts, ",");
}

bool is_host_name(std::string_view name) {
    const auto plain = [](char c) { return is_letter(c) || is_digit(c); };
    return !name.empty() && name.size() <= k_longest_name && plain(name.front()) &&
           std::ranges::all_of(name, [&](char c) { return plain(c) || c == '-' || c == '_' || c == '.'; });
}

std::string_view short_host(std::string_view name) {
    return name.empty() || is_digit(name.front()) ? name : name.substr(0, name.find('.'));
}

} // namespace runhealth
