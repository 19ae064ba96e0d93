#include "runhealth/match/matcher.hpp"
#include "runhealth/base/text.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// A message or an ending is the same when a wrapper or a ticket has indented it.
bool search_line(const Rule& rule, const ScannedLine& line, std::vector<std::string_view>& captures) {
    const auto text = rule.whole_line ? line.whole : line.body();
    if (rule.pattern.search(text, captures)) {
        return true;
    }
    const bool tells_the_fate = rule.kind == RuleKind::signature || rule.kind == RuleKind::outcome;
    if (!tells_the_fate || !(text.starts_with("  ") || text.starts_with('\t'))) {
        return false;
    }
    const auto indent = std::min(text.find_first_not_of(" \t"), text.size());
    // Fortran opens each line with a blank of its own.
    return rule.pattern.search(text.substr(indent), captures) ||
           (contains(rule.pattern.source(), "^ ") && rule.pattern.search(text.substr(indent - 1), captures));
}

} // namespace

Matcher::Matcher(const RuleSet& rules, std::string_view compiled_literals)
    : m_rules(&rules), m_prefixes(rules.labels()), m_finder(rules, compiled_literals) {
    for (std::uint32_t index = 0; index < rules.rules().size(); ++index) {
        const Rule& rule = rules.rules()[index];
        if (rule.literals.empty() && rule.is_scanned() && rules.can_apply(rule)) {
            m_without_literal.push_back(index);
        }
    }
}

void Matcher::scan(Digest& digest) const {
    digest.chunk.strip_controls();
    digest.lines.clear();
    digest.hits.clear();
    digest.tried.clear();
    digest.captures.clear();
    const auto text = digest.chunk.text();
    m_finder.find(text, digest.occurrences);

    std::vector<std::uint32_t> candidates;
    auto occurrence = digest.occurrences.begin();
    auto newline = text.find('\n');
    auto carriage_return = text.find('\r');
    for (std::size_t start = 0; start < text.size();) {
        newline = newline < start ? text.find('\n', start) : newline;
        carriage_return = carriage_return < start ? text.find('\r', start) : carriage_return;
        const auto end = std::min({newline, carriage_return, text.size()});

        ScannedLine& line = digest.lines.emplace_back();
        line.whole = {text.data() + start, end - start};
        line.ended_by = end < text.size() ? text[end] : '\0';
        m_prefixes.read(line.whole, line.prefix);
        if (!m_without_literal.empty() || (occurrence != digest.occurrences.end() && occurrence->at <= end)) {
            candidates = m_without_literal;
            for (; occurrence != digest.occurrences.end() && occurrence->at <= end; ++occurrence) {
                for (const auto rule : m_finder.rules_of(occurrence->literal)) {
                    if (const auto place = std::ranges::lower_bound(candidates, rule);
                        place == candidates.end() || *place != rule) {
                        candidates.insert(place, rule);
                    }
                }
            }
            match(digest, line, candidates);
        }
        start = end + 1;
    }
}

void Matcher::match(Digest& digest, ScannedLine& line, const std::vector<std::uint32_t>& candidates) const {
    line.first_hit = static_cast<std::uint32_t>(digest.hits.size());
    const Rule* step = nullptr;
    for (const auto index : candidates) {
        const Rule& rule = m_rules->rules()[index];
        const bool is_progress = rule.is_progress();
        const auto first_capture = static_cast<std::uint32_t>(digest.captures.size());
        if (is_progress && step != nullptr && step->profile != rule.profile) {
            continue;
        }
        digest.tried.push_back(index);
        if (search_line(rule, line, digest.captures)) {
            digest.hits.push_back({&rule, first_capture});
            // A line is a step of one profile only, the most specific that is sure to apply.
            const bool is_sure = rule.detects || m_rules->initial_selection()[rule.profile] != 0;
            step = is_progress && is_sure ? &rule : step;
        }
    }
    line.hit_count = static_cast<std::uint32_t>(digest.hits.size()) - line.first_hit;
}

} // namespace runhealth
