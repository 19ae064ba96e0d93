#include "runhealth/match/literal_finder.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/match/form.hpp"

#include <fmt/ranges.h>
#include <hs.h>

#include <algorithm>
#include <cstdlib>
#include <memory_resource>
#include <numeric>
#include <set>
#include <unordered_map>

namespace runhealth {
namespace {

/// A key is a literal's form, after a byte each for its letter case and its two ends.
constexpr std::size_t k_key_marks = 3;
constexpr std::string_view k_end_of_listing = "\n\n";

/// Hyperscan looks for a literal by its last bytes, and blanks, digits and colons are everywhere in a log.
std::string_view without_common_end(std::string_view literal) {
    constexpr std::size_t k_bytes_compared_first = 8;
    while (literal.size() > k_bytes_compared_first && !is_letter(literal.back())) {
        literal.remove_suffix(1);
    }
    return literal;
}

void write_key(const Literal& literal, bool ignores_case, std::string& key) {
    key = {ignores_case ? 'i' : '-', literal.opens_word ? '<' : '-', literal.closes_word ? '>' : '-'};
    key += without_common_end(literal.text);
    std::ranges::transform(key, key.begin(), zeroed);
}

hs_database_t* compile_keys(const std::vector<std::string_view>& keys, unsigned first_id) {
    std::vector<const char*> texts;
    std::vector<std::size_t> lengths;
    std::vector<unsigned> flags;
    for (const auto key : keys) {
        texts.push_back(key.data() + k_key_marks);
        lengths.push_back(key.size() - k_key_marks);
        flags.push_back(key.front() == 'i' ? HS_FLAG_CASELESS : 0);
    }
    std::vector<unsigned> ids(keys.size());
    std::iota(ids.begin(), ids.end(), first_id);
    // No CPU features: the built-in database must load on every machine that the binary is copied to.
    const hs_platform_info_t any_cpu{};
    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    if (hs_compile_lit_multi(texts.data(), flags.data(), ids.data(), lengths.data(),
                             static_cast<unsigned>(ids.size()), HS_MODE_BLOCK, &any_cpu, &database,
                             &error) != HS_SUCCESS) {
        const std::string reason = error->message;
        hs_free_compile_error(error);
        throw UsageError("the profiles cannot be compiled: " + reason);
    }
    return database;
}

/// Each thread has one scratch space, grown to suit every database that it meets.
hs_scratch_t* scratch_for(const std::shared_ptr<hs_database>& database) {
    thread_local std::unique_ptr<hs_scratch_t, decltype(&hs_free_scratch)> scratch(nullptr, hs_free_scratch);
    thread_local std::set<std::weak_ptr<hs_database>, std::owner_less<>> suited_to;
    if (!suited_to.contains(database)) {
        hs_scratch_t* space = scratch.release();
        const auto result = hs_alloc_scratch(database.get(), &space);
        scratch.reset(space);
        if (result != HS_SUCCESS) {
            throw std::bad_alloc();
        }
        suited_to.insert(database);
    }
    return scratch.get();
}

} // namespace

LiteralFinder::LiteralFinder(const RuleSet& rules, std::string_view compiled) {
    if (hs_valid_platform() != HS_SUCCESS) {
        throw UsageError("this processor lacks the vector instructions that Hyperscan needs");
    }
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<std::string_view, std::uint32_t> ids(4 * rules.rules().size(), &memory);
    const auto add = [&](std::string_view key) {
        m_needles.push_back(
            {static_cast<std::uint32_t>(key.size() - k_key_marks), key[1] == '<', key[2] == '>'});
        return ids.emplace(key, m_needles.size() - 1).first;
    };
    const auto listed = compiled.find(k_end_of_listing);
    hs_database_t* database = nullptr;
    if (listed != std::string_view::npos) {
        const auto bytes = compiled.substr(listed + k_end_of_listing.size());
        if (hs_deserialize_database(bytes.data(), bytes.size(), &database) == HS_SUCCESS) {
            m_databases.emplace_back(database, hs_free_database);
            std::ranges::for_each(split(compiled.substr(0, listed), '\n'), add);
        }
    }

    const auto first_new_id = static_cast<unsigned>(m_needles.size());
    std::vector<std::string_view> new_keys;
    std::string key;
    for (std::uint32_t index = 0; index < rules.rules().size(); ++index) {
        const Rule& rule = rules.rules()[index];
        if (!rule.is_scanned() || !rules.can_apply(rule)) {
            continue;
        }
        const bool ignores_case = rule.pattern.ignores_case();
        const auto use = [&](const Literal& literal) {
            write_key(literal, ignores_case, key);
            auto known = ids.find(key);
            if (known == ids.end()) {
                auto* kept = static_cast<char*>(memory.allocate(key.size(), 1));
                known = add(new_keys.emplace_back(kept, key.copy(kept, key.size())));
            }
            m_uses.push_back({known->second, index, literal.reads_digits, rule.whole_line});
        };
        for (const auto& literal : rule.literals) {
            use(literal);
            for (auto& spelling :
                 spellings_amid_hexadecimal(ignores_case ? lower(literal.text) : literal.text)) {
                use({std::move(spelling)});
            }
        }
    }
    std::ranges::stable_sort(m_uses, {}, &Use::needle);
    for (auto index = static_cast<std::uint32_t>(m_uses.size()); index-- > 0;) {
        m_needles[m_uses[index].needle].first_use = index;
        ++m_needles[m_uses[index].needle].use_count;
    }
    if (first_new_id == 0) {
        // With a one-byte literal Hyperscan looks at every byte instead of every second one. That gives so
        // many fewer false candidates that it is a fifth faster. ESC never occurs, having been stripped.
        add(new_keys.emplace_back("---\x1b"));
    }
    if (!new_keys.empty()) {
        m_listing = fmt::format("{}", fmt::join(new_keys, "\n"));
        m_databases.emplace_back(compile_keys(new_keys, first_new_id), hs_free_database);
    }
}

void LiteralFinder::find(std::string_view forms, std::vector<Occurrence>& found) const {
    found.clear();
    struct Search {
        std::string_view text;
        const Needle* needles;
        std::vector<Occurrence>* found;
    } search{forms, m_needles.data(), &found};
    const auto on_match = [](unsigned id, unsigned long long /*from*/, unsigned long long to,
                             unsigned /*flags*/, void* context) {
        const auto& [text, needles, all] = *static_cast<Search*>(context);
        const Needle& needle = needles[id];
        const bool is_within_a_word =
            (needle.opens_word && to > needle.length && is_letter(text[to - needle.length - 1])) ||
            (needle.closes_word && to < text.size() && is_letter(text[to]));
        if (!is_within_a_word) {
            all->push_back({static_cast<std::uint32_t>(to - 1), id});
        }
        return 0;
    };
    for (const auto& database : m_databases) {
        hs_scan(database.get(), forms.data(), static_cast<unsigned>(forms.size()), 0, scratch_for(database),
                on_match, &search);
    }
    if (!std::ranges::is_sorted(found, {}, &Occurrence::at)) {
        std::ranges::sort(found, {}, &Occurrence::at);
    }
}

std::string LiteralFinder::serialize() const {
    char* bytes = nullptr;
    std::size_t size = 0;
    hs_serialize_database(m_databases.front().get(), &bytes, &size);
    const std::unique_ptr<char, decltype(&std::free)> owner(bytes, std::free);
    return m_listing + std::string(k_end_of_listing) + std::string(bytes, size);
}

} // namespace runhealth
