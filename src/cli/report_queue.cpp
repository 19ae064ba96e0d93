#include "runhealth/cli/report_queue.hpp"

#include "runhealth/base/text.hpp"
#include "runhealth/findings/overview.hpp"
#include "runhealth/findings/report_json.hpp"

#include <zstd.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace runhealth {
namespace {

constexpr std::size_t k_tasks_per_pack = 256;

std::string pack_of(const std::vector<Report>& tasks) {
    std::vector<std::string> lines;
    std::ranges::transform(tasks, std::back_inserter(lines), to_json);
    const auto text = join(lines, "\n");
    std::string pack(ZSTD_compressBound(text.size()), '\0');
    return pack.substr(0, ZSTD_compress(pack.data(), pack.size(), text.data(), text.size(), 1));
}

std::vector<Report> tasks_in(const std::string& pack) {
    std::string text(ZSTD_getFrameContentSize(pack.data(), pack.size()), '\0');
    ZSTD_decompress(text.data(), text.size(), pack.data(), pack.size());
    std::vector<Report> tasks;
    std::ranges::transform(split(text, '\n'), std::back_inserter(tasks), report_from_json);
    return tasks;
}

} // namespace

void ReportQueue::add(Report report) {
    if (auto array = array_of(report); array != m_array) {
        release_tasks();
        m_array = std::move(array);
    }
    if (m_array.empty()) {
        m_settled.push_back(std::move(report));
        return;
    }
    if (m_may_pack && m_tasks.size() == k_tasks_per_pack) {
        m_packs.push_back(pack_of(std::exchange(m_tasks, {})));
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
        release(tasks_in(pack));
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
