#include "runhealth/base/text.hpp"
#include "runhealth/report/html/html.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_marks_per_lane = 300;

Html lane(std::string_view name, const std::string& kind, const Html& content) {
    return content.empty() ? Html()
                           : tag("div", "lane " + kind,
                                 tag("div", "name", tag("span", name) + tag("output", "")) +
                                     tag("div", "track", content));
}

Html sheet(const Html& content) {
    return content.empty() ? Html() : tag("div", "sheet", content);
}

std::string rate_label(const Progress& progress) {
    return progress.unit + "s per second";
}

class Timeline {
public:
    Timeline(const Report& report, Interval span) : m_report(&report), m_span(span) {}

    [[nodiscard]] Html draw() const {
        const Report& report = *m_report;
        Html lanes = lane("Attempts", "bands", attempts()) + lane("Phases", "bands", phases()) +
                     lane("Silences", "bands", silences()) + lane("Checkpoints", "marks", checkpoints()) +
                     lane("Events", "marks", events());
        if (report.progress) {
            lanes += curve(rate_label(*report.progress), report.progress->rates);
        }
        for (const Curve& one : report.curves.value_or(std::vector<Curve>{})) {
            lanes += curve(one.name, one.points);
        }
        lanes += lane("Dropped messages each minute", "plot", bursts()) + gpu_use();
        if (lanes.empty()) {
            return lanes;
        }
        Html ticks;
        for (int tick = 0; tick <= 4; ++tick) {
            ticks += tag("span", format_local(plus_seconds(m_span.from, seconds() * tick / 4),
                                              seconds() > 86400 ? "%m-%d %R" : "%T"));
        }
        const auto local_start = m_span.from + local_offset(m_span.from);
        return Html::tag("div",
                         {{"class", "timeline"},
                          {"data-start", fmt::format("{:.3f}", epoch_seconds(local_start))},
                          {"data-seconds", fmt::format("{:.3f}", seconds())}},
                         lanes + tag("div", "lane",
                                     tag("div", "name", tag("span", format_local(m_span.from, "%F %Z"))) +
                                         tag("div", "axis", ticks)));
    }

private:
    [[nodiscard]] double seconds() const { return seconds_between(m_span.from, m_span.to); }
    [[nodiscard]] double across(Time time) const {
        return std::clamp(seconds_between(m_span.from, time) / seconds(), 0.0, 1.0);
    }

    [[nodiscard]] Html band(Time from, double length, const std::string& kind,
                            const std::string& text) const {
        const auto style = fmt::format("left:{:.3f}%;width:{:.3f}%", across(from) * 100,
                                       (across(plus_seconds(from, length)) - across(from)) * 100);
        const auto title = fmt::format("{}: {} from {}", text, format_duration(length), format_local(from));
        return Html::tag("span", {{"class", "band " + kind}, {"style", style}, {"title", title}}, text);
    }

    [[nodiscard]] Html mark(const std::optional<Time>& time, const std::string& kind,
                            const std::string& text) const {
        return !time ? Html()
                     : Html::tag("span",
                                 {{"class", "mark " + kind},
                                  {"style", fmt::format("left:{:.3f}%", across(*time) * 100)},
                                  {"role", "img"},
                                  {"title", format_local(*time) + " " + text}},
                                 "");
    }

    [[nodiscard]] Html attempts() const {
        Html bands;
        for (const AttemptSummary& attempt : m_report->attempts) {
            if (m_report->attempts.size() > 1 && attempt.started && attempt.ended) {
                bands += band(*attempt.started, seconds_between(*attempt.started, *attempt.ended),
                              std::string(name_of(level_of(attempt.status))),
                              std::string(attempt.cause ? name_of(*attempt.cause) : name_of(attempt.status)));
            }
        }
        return sheet(bands);
    }

    [[nodiscard]] Html phases() const {
        Html bands;
        for (const Phase& phase : m_report->phases.value_or(std::vector<Phase>{})) {
            bands += band(phase.start, phase.seconds, "phase", phase.name);
        }
        return sheet(bands);
    }

    /// Only those that stand out, since between any two lines there is some silence.
    [[nodiscard]] Html silences() const {
        Html bands;
        const auto gaps = m_report->silence.value_or(Silence{}).gaps;
        for (const SilenceGap& gap : gaps) {
            if (gap.seconds > seconds() / 100 && gap.seconds > 3 * gaps.back().seconds) {
                bands += band(gap.start, gap.seconds, gap.recovered ? "gap" : "gap fail",
                              format_duration(gap.seconds));
            }
        }
        return sheet(bands);
    }

    [[nodiscard]] Html checkpoints() const {
        Html marks;
        const auto all = m_report->checkpoints.value_or(std::vector<Checkpoint>{});
        for (std::size_t index = 0; index < all.size(); index += all.size() / k_marks_per_lane + 1) {
            const Checkpoint& checkpoint = all[all.size() - 1 - index];
            marks +=
                mark(checkpoint.time, "ok",
                     "checkpoint" + (checkpoint.step ? " at step " + format_number(*checkpoint.step) : ""));
        }
        return sheet(marks);
    }

    [[nodiscard]] Html events() const {
        Html marks;
        for (const Event& event : m_report->watchdog.value_or(Watchdog{}).events) {
            marks += mark(event.line.time, "warn", "the watchdog " + event.what);
        }
        for (const KernelEvent& event : m_report->kernel.value_or(Kernel{}).events) {
            marks +=
                mark(event.line.time, std::string(name_of(event.level)), event.what + " on " + event.node);
        }
        if (m_report->cause && !m_report->cause->evidence.empty()) {
            marks += mark(m_report->cause->evidence.front().time, "fail", m_report->cause->summary);
        }
        return sheet(marks);
    }

    [[nodiscard]] Html curve(const std::string& name, const std::vector<Point>& points) const {
        std::vector<std::pair<double, double>> placed;
        for (const Point& point : points) {
            if (point.time) {
                placed.emplace_back(across(*point.time), point.value);
            }
        }
        return placed.size() < 2 ? Html() : lane(name, "plot", line_chart(placed, name));
    }

    [[nodiscard]] Html bursts() const {
        const auto all = m_report->network.value_or(Network{}).bursts;
        if (all.empty()) {
            return {};
        }
        const auto most = static_cast<double>(std::ranges::max(all, {}, &Burst::messages).messages);
        Html columns;
        for (const Burst& burst : all) {
            const auto style =
                fmt::format("left:{:.3f}%;width:{:.3f}%;height:{:.0f}%", across(burst.minute) * 100,
                            6000 / seconds(), 95 * static_cast<double>(burst.messages) / most);
            columns += Html::tag(
                "span",
                {{"class", "column"}, {"style", style}, {"title", counted(burst.messages, "message")}}, "");
        }
        return sheet(columns) + tag("span", "scale top", format_number(most));
    }

    [[nodiscard]] Html gpu_use() const {
        const auto& gpu = m_report->gpu;
        if (!gpu || !gpu->activity_start || !gpu->activity_end) {
            return {};
        }
        Html lanes;
        for (const GpuActivity& row : gpu->activity) {
            const auto& use = row.utilization;
            const double bin =
                seconds_between(*gpu->activity_start, *gpu->activity_end) / static_cast<double>(use.size());
            Html cells;
            for (auto first = use.begin(); first != use.end();) {
                // Samples may be sparser than the bins, so a value holds until the next one.
                const auto end = std::find_if(first + 1, use.end(), [&](const auto& next) {
                    return next && (!*first || (*next + 10) / 20 != (**first + 10) / 20);
                });
                const auto last = std::find_if(std::reverse_iterator(end), use.rend(), [](const auto& cell) {
                                      return cell.has_value();
                                  }).base();
                const double from = across(
                    plus_seconds(*gpu->activity_start, bin * static_cast<double>(first - use.begin())));
                const double to = across(
                    plus_seconds(*gpu->activity_start,
                                 bin * static_cast<double>((end == use.end() ? last : end) - use.begin())));
                if (*first) {
                    cells += Html::tag(
                        "span",
                        {{"class", fmt::format("cell use{}", (**first + 10) / 20)},
                         {"title", fmt::format("{}%", **first)},
                         {"style", fmt::format("left:{:.2f}%;width:{:.2f}%", from * 100, (to - from) * 100)}},
                        "");
                }
                first = end;
            }
            lanes += lane(shorten(row.nodes, 40), "heat", sheet(cells));
        }
        return tag("p", "caption", "Use of each node's least busy GPU: solid is busy, hatched is idle") +
               lanes;
    }

    const Report* m_report;
    Interval m_span;
};

/// For a log whose steps have no stamps.
Html by_step(const std::string& name, const std::vector<Point>& points) {
    if (points.size() < 2 || points.front().time) {
        return {};
    }
    std::vector<std::pair<double, double>> placed;
    placed.reserve(points.size());
    for (const Point& point : points) {
        placed.emplace_back(static_cast<double>(placed.size()) / static_cast<double>(points.size() - 1),
                            point.value);
    }
    return lane(name, "plot", line_chart(placed, name)) +
           tag("div", "lane",
               tag("div", "name", "") + tag("div", "axis",
                                            tag("span", "step " + format_number(points.front().step)) +
                                                tag("span", format_number(points.back().step))));
}

} // namespace

Html timeline_of(const Report& report) {
    const auto from = report.attempts.size() > 1 && report.attempts.front().started
                          ? report.attempts.front().started
                          : report.started;
    const auto to = report.ended || report.attempts.empty() ? report.ended : report.attempts.back().ended;
    Html figures = from && to && *to > *from ? Timeline(report, {*from, *to}).draw() : Html();
    if (report.progress) {
        figures += by_step(rate_label(*report.progress), report.progress->rates);
    }
    for (const Curve& curve : report.curves.value_or(std::vector<Curve>{})) {
        figures += by_step(curve.name, curve.points);
    }
    return figures;
}

} // namespace runhealth
