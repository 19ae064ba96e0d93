#pragma once

#include "runhealth/facts/run.hpp"

namespace runhealth {

enum class Fate : std::uint8_t {
    ended_stage, ///< a process died of it, or with it
    last_words,  ///< it proves no death, but nothing shows that the run got over it
    survived,
    fallout,
    harmless
};

/// What became of one message.
struct Assessment {
    const Message* message = nullptr;
    Fate fate = Fate::harmless;
    /// The rule that decided, in words that follow "because".
    std::string because;
    /// The line that shows it.
    std::optional<std::uint64_t> witness;
    /// Of last words: hardly anything was said between them and the end.
    bool is_close = false;
    /// It was no failure, yet its owner should know of it.
    bool deserves_warning = false;
    /// Only further talk speaks for its having been survived.
    bool was_only_talked_over = false;

    [[nodiscard]] bool is_death() const { return fate == Fate::ended_stage; }
    [[nodiscard]] bool is_in_play() const { return fate <= Fate::last_words; }
};

/// One for each of the attempt's messages, in their order.
std::vector<Assessment> assess(const Run& run, const Attempt& attempt);

/// No step, and no more words than a job script prints by itself.
bool shows_no_work(const Stream& stream, const Settings& settings);
/// Missing files and caught exceptions are in many healthy logs; a lack of memory or a fabric error is not.
bool is_grave(const Message& message);
/// Whether it says why a process died, and not only that it did.
bool gives_reason(const Message& message);
/// Whether `first` is known to have begun before `second`: by line in one file, else by time.
bool is_before(const Message& first, const Message& second);

} // namespace runhealth
