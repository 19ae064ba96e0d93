#include "runhealth/match/literal_finder.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"

#include <hs.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <unordered_map>

namespace runhealth {
namespace {

struct Needles {
    std::vector<const char*> texts;
    std::vector<std::size_t> lengths;
    std::vector<unsigned> flags;
};

hs_database_t* compile_needles(Needles literals) {
    // With a one-byte literal Hyperscan looks at every byte instead of every second one. That gives so
    // many fewer false candidates that it is a fifth faster. ESC never occurs, having been stripped.
    literals.texts.push_back("\x1b");
    literals.lengths.push_back(1);
    literals.flags.push_back(0);
    std::vector<unsigned> ids(literals.texts.size());
    std::iota(ids.begin(), ids.end(), 0U);
    // No CPU features: the built-in database must load on every machine that the binary is copied to.
    const hs_platform_info_t any_cpu{};
    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    if (hs_compile_lit_multi(literals.texts.data(), literals.flags.data(), ids.data(),
                             literals.lengths.data(), static_cast<unsigned>(ids.size()), HS_MODE_BLOCK,
                             &any_cpu, &database, &error) != HS_SUCCESS) {
        const std::string reason = error->message;
        hs_free_compile_error(error);
        throw UsageError("the profiles cannot be compiled: " + reason);
    }
    return database;
}

/// Hyperscan looks for a literal by its last bytes, and blanks, digits and colons are everywhere in a log.
std::string_view without_common_end(std::string_view literal) {
    constexpr std::size_t k_bytes_compared_first = 8;
    while (literal.size() > k_bytes_compared_first && !is_letter(literal.back())) {
        literal.remove_suffix(1);
    }
    return literal;
}

struct Search {
    std::string_view text;
    const std::vector<LiteralFinder::Edges>* edges;
    std::vector<LiteralFinder::Occurrence>* found;
};

int note_occurrence(unsigned id, unsigned long long /*from*/, unsigned long long to, unsigned /*flags*/,
                    void* context) {
    const auto& search = *static_cast<Search*>(context);
    const auto& [length, opens_word, closes_word] = (*search.edges)[id];
    const bool is_within_a_word = (opens_word && to > length && is_letter(search.text[to - length - 1])) ||
                                  (closes_word && to < search.text.size() && is_letter(search.text[to]));
    if (!is_within_a_word) {
        search.found->push_back({static_cast<std::uint32_t>(to - 1), id});
    }
    return 0;
}

/// Each thread has one scratch space, grown to suit every database that it meets.
hs_scratch_t* scratch_for(const std::shared_ptr<hs_database>& database) {
    thread_local std::unique_ptr<hs_scratch_t, decltype(&hs_free_scratch)> scratch(nullptr, hs_free_scratch);
    thread_local std::shared_ptr<hs_database> suited_to;
    if (suited_to != database) {
        hs_scratch_t* space = scratch.release();
        const auto result = hs_alloc_scratch(database.get(), &space);
        scratch.reset(space);
        if (result != HS_SUCCESS) {
            throw std::bad_alloc();
        }
        suited_to = database;
    }
    return scratch.get();
}

} // namespace

LiteralFinder::LiteralFinder(const RuleSet& rules, std::string_view compiled) {
    if (hs_valid_platform() != HS_SUCCESS) {
        throw UsageError("this processor lacks the vector instructions that Hyperscan needs");
    }
    Needles literals;
    std::unordered_map<std::string, std::size_t> ids;
    std::string listing;
    for (std::uint32_t index = 0; index < rules.rules().size(); ++index) {
        const Rule& rule = rules.rules()[index];
        if (!rule.is_scanned()) {
            continue;
        }
        const bool caseless = rule.pattern.ignores_case();
        for (const auto& literal : rule.literals) {
            const auto text = without_common_end(literal.text);
            const std::string key = std::string(text) + (caseless ? "\ni" : "\n-") +
                                    (literal.opens_word ? '<' : '-') + (literal.closes_word ? '>' : '-');
            const auto [known, is_new] = ids.try_emplace(key, literals.texts.size());
            if (is_new) {
                literals.texts.push_back(text.data());
                literals.lengths.push_back(text.size());
                m_edges.push_back({text.size(), literal.opens_word, literal.closes_word});
                literals.flags.push_back(caseless ? HS_FLAG_CASELESS : 0);
                listing += key;
                m_rules_by_literal.emplace_back();
            }
            if (rules.can_apply(rule)) {
                m_rules_by_literal[known->second].push_back(index);
            }
        }
    }
    m_rules_by_literal.emplace_back();
    m_edges.emplace_back();
    m_fingerprint = std::to_string(std::hash<std::string>{}(listing)) + "\n";

    hs_database_t* database = nullptr;
    if (compiled.starts_with(m_fingerprint)) {
        compiled.remove_prefix(m_fingerprint.size());
        hs_deserialize_database(compiled.data(), compiled.size(), &database);
    }
    m_database.reset(database != nullptr || literals.texts.empty() ? database : compile_needles(literals),
                     hs_free_database);
}

void LiteralFinder::find(std::string_view text, std::vector<Occurrence>& found) const {
    found.clear();
    if (!m_database || text.empty()) {
        return;
    }
    Search search{text, &m_edges, &found};
    hs_scan(m_database.get(), text.data(), static_cast<unsigned>(text.size()), 0, scratch_for(m_database),
            note_occurrence, &search);
    if (!std::ranges::is_sorted(found, {}, &Occurrence::at)) {
        std::ranges::sort(found, {}, &Occurrence::at);
    }
}

std::string LiteralFinder::serialize() const {
    char* bytes = nullptr;
    std::size_t size = 0;
    hs_serialize_database(m_database.get(), &bytes, &size);
    const std::unique_ptr<char, decltype(&std::free)> owner(bytes, std::free);
    return m_fingerprint + std::string(bytes, size);
}

} // namespace runhealth
