#pragma once

#include "runhealth/checks/job_checks.hpp"

#include <functional>

namespace runhealth {

/// Passes reports on in order. An array's tasks wait for the last of them, and are then set against each
/// other.
class ReportQueue {
public:
    using Deliver = std::function<void(std::vector<Report>)>;

    /// With `may_pack`, the tasks of a large array wait as compressed JSON.
    ReportQueue(Deliver deliver, bool may_pack) : m_deliver(std::move(deliver)), m_may_pack(may_pack) {}

    void add(Report report);
    /// Delivers all that no later report can bear on.
    void flush();
    /// Delivers the rest.
    void finish();

private:
    void release_tasks();
    void release(std::vector<Report> tasks);

    Deliver m_deliver;
    bool m_may_pack;
    std::vector<Report> m_settled;

    /// The array that is being read. Its tasks are those in `m_packs`, and then `m_tasks`.
    std::string m_array;
    Siblings m_siblings;
    std::vector<std::string> m_packs;
    std::vector<Report> m_tasks;
};

} // namespace runhealth
