#pragma once

#include "runhealth/report/text/terminal.hpp"

#include <chrono>

namespace runhealth {

/// To standard output. Leaves quietly if its reader has gone, and throws `FileError` on other failures.
void print(std::string_view text);

/// One line on standard error.
void complain(std::string_view message);

/// What standard output can show. `color` overrides what the terminal and `NO_COLOR` say.
Terminal output_terminal(std::optional<bool> color);

/// Appears on a terminal's standard error once the work has taken a while, and leaves no trace.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    void show(std::uint64_t done, std::uint64_t whole);
    void erase();

private:
    std::chrono::steady_clock::time_point m_next =
        std::chrono::steady_clock::now() + std::chrono::milliseconds{500};
    bool m_is_drawn = false;
};

} // namespace runhealth
