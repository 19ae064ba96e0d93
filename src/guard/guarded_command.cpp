#include "runhealth/guard/guarded_command.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace runhealth {

void GuardedCommand::reap() {
    const std::scoped_lock lock(m_mutex);
    if (int status = 0; !m_status && waitpid(m_pid, &status, WNOHANG) == m_pid) {
        m_status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        m_ended.notify_all();
    }
}

void GuardedCommand::send(int signal) {
    if (const std::scoped_lock lock(m_mutex); !m_status) {
        kill(m_pid, signal);
    }
}

bool GuardedCommand::shares_our_group() const {
    return getpgid(m_pid) == getpgrp();
}

std::optional<int> GuardedCommand::await(double seconds) {
    std::unique_lock lock(m_mutex);
    m_ended.wait_for(lock, Seconds(seconds), [&] { return m_status.has_value(); });
    return m_status;
}

} // namespace runhealth
