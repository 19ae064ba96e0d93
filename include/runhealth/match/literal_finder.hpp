#pragma once

#include "runhealth/profile/rule_set.hpp"

struct hs_database;
struct hs_scratch;

namespace runhealth {

/// Finds with Hyperscan every place where some rule's literal occurs in the forms of lines.
class LiteralFinder {
public:
    struct Occurrence {
        /// The offset of its last byte.
        std::uint32_t at;
        /// Of the rules that have this literal.
        std::uint32_t first_use;
    };

    /// One rule's use of a literal.
    struct Use {
        static constexpr std::uint32_t k_none = UINT32_MAX;

        std::uint32_t rule;
        bool reads_digits;
        std::uint32_t next;
    };

    /// `compiled` is an earlier finder's `serialize()`. Only the literals that it lacks are compiled now.
    explicit LiteralFinder(const RuleSet& rules, std::string_view compiled = {});

    /// In order of position. Threads may call it at the same time.
    void find(std::string_view forms, std::vector<Occurrence>& found) const;
    [[nodiscard]] const Use& use(std::uint32_t index) const { return m_uses[index]; }

    /// Of a finder that was given nothing compiled.
    [[nodiscard]] std::string serialize() const;

private:
    struct Needle {
        std::uint32_t length = 0;
        bool opens_word = false;
        bool closes_word = false;
        std::uint32_t first_use = Use::k_none;
    };

    std::vector<Use> m_uses;
    /// By Hyperscan's id.
    std::vector<Needle> m_needles;
    /// The keys of those that were compiled now, a line each.
    std::string m_listing;
    std::vector<std::shared_ptr<hs_database>> m_databases;
};

} // namespace runhealth
