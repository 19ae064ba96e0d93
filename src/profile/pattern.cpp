#include "runhealth/profile/pattern.hpp"

#include "runhealth/base/time.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <fmt/format.h>
#include <pcre2.h>

#include <atomic>
#include <bit>
#include <cmath>
#include <mutex>
#include <stdexcept>

namespace runhealth {
namespace {

using Code = std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)>;

PCRE2_SPTR bytes_of(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.data() == nullptr ? "" : text.data());
}

Code compile(const std::string& source, bool ignore_case) {
    // Logs are bytes, and PCRE2's UTF mode is undefined on invalid text.
    const std::uint32_t options = PCRE2_DUPNAMES | PCRE2_NEVER_UTF | (ignore_case ? PCRE2_CASELESS : 0);
    int error = 0;
    PCRE2_SIZE offset = 0;
    Code code(pcre2_compile(bytes_of(source), source.size(), options, &error, &offset, nullptr),
              pcre2_code_free);
    if (!code) {
        std::array<PCRE2_UCHAR, 160> reason{};
        pcre2_get_error_message(error, reason.data(), reason.size());
        throw std::invalid_argument(
            fmt::format("{} at character {}", reinterpret_cast<const char*>(reason.data()), offset));
    }
    return code;
}

struct Workspace {
    std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data{
        pcre2_match_data_create(k_group_limit + 1, nullptr), pcre2_match_data_free};
    std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context{
        pcre2_match_context_create(nullptr), pcre2_match_context_free};
    const PCRE2_SIZE* offsets = pcre2_get_ovector_pointer(data.get());

    Workspace() { pcre2_set_match_limit(context.get(), k_step_limit); }
};

Workspace& workspace() {
    thread_local Workspace of_this_thread;
    return of_this_thread;
}

} // namespace

struct Pattern::Compiled {
    std::atomic<bool> ready = false;
    std::mutex mutex;
    Code code{nullptr, pcre2_code_free};
    bool native = false;

    /// As `pcre2_match`: negative without a match.
    int run(const Pattern& pattern, std::string_view text, Workspace& space) {
        if (!ready.load(std::memory_order_acquire)) {
            const std::scoped_lock lock(mutex);
            if (!code) {
                code = compile(pattern.source(), pattern.m_definition->ignore_case);
                native = pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE) == 0;
                ready.store(true, std::memory_order_release);
            }
        }
        return (native ? pcre2_jit_match : pcre2_match)(code.get(), bytes_of(text), text.size(), 0, 0,
                                                        space.data.get(), space.context.get());
    }
};

Pattern::Pattern() {
    static Definition of_none;
    m_definition = {std::shared_ptr<Definition>(), &of_none};
}

Pattern::Definition& Pattern::own_definition() {
    if (m_definition.use_count() != 1) {
        m_definition = std::make_shared<Definition>(*m_definition);
        m_definition->compiled = std::make_shared<Compiled>();
    }
    return *m_definition;
}

Pattern::Pattern(std::string source, bool ignore_case) : Pattern() {
    const Code code = compile(source, ignore_case);
    Definition& own = own_definition();
    own.source = std::move(source);
    own.ignore_case = ignore_case;
    std::uint32_t groups = 0;
    std::uint32_t named = 0;
    std::uint32_t entry_size = 0;
    PCRE2_SPTR entry = nullptr;
    pcre2_pattern_info(code.get(), PCRE2_INFO_CAPTURECOUNT, &groups);
    pcre2_pattern_info(code.get(), PCRE2_INFO_NAMECOUNT, &named);
    pcre2_pattern_info(code.get(), PCRE2_INFO_NAMEENTRYSIZE, &entry_size);
    pcre2_pattern_info(code.get(), PCRE2_INFO_NAMETABLE, &entry);
    own.groups.resize(std::min<std::size_t>(groups, k_group_limit));
    for (; named > 0; --named, entry += entry_size) {
        set_group(entry[0] * 256U + entry[1] - 1, {reinterpret_cast<const char*>(entry + 2)});
    }
}

void Pattern::set_group(std::size_t index, Group group) {
    if (index >= groups().size()) {
        return;
    }
    Definition& own = own_definition();
    const std::uint32_t bit = 2U << index;
    for (auto& mask : own.slots) {
        mask &= ~bit;
    }
    if (const auto slot = enum_named<Slot>(group.name)) {
        own.slots.at(static_cast<std::size_t>(*slot)) |= bit;
    }
    own.groups[index] = std::move(group);
}

bool Pattern::search(std::string_view text, std::vector<std::string_view>& captures) const {
    if (empty()) {
        return false;
    }
    Workspace& space = workspace();
    const int found = m_definition->compiled->run(*this, text, space);
    if (found < 0) {
        return false;
    }
    const std::size_t set = found == 0 ? k_group_limit + 1 : static_cast<std::size_t>(found);
    for (std::size_t number = 0; number <= groups().size(); ++number) {
        const auto start = space.offsets[2 * number];
        const auto end = space.offsets[2 * number + 1];
        const bool took_part = number < set && start <= end && end <= text.size();
        captures.push_back(took_part ? std::string_view(text.data() + start, end - start)
                                     : std::string_view{});
    }
    return true;
}

bool Pattern::matches(std::string_view text) const {
    return !empty() && m_definition->compiled->run(*this, text, workspace()) >= 0;
}

std::string_view Captures::first_text(Slot slot) const {
    for (auto mask = m_pattern->groups_of(slot); mask != 0; mask &= mask - 1) {
        if (const auto found = group(static_cast<std::size_t>(std::countr_zero(mask))); !found.empty()) {
            return found;
        }
    }
    return {};
}

[[gnu::flatten]] double Captures::first_number(Slot slot) const {
    double result = NAN;
    for (auto mask = m_pattern->groups_of(slot); mask != 0 && !(std::fabs(result) > 0); mask &= mask - 1) {
        const auto number = static_cast<std::size_t>(std::countr_zero(mask));
        constexpr double k_largest = 1e18;
        const auto text = group(number);
        if (const double value = text.empty() ? NAN : duration_or_nan(text); std::fabs(value) < k_largest) {
            result = value * m_pattern->groups()[number - 1].scale;
        }
    }
    return result;
}

} // namespace runhealth
