#include "runhealth/match/matcher.hpp"
#include "runhealth/base/fingerprint.hpp"
#include "runhealth/base/text.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// A message or an ending is the same when a wrapper or a ticket has indented it.
bool search_line(const Rule& rule, std::string_view text, std::vector<std::string_view>& captures) {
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
    for (const Rule& rule : rules.rules()) {
        if (rule.literals.empty() && rule.is_scanned() && rules.can_apply(rule)) {
            m_without_literal.push_back(prospect_for(rule, tells_digits_apart(rule.pattern.source())));
        }
    }
}

void Matcher::scan(Digest& digest) const {
    digest.chunk.strip_controls();
    digest.lines.clear();
    digest.hits.clear();
    digest.tried.clear();
    digest.captures.clear();
    digest.known.make_room(digest.chunk.text().size());
    const auto first_new = digest.known.forms.size();
    split_lines(digest);
    if (first_new < digest.known.forms.size()) {
        find_prospects(digest, first_new);
    }
    for (ScannedLine& line : digest.lines) {
        if (digest.known.forms[line.form].prospect_count > 0) {
            match(digest, line);
        }
    }
}

[[gnu::flatten]] void Matcher::split_lines(Digest& digest) const {
    const auto text = digest.chunk.text();
    write_form(text, digest.zeroed);
    const std::string_view zeroed = digest.zeroed;
    KnownForms& known = digest.known;
    auto newline = text.find('\n');
    auto carriage_return = text.find('\r');
    for (std::size_t start = 0, length = 0; start < text.size(); start += length + 1) {
        auto place = known.expected_at(zeroed.substr(start));
        std::uint64_t key = 0;
        if (place) {
            length = known.forms[*place].text.size();
            key = known.forms[*place].key;
        } else {
            newline = newline < start ? text.find('\n', start) : newline;
            carriage_return = carriage_return < start ? text.find('\r', start) : carriage_return;
            length = std::min({newline, carriage_return, text.size()}) - start;
            key = stable_hash(zeroed.substr(start, length));
            place = known.find(zeroed.substr(start, length), key);
        }

        ScannedLine& line = digest.lines.emplace_back();
        line.whole = text.substr(start, length);
        line.ended_by = start + length < text.size() ? text[start + length] : '\0';
        if (!place || !read_by_layout(line.whole, known.forms[*place].prefix, line.prefix)) {
            const PrefixLayout layout = m_prefixes.read(line.whole, line.prefix);
            if (!place || layout.length != known.forms[*place].prefix.length) {
                place = known.add(zeroed.substr(start, length), key, layout);
            }
        }
        line.form = *place;
        known.note_line(*place);
    }
}

Prospect Matcher::prospect_for(const Rule& rule, bool reads_digits) const {
    const bool is_sure = rule.detects || m_rules->initial_selection()[rule.profile] != 0;
    return {&rule, Prospect::k_untried, reads_digits, rule.is_progress(), rule.is_progress() && is_sure};
}

void Matcher::find_prospects(Digest& digest, std::size_t first_new) const {
    auto& prospects = digest.known.prospects;
    const auto new_forms = std::span(digest.known.forms).subspan(first_new);
    const std::string_view text(new_forms.front().text.begin(), digest.known.text().end());
    m_finder.find(text, digest.occurrences);
    auto occurrence = digest.occurrences.begin();
    for (LineForm& form : new_forms) {
        form.first_prospect = static_cast<std::uint32_t>(prospects.size());
        prospects.insert(prospects.end(), m_without_literal.begin(), m_without_literal.end());
        const auto end = form.text.end() - text.begin();
        for (; occurrence != digest.occurrences.end() && occurrence->at <= end; ++occurrence) {
            for (auto use = occurrence->first_use; use != LiteralFinder::Use::k_none;
                 use = m_finder.use(use).next) {
                const Rule* rule = &m_rules->rules()[m_finder.use(use).rule];
                auto place = std::ranges::lower_bound(prospects.begin() + form.first_prospect,
                                                      prospects.end(), rule, {}, &Prospect::rule);
                if (place == prospects.end() || place->rule != rule) {
                    place = prospects.insert(place, prospect_for(*rule, false));
                }
                place->reads_digits = place->reads_digits || m_finder.use(use).reads_digits;
            }
        }
        form.prospect_count = static_cast<std::uint32_t>(prospects.size()) - form.first_prospect;
    }
}

std::optional<std::uint32_t> Matcher::try_rule(const Rule& rule, std::string_view whole,
                                               std::uint32_t prefix_length, Digest& digest,
                                               std::vector<std::string_view>& captures) const {
    digest.tried.push_back(static_cast<std::uint32_t>(&rule - m_rules->rules().data()));
    const auto first_capture = static_cast<std::uint32_t>(captures.size());
    captures.push_back(whole);
    if (search_line(rule, whole.substr(rule.whole_line ? 0 : prefix_length), captures)) {
        return first_capture;
    }
    captures.pop_back();
    return std::nullopt;
}

void Matcher::match(Digest& digest, ScannedLine& line) const {
    LineForm& form = digest.known.forms[line.form];
    const auto prospects =
        std::span(digest.known.prospects).subspan(form.first_prospect, form.prospect_count);
    line.first_hit = static_cast<std::uint32_t>(digest.hits.size());
    const Rule* step = nullptr;
    bool has_dropped_any = false;
    for (Prospect& prospect : prospects) {
        const Rule& rule = *prospect.rule;
        if (prospect.is_progress && step != nullptr && step->profile != rule.profile) {
            continue;
        }
        std::optional first_capture = prospect.first_capture;
        if (prospect.reads_digits) {
            first_capture = try_rule(rule, line.whole, form.prefix.length, digest, digest.captures);
        } else if (first_capture == Prospect::k_untried) {
            first_capture = try_rule(rule, form.text, form.prefix.length, digest, digest.known.captures);
            prospect.first_capture = first_capture.value_or(Prospect::k_untried);
            prospect.rule = first_capture ? &rule : nullptr;
            has_dropped_any = has_dropped_any || !first_capture;
        }
        if (first_capture) {
            digest.hits.push_back({&rule, line.whole.data(), *first_capture, !prospect.reads_digits});
            step = prospect.claims_step ? &rule : step;
        }
    }
    line.hit_count = static_cast<std::uint32_t>(digest.hits.size()) - line.first_hit;
    if (has_dropped_any) {
        const auto end = std::remove_if(prospects.begin(), prospects.end(),
                                        [](const Prospect& prospect) { return prospect.rule == nullptr; });
        form.prospect_count = static_cast<std::uint32_t>(end - prospects.begin());
    }
}

} // namespace runhealth
