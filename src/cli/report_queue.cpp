#include "runhealth/cli/report_queue.hpp"

#include "runhealth/findings/overview.hpp"
#include "runhealth/findings/report_pack.hpp"

#include <utility>

namespace runhealth {

constexpr std::size_t k_tasks_per_pack = 256;

void ReportQueue::add(Report report) {
    if (auto array = array_of(report); array != m_array) {
        release_tasks();
        m_array = std::move(array);
    }
    if (m_array.empty()) {
        m_settled.push_back(std::move(report));
        return;
    }
    if (m_tasks.size() == k_tasks_per_pack) {
        m_packs.push_back(pack_reports(std::exchange(m_tasks, {})));
    }
    m_siblings.add(report);
    m_tasks.push_back(std::move(report));
}

void ReportQueue::flush() {
    m_deliver(std::exchange(m_settled, {}));
}

void ReportQueue::finish() {
    release_tasks();
    flush();
}

void ReportQueue::release_tasks() {
    m_siblings.seal();
    for (const auto& pack : std::exchange(m_packs, {})) {
        release(unpack_reports(pack));
        flush();
    }
    release(std::exchange(m_tasks, {}));
    m_siblings = {};
}

void ReportQueue::release(std::vector<Report> tasks) {
    for (Report& task : tasks) {
        m_siblings.check(task);
        m_settled.push_back(std::move(task));
    }
}

} // namespace runhealth
