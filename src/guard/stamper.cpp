#include "runhealth/guard/stamper.hpp"

#include "runhealth/base/descriptor.hpp"
#include "runhealth/base/error.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace runhealth {

std::string_view Stamper::stamp(std::string_view bytes, Time time) {
    const auto prefix = format_iso(time) + ": ";
    m_stamped.clear();
    while (!bytes.empty()) {
        const auto length = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
        m_stamped.append(m_within_line ? std::string_view{} : prefix).append(bytes.substr(0, length));
        m_within_line = bytes[length - 1] != '\n';
        bytes.remove_prefix(length);
    }
    return m_stamped;
}

void stamp_stream(int input, int output) {
    // Slurm signals every process of a job. The filter must outlive its writers, whose last words matter
    // most.
    for (const int signal : {SIGTERM, SIGHUP, SIGUSR1, SIGUSR2}) {
        std::signal(signal, SIG_IGN);
    }
    Stamper stamper;
    std::array<char, 65536> buffer{};
    while (const auto got = read(input, buffer.data(), buffer.size())) {
        if (got < 0 && errno != EINTR) {
            throw FileError(with_errno("standard input"));
        }
        if (got > 0 &&
            !write_all(output, stamper.stamp({buffer.data(), static_cast<std::size_t>(got)}, now()))) {
            throw FileError(with_errno("standard output"));
        }
    }
}

} // namespace runhealth
