#pragma once

#include "runhealth/input/line_reader.hpp"
#include "runhealth/match/literal_finder.hpp"
#include "runhealth/match/prefix.hpp"

namespace runhealth {

struct Hit {
    const Rule* rule;
    std::uint32_t first_capture;
};

struct ScannedLine {
    std::string_view whole;
    Prefix prefix;
    std::uint32_t first_hit = 0;
    std::uint32_t hit_count = 0;
    /// `\n`, `\r`, or nothing at the end of the input.
    char ended_by = '\0';

    [[nodiscard]] std::string_view body() const { return whole.substr(prefix.length); }
};

/// All that can be known about a chunk without the lines before it. Its views point into `chunk`.
struct Digest {
    Chunk chunk;
    /// How much of the file had been read with it.
    std::uint64_t position = 0;
    std::vector<ScannedLine> lines;
    std::vector<Hit> hits;
    std::vector<std::string_view> captures;
    std::vector<LiteralFinder::Occurrence> occurrences;
    /// A rule's index for each time that its pattern was tried.
    std::vector<std::uint32_t> tried;

    [[nodiscard]] std::span<const Hit> hits_of(const ScannedLine& line) const {
        return std::span(hits).subspan(line.first_hit, line.hit_count);
    }
    [[nodiscard]] Captures captures_of(const Hit& hit) const {
        const Pattern& pattern = hit.rule->pattern;
        return {pattern, std::span(captures).subspan(hit.first_capture, pattern.groups().size() + 1)};
    }
};

/// Classifies lines: Hyperscan names the candidate rules, and PCRE2 confirms them and captures.
class Matcher {
public:
    /// `rules` must outlive the matcher, and every run made with it.
    explicit Matcher(const RuleSet& rules, std::string_view compiled_literals = {});

    /// Fills `digest` from its chunk. Threads may call it at the same time.
    void scan(Digest& digest) const;

    [[nodiscard]] const RuleSet& rules() const { return *m_rules; }

private:
    void match(Digest& digest, ScannedLine& line, const std::vector<std::uint32_t>& candidates) const;

    const RuleSet* m_rules;
    PrefixReader m_prefixes;
    LiteralFinder m_finder;
    std::vector<std::uint32_t> m_without_literal;
};

} // namespace runhealth
