#include "runhealth/cli/console.hpp"

#include "runhealth/base/descriptor.hpp"
#include "runhealth/base/error.hpp"
#include "runhealth/base/subprocess.hpp"
#include "runhealth/base/text.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

namespace runhealth {
namespace {

/// Read from the variables, since a static binary finds no locale files on an old system.
bool locale_is_utf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const auto locale = lower(environment_variable(name)); !locale.empty()) {
            return contains(locale, "utf-8") || contains(locale, "utf8");
        }
    }
    return false;
}

} // namespace

void print(std::string_view text) {
    if (write_all(STDOUT_FILENO, text)) {
        return;
    }
    if (errno == EPIPE) {
        _exit(0);
    }
    throw FileError(with_errno("standard output"));
}

void complain(std::string_view message) {
    write_all(STDERR_FILENO, "runhealth: " + printable(message) + "\n");
}

Terminal output_terminal(std::optional<bool> color) {
    constexpr std::size_t k_narrowest = 40;
    const bool is_terminal = isatty(STDOUT_FILENO) != 0;
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const auto width =
        static_cast<std::size_t>(parse_index(environment_variable("COLUMNS"))
                                     .value_or(is_terminal && size.ws_col == 0 ? 80 : size.ws_col));
    const bool has_color =
        is_terminal && environment_variable("NO_COLOR").empty() && environment_variable("TERM") != "dumb";
    return {width == 0 ? 0 : std::max(width, k_narrowest), color.value_or(has_color),
            is_terminal && locale_is_utf8()};
}

void ProgressBar::show(std::uint64_t done, std::uint64_t whole) {
    constexpr std::uint64_t k_width = 30;
    const auto moment = std::chrono::steady_clock::now();
    if (moment < m_next || whole == 0) {
        return;
    }
    m_next = moment + std::chrono::milliseconds{100};
    if (isatty(STDERR_FILENO) != 0) {
        done = std::min(done, whole);
        write_all(STDERR_FILENO, fmt::format("\r[{:{}}] {:3}%", std::string(done * k_width / whole, '#'),
                                             k_width, done * 100 / whole));
        m_is_drawn = true;
    }
}

void ProgressBar::erase() {
    if (std::exchange(m_is_drawn, false)) {
        write_all(STDERR_FILENO, "\r\x1b[K");
    }
}

} // namespace runhealth
