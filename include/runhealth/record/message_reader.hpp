#pragma once

#include "runhealth/record/draft.hpp"
#include "runhealth/record/error_table.hpp"
#include "runhealth/record/message_log.hpp"

namespace runhealth {

/// Gathers lines into messages, voice by voice.
class MessageReader {
public:
    [[nodiscard]] bool has_drafts() const { return !m_drafts.empty(); }

    /// To be given each line that has `hits`, and while it `has_drafts` each that is not blank. A `claimed`
    /// line stays out of the error list. Returns whether the line is part of a message; a harmless one is
    /// marked routine.
    bool read(LineView& line, std::vector<SignatureHit>& hits, const Surroundings& at, bool claimed);
    /// A hit of a profile that has not been detected yet, and may still be.
    void read_tentatively(const LineView& line, const SignatureHit& hit, const Surroundings& at);

    void note_step(const LineView& line, const Series& series) {
        if (has_drafts()) {
            close_drafts(false);
        }
        m_log.note_step(line, series);
    }
    void note_opening(std::uint64_t line) {
        close_drafts(true);
        m_log.note_opening(line);
    }
    void note_line(const LineView& line) { m_log.note_line(line); }

    /// Whether any message so far is more than a complaint.
    [[nodiscard]] bool has_failure() const { return m_has_failure; }
    /// The signature with which the scheduler ended the job, if it has.
    [[nodiscard]] const Signature* ended_by() const { return m_ended_by; }

    /// As if the input ended here.
    void copy_to(Attempt& attempt, const Selection& selection) const;

private:
    void add_line(const LineView& line, const SignatureHit& hit, SignatureHits hits, std::uint64_t shape,
                  const Surroundings& at);
    void close(const Draft& draft);
    void close_drafts(bool all);

    /// By rank.
    std::map<int, Draft> m_drafts;
    MessageLog m_log;
    ErrorTable m_errors;
    ByForm<std::uint64_t> m_shapes;
    /// The profiles of the signatures that were read tentatively.
    std::map<const Signature*, std::size_t> m_tentative;
    bool m_has_failure = false;
    const Signature* m_ended_by = nullptr;
};

} // namespace runhealth
