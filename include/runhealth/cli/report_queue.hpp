#pragma once

#include "runhealth/checks/job_checks.hpp"

#include <functional>

namespace runhealth {

/// Passes reports on in order. An array's tasks wait for the last of them, and are then set against each
/// other.
class ReportQueue {
public:
    using Deliver = std::function<void(std::vector<Report>)>;

    explicit ReportQueue(Deliver deliver) : m_deliver(std::move(deliver)) {}

    void add(Report report);
    /// Delivers all that no later report can bear on.
    void flush();
    /// Delivers the rest.
    void finish();

private:
    void release_tasks();
    void release(std::vector<Report> tasks);

    Deliver m_deliver;
    std::vector<Report> m_settled;

    /// The array that is being read. Its tasks are those compressed in `m_packs`, and then `m_tasks`.
    std::string m_array;
    Siblings m_siblings;
    std::vector<std::string> m_packs;
    std::vector<Report> m_tasks;
};

} // namespace runhealth
