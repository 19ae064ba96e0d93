#include "runhealth/guard/relay.hpp"

#include "runhealth/base/subprocess.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace runhealth {
namespace {

bool are_one_file(int first, int second) {
    struct stat one {};
    struct stat other {};
    return fstat(first, &one) == 0 && fstat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

} // namespace

Relay::Relay(const Matcher& matcher) : m_matcher(&matcher), m_selection(matcher.rules().initial_selection()) {
    for (const int target : {STDOUT_FILENO, STDERR_FILENO}) {
        if (m_channels.empty() || !are_one_file(STDOUT_FILENO, STDERR_FILENO)) {
            auto [reading, writing] = make_pipe();
            m_channels.push_back({std::move(reading), std::move(writing), target});
        }
    }
}

void Relay::close_command_ends() {
    for (auto& channel : m_channels) {
        channel.writing = Descriptor();
    }
}

std::vector<int> Relay::sources() const {
    std::vector<int> open;
    for (const auto& channel : m_channels) {
        if (channel.reading) {
            open.push_back(channel.reading.get());
        }
    }
    return open;
}

void Relay::pump(int source) {
    Channel& channel = source == m_channels.front().reading.get() ? m_channels.front() : m_channels.back();
    std::array<char, 65536> buffer; // NOLINT(cppcoreguidelines-pro-type-member-init): filled by read
    const auto got = read(source, buffer.data(), buffer.size());
    if (got <= 0) {
        channel.reading = Descriptor();
        return;
    }
    const std::string_view bytes(buffer.data(), static_cast<std::size_t>(got));
    m_bytes += bytes.size();
    if (!m_loop_has_started) {
        look_for_loop(channel, bytes);
    }
    const std::scoped_lock lock(m_writing);
    // A full disk must not end the command. A reader that has gone would have, so that is passed on.
    if (!write_all(channel.target, channel.stamper.stamp(bytes, now())) && errno == EPIPE) {
        channel.reading = Descriptor();
    }
}

void Relay::say(const std::string& line) {
    const std::scoped_lock lock(m_writing);
    Channel& channel = m_channels.back();
    write_all(channel.target,
              channel.stamper.stamp((channel.stamper.is_within_line() ? "\n" : "") + printable(line) + "\n",
                                    now()));
}

void Relay::look_for_loop(Channel& channel, std::string_view bytes) {
    channel.unscanned += bytes;
    const auto whole = channel.unscanned.find_last_of("\r\n") + 1;
    Digest digest{Chunk(std::string_view(channel.unscanned).substr(0, whole))};
    channel.unscanned.erase(
        0, std::max(whole, channel.unscanned.size() - std::min(channel.unscanned.size(), k_line_limit)));
    m_matcher->scan(digest);
    for (const Hit& hit : digest.hits) {
        if (hit.rule->detects) {
            m_matcher->rules().select(m_selection, hit.rule->profile);
        }
        m_loop_has_started =
            m_loop_has_started || (hit.rule->starts_loop() && m_selection[hit.rule->profile] != 0);
    }
}

} // namespace runhealth
