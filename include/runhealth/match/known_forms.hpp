#pragma once

#include "runhealth/profile/profile.hpp"

namespace runhealth {

/// Replaces `form` with `text`, in which each digit has become a zero.
void write_form(std::string_view text, std::string& form);

/// A rule that may match the lines of a form.
struct Prospect {
    static constexpr std::uint32_t k_untried = UINT32_MAX;

    const Rule* rule = nullptr;
    /// Into `KnownForms::captures`, once the rule has matched the form.
    std::uint32_t first_capture = k_untried;
    /// Then it must be tried on each line.
    bool reads_digits = false;
    bool is_progress = false;
    /// A line is a step of one profile only, the most specific that is sure to apply.
    bool claims_step = false;
};

/// Lines that differ only in their digits. Few patterns tell them apart.
struct LineForm {
    std::string_view text;
    std::uint32_t prefix_length = 0;
    /// Into `KnownForms::prospects`.
    std::uint32_t first_prospect = 0;
    std::uint32_t prospect_count = 0;
};

/// The forms of recent lines and what the rules made of them, in bounded memory. A long log repeats a few
/// forms, so most of its lines need neither Hyperscan nor PCRE2.
class KnownForms {
public:
    /// To be called before each chunk. It may forget everything.
    void make_room(std::size_t chunk_bytes);
    /// The form's place in `forms`. A new one is added there, and its text to `text`.
    std::uint32_t place_of(std::string_view form, std::uint32_t prefix_length);

    /// Those of all forms, in order and each ended by a line feed.
    [[nodiscard]] std::string_view text() const { return {m_text.data(), m_text.size()}; }

    std::vector<LineForm> forms;
    std::vector<Prospect> prospects;
    std::vector<std::string_view> captures;

private:
    /// It never grows past its capacity, since views point into it.
    std::vector<char> m_text;
    /// Places in `forms` by hash. A new form may push out an old one.
    std::vector<std::array<std::uint32_t, 2>> m_places;
};

} // namespace runhealth
