#include "runhealth/checks/lineage.hpp"

#include "runhealth/base/text.hpp"
#include "runhealth/findings/overview.hpp"

#include <algorithm>

namespace runhealth {
namespace {

/// Without a baseline to explain it, only a larger loss is worth a mention.
constexpr double k_slowdown_worth_a_mention = 0.15;
constexpr std::size_t k_namesakes_kept = 5;

void sort_by_age(std::vector<Relative>& runs) {
    const bool are_dated =
        std::ranges::all_of(runs, [](const Relative& run) { return run.started.has_value(); });
    std::ranges::stable_sort(runs, {}, [&](const Relative& run) {
        return std::tuple{are_dated ? run.started : std::nullopt, run.job_id.size(),
                          std::string_view(run.job_id), run.model ? run.model->start_seconds : 0};
    });
}

std::string trouble_of(const Relative& run, const Relative& good) {
    if (run.status == Status::failed || run.status == Status::stalled) {
        return lower(name_of(run.status));
    }
    const auto slowdown = slowdown_between(good.speed, run.speed);
    return slowdown && *slowdown > k_slowdown_worth_a_mention ? "was " + percent(*slowdown) + " slower" : "";
}

/// A slow run that ends well sets the pace for the next, so a lasting slowdown is named once.
void add_namesakes(std::vector<Namesake>& namesakes, const std::string& folder,
                   std::span<const Relative> runs) {
    const Relative* good = nullptr;
    for (const Relative& run : runs) {
        if (const auto trouble = good == nullptr ? "" : trouble_of(run, *good); !trouble.empty()) {
            namesakes.push_back({folder + run.file, folder + good->file, trouble});
        }
        if (namesakes.size() > k_namesakes_kept) {
            namesakes.erase(namesakes.begin());
        }
        if (run.status == Status::success) {
            good = &run;
        }
    }
}

} // namespace

void LineageBuilder::add(const Report& report) {
    if (!report.job_name || task_of(report) || report.lines == 0) {
        return;
    }
    const auto folder = report.log.substr(0, report.log.rfind('/') + 1);
    Relative run{report.log.substr(folder.size()), report.job_id.value_or(""), report.started, report.status,
                 speed_of(report)};
    if (const auto& dates = report.simulation) {
        if (!m_latest_build || *m_latest_build != report.build) {
            m_latest_build = std::make_shared<const Relative::Build>(report.build);
        }
        const bool has_checkpoint = report.checkpoints && !report.checkpoints->empty();
        run.model = std::make_shared<const Relative::Model>(
            Relative::Model{dates->start_seconds, dates->end_seconds, dates->checkpoint_seconds,
                            dates->experiment_end_seconds, dates->interval_seconds, m_latest_build,
                            has_checkpoint ? report.checkpoints->back().path : "", has_checkpoint});
    }
    m_families[{folder, *report.job_name}].push_back(std::move(run));
}

Lineage LineageBuilder::take() {
    Lineage lineage;
    for (auto& [key, runs] : m_families) {
        sort_by_age(runs);
        if (auto chain = chain_of(key.second, runs)) {
            chain->folder = key.first;
            lineage.chains.push_back(std::move(*chain));
        }
        add_namesakes(lineage.namesakes, key.first, runs);
    }
    m_families.clear();
    return lineage;
}

} // namespace runhealth
