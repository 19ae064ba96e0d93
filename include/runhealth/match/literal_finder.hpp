#pragma once

#include "runhealth/profile/rule_set.hpp"

struct hs_database;
struct hs_scratch;

namespace runhealth {

/// Finds, in one Hyperscan pass, every place where some rule's literal occurs.
class LiteralFinder {
public:
    struct Occurrence {
        /// The offset of its last byte.
        std::uint32_t at;
        std::uint32_t literal;
    };

    struct Edges {
        std::size_t length = 0;
        bool opens_word = false;
        bool closes_word = false;
    };

    /// `compiled` is an earlier finder's `serialize()`; it is used if that was for the same literals.
    explicit LiteralFinder(const RuleSet& rules, std::string_view compiled = {});

    /// In order of position. Threads may call it at the same time.
    void find(std::string_view text, std::vector<Occurrence>& found) const;

    /// The indices of the rules that have this literal.
    [[nodiscard]] const std::vector<std::uint32_t>& rules_of(std::uint32_t literal) const {
        return m_rules_by_literal[literal];
    }

    [[nodiscard]] std::string serialize() const;

private:
    std::vector<std::vector<std::uint32_t>> m_rules_by_literal;
    std::vector<Edges> m_edges;
    std::string m_fingerprint;
    std::shared_ptr<hs_database> m_database;
};

} // namespace runhealth
