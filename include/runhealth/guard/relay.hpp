#pragma once

#include "runhealth/base/descriptor.hpp"
#include "runhealth/guard/moment.hpp"
#include "runhealth/guard/stamper.hpp"
#include "runhealth/match/matcher.hpp"

#include <atomic>
#include <deque>
#include <future>
#include <mutex>

namespace runhealth {

/// Carries a command's output to ours, stamped, and notices when and how it comes. Each stream has a thread,
/// so one that nobody reads holds up nothing else. Any thread may ask it, or have it `say` a line.
class Relay {
public:
    explicit Relay(const Matcher& matcher);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay() { finish(0); }

    /// What the command is to write to. If our two outputs are one file so are these, which keeps their
    /// order.
    [[nodiscard]] int command_output() const { return m_channels.front().writing.get(); }
    [[nodiscard]] int command_error() const { return m_channels.back().writing.get(); }

    /// Call it once the command has been started.
    void start();
    /// Passes on all that has been written, and what follows within `seconds`.
    void finish(double seconds);
    /// Leaves a `runhealth stamp` for what the command's background processes will still write.
    void hand_over();

    /// A line of our own on standard error.
    void say(const std::string& line);

    /// A command that waits for our reader is not silent, so meanwhile this is the present.
    [[nodiscard]] Moment last_output() const;
    /// For how long a write has been waiting for our reader.
    [[nodiscard]] double seconds_blocked() const;
    [[nodiscard]] bool loop_has_started() const { return m_loop_has_started; }
    /// If the latest output came as a full buffer, how long that took to fill. Otherwise zero.
    [[nodiscard]] double seconds_to_fill_buffer() const { return m_seconds_to_fill_buffer; }
    /// A sentence for each stream of which some was lost. Ask after `finish`.
    [[nodiscard]] std::vector<std::string> losses() const;

private:
    struct Channel {
        explicit Channel(int output);

        Descriptor reading;
        Descriptor writing;
        int target;
        std::mutex in_use;
        Stamper stamper;
        std::atomic<Moment> writing_since = Moment::max();
        std::string unscanned;
        std::future<void> thread;
    };

    void carry(Channel& channel);
    /// Reads once, and returns how much that was.
    std::size_t pump(Channel& channel);
    static Stamper::Fate write(Channel& channel, const std::function<Stamper::Fate()>& writing);
    void note_arrival(std::size_t bytes);
    void look_for_loop(Channel& channel, std::string_view bytes);

    const Matcher* m_matcher;
    std::deque<Channel> m_channels;
    /// The threads end when its writing end closes.
    std::pair<Descriptor, Descriptor> m_lifeline;
    std::atomic<Moment> m_last_output = moment();
    std::atomic<bool> m_loop_has_started = false;
    std::atomic<double> m_seconds_to_fill_buffer = 0;

    /// Guards what follows.
    std::mutex m_observing;
    Selection m_selection;
    double m_pause_before_burst = 0;
    std::size_t m_burst_bytes = 0;
};

} // namespace runhealth
