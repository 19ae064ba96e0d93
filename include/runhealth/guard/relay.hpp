#pragma once

#include "runhealth/guard/stamper.hpp"
#include "runhealth/match/matcher.hpp"

#include <atomic>
#include <mutex>

namespace runhealth {

/// Carries a command's output to ours, stamped, and notices when its main loop starts.
class Relay {
public:
    explicit Relay(const Matcher& matcher);

    /// What the command is to write to. If our two outputs are one file so are these, which keeps their
    /// order.
    [[nodiscard]] int command_output() const { return m_channels.front().writing.get(); }
    [[nodiscard]] int command_error() const { return m_channels.back().writing.get(); }
    void close_command_ends();

    /// The descriptors that may still bring output.
    [[nodiscard]] std::vector<int> sources() const;
    /// Passes on what `source` has ready.
    void pump(int source);
    /// A line of our own on standard error. Any thread may call it.
    void say(const std::string& line);

    [[nodiscard]] std::uint64_t bytes_relayed() const { return m_bytes; }
    [[nodiscard]] bool loop_has_started() const { return m_loop_has_started; }

private:
    struct Channel {
        Descriptor reading;
        Descriptor writing;
        int target = -1;
        Stamper stamper;
        std::string unscanned;
    };

    void look_for_loop(Channel& channel, std::string_view bytes);

    const Matcher* m_matcher;
    Selection m_selection;
    std::vector<Channel> m_channels;
    std::mutex m_writing;
    std::atomic<std::uint64_t> m_bytes = 0;
    bool m_loop_has_started = false;
};

} // namespace runhealth
