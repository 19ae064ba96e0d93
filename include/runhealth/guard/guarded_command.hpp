#pragma once

#include "runhealth/base/subprocess.hpp"
#include "runhealth/guard/moment.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace runhealth {

/// The process that the guard started. One thread calls `reap`; any may do the rest.
class GuardedCommand {
public:
    explicit GuardedCommand(pid_t pid) : m_pid(pid) {}

    /// Takes note of its end, if that has come.
    void reap();
    /// Does nothing after its end, when its number may be another's.
    void send(int signal);
    /// Whether a signal to our process group reaches it too.
    [[nodiscard]] bool shares_our_group() const;

    /// Its exit status as a shell has it, if it ends within `seconds`.
    std::optional<int> await(double seconds);

    /// A job that was suspended, as by Slurm, has not been silent meanwhile.
    void note_resumption() { m_resumed = moment(); }
    [[nodiscard]] Moment resumed() const { return m_resumed; }

private:
    pid_t m_pid;
    std::atomic<Moment> m_resumed = moment();
    std::mutex m_mutex;
    std::condition_variable m_ended;
    std::optional<int> m_status;
};

} // namespace runhealth
