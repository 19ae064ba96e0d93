#pragma once

#include "runhealth/record/attempt_recorder.hpp"

namespace runhealth {

/// Tells the echoed job script and `set -x` traces from output, and keeps the script.
///
/// Nothing marks the end of a script that `cat` printed. So each line is judged by its looks, one that
/// does not look like shell is output, and a few of those in a row end the script.
class ScriptFilter {
public:
    explicit ScriptFilter(const RuleSet& rules) : m_rules(&rules) {}

    bool is_output(const ScannedLine& line, std::span<const Hit> hits) {
        const auto text = line.body();
        const bool is_trace = text.starts_with('+') && text.find_first_not_of('+') == text.find(' ');
        m_in_script = m_in_script && !is_trace;
        return !is_trace &&
               !((m_in_script || may_hold(hits, RuleKind::script_start)) && is_script(line, hits));
    }

    /// The latest one.
    [[nodiscard]] const std::vector<std::string>& script() const { return m_script; }

private:
    bool is_script(const ScannedLine& line, std::span<const Hit> hits);
    bool looks_like_shell(std::string_view text);

    const RuleSet* m_rules;
    std::vector<std::string> m_script;
    bool m_in_script = false;
    /// Output that follows the script differs from it in its stamp or label, if it has any.
    bool m_stamped = false;
    int m_rank = -1;
    int m_strays = 0;
    bool m_continued = false;
    std::string m_here_document_end;
};

} // namespace runhealth
