#include "runhealth/base/text.hpp"
#include "runhealth/report/html/html.hpp"
#include "runhealth/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

// Every list here is cut somewhere, so that a page stays small enough to send.
namespace runhealth {
namespace {

template <typename Item>
std::span<const Item> at_most(const std::vector<Item>& items, std::size_t count) {
    return std::span(items).first(std::min(items.size(), count));
}

Html number_cell(const std::string& text) {
    return tag("td", "number", text);
}

Html quoted(const Line& line, const Report& report, const std::string& kind = "") {
    return tag("div", "quote " + kind,
               tag("span", "place",
                   place_of(line, report) + (line.rank ? fmt::format(" rank {}", *line.rank) : "")) +
                   tag("code", line.text));
}

Html evidence_of(const Report& report) {
    const auto& evidence = report.checks.front().evidence;
    Html lines;
    if (report.cause && !evidence.empty()) {
        const auto& context = report.cause->context;
        for (const Line& line : std::span(context).last(std::min<std::size_t>(context.size(), 4))) {
            const bool is_quoted = std::ranges::find(evidence, line.line, &Line::line) != evidence.end();
            lines += !is_quoted && line.file == evidence.front().file && line.line < evidence.front().line
                         ? quoted(line, report, "context")
                         : Html();
        }
    }
    for (const Line& line : evidence) {
        lines += quoted(line, report, report.cause && &line == evidence.data() ? "root" : "");
    }
    return lines.empty() ? lines : tag("div", "evidence", lines);
}

Html verdict_of(const Report& report) {
    const auto status = std::string(name_of(report.status)) +
                        (report.cause ? fmt::format(": {}", name_of(report.cause->kind)) : "");
    Html verdict = tag("p", "identity",
                       badge(level_of(report.status), status) + " " + join(identity_of(report), " · ")) +
                   tag("h1", headline_of(report)) + evidence_of(report);
    if (report.cause) {
        Html chain;
        for (const auto& link : report.cause->chain) {
            chain += tag("li", link);
        }
        verdict += report.cause->chain.size() > 1 ? tag("ol", "chain", chain) : Html();
        verdict +=
            tag("p", "next",
                tag("b", fmt::format("Next ({}): ", name_of(report.cause->action))) + report.cause->advice);
    }
    if (!report.suspects.exclude.empty()) {
        verdict += tag("p", "next",
                       tag("b", "Submit with: ") + tag("code", exclude_option(report.suspects.exclude)));
    }
    return tag("header", verdict + (report.cause ? tag("p", "caption", footnote_of(*report.cause)) : Html()));
}

Html checks_of(const Report& report) {
    std::vector<Html> rows;
    for (const Level level : {Level::fail, Level::warn, Level::info, Level::ok}) {
        for (const Check& check : at_most(report.checks, 100)) {
            if (check.level != level || check.key == "outcome") {
                continue;
            }
            Html more;
            for (const auto& detail : at_most(check.details, 20)) {
                more += tag("div", "detail", detail);
            }
            for (const Line& line :
                 at_most(check.evidence, check.level >= Level::warn && check.key != "errors" ? 5 : 0)) {
                more += quoted(line, report);
            }
            rows.push_back(tag("td", badge(level, name_of(level))) + tag("td", tag("b", check.title)) +
                           tag("td", check.headline + more));
        }
    }
    for (const auto& problem : at_most(report.problems, 50)) {
        rows.push_back(tag("td", "") + tag("td", tag("b", "Not read")) + tag("td", problem));
    }
    return table({"Level", "Check", "Finding"}, rows);
}

/// From the outermost frame in, so that ranks part where their stacks do.
Html stack_tree(const std::vector<const StackGroup*>& groups, std::size_t depth) {
    std::map<std::string, std::vector<const StackGroup*>> branches;
    Html items;
    for (const StackGroup* group : groups) {
        if (depth < group->frames.size()) {
            branches[group->frames[group->frames.size() - 1 - depth]].push_back(group);
            continue;
        }
        const auto state = group->state + (group->wait_channel.empty() ? "" : " in " + group->wait_channel);
        items +=
            tag("li", "ranks",
                (group->odd ? badge(Level::fail, "odd one out") + " " : Html()) +
                    tag("b", group->ranks.phrase()) + " on " + shorten(compress_hosts(group->nodes), 80) +
                    (group->waiting  ? ", waiting"
                     : state.empty() ? ""
                                     : ", state " + state));
    }
    for (const auto& [frame, members] : branches) {
        items += tag("li", tag("code", frame) + stack_tree(members, depth + 1));
    }
    return tag("ul", "stack", items);
}

Html stacks_of(const Report& report) {
    if (!report.backtraces) {
        return {};
    }
    const auto& all = report.backtraces->groups;
    std::vector<const StackGroup*> shown;
    for (const StackGroup& group : all) {
        if (shown.size() < 24 || &group + 6 >= all.data() + all.size()) {
            shown.push_back(&group);
        }
    }
    return tag("div", "scroll", stack_tree(shown, 0)) +
           (shown.size() < all.size()
                ? tag("p", "caption",
                      counted(all.size() - shown.size(), "further group") + " are in the JSON report.")
                : Html());
}

Html timers_of(const Report& report) {
    Html tables;
    for (const TimerTable& timers : report.timers.value_or(std::vector<TimerTable>{})) {
        std::vector<Html> rows;
        for (const Timer& timer : timers.timers) {
            if (timer.share >= 0.01 && rows.size() < 40) {
                const auto spread =
                    timer.min_seconds && timer.max_seconds
                        ? format_number(*timer.min_seconds) + " to " + format_number(*timer.max_seconds)
                        : "";
                rows.push_back(
                    Html::tag("td",
                              {{"style", fmt::format("padding-left:{}em", 0.6 + std::min(timer.depth, 12))}},
                              tag("code", shorten(timer.name, 60))) +
                    tag("td", bar(*timer.share)) + number_cell(percent(*timer.share)) +
                    number_cell(format_number(timer.seconds)) + number_cell(spread) +
                    number_cell(timer.slowest_rank ? format_number(*timer.slowest_rank) : ""));
            }
        }
        tables += tag("p", "caption", place_of(timers.title, report)) +
                  table({"Timer", "", "Share", "Mean (s)", "Over ranks (s)", "Slowest rank"}, rows);
    }
    return tables;
}

Html counters_of(const Report& report) {
    std::vector<Html> rows;
    for (const auto& [name, counter] : report.network.value_or(Network{}).counters) {
        if (rows.size() < 200) {
            rows.push_back(tag("td", tag("code", name)) + number_cell(format_number(counter.samples)) +
                           number_cell(format_number(counter.min)) +
                           number_cell(format_number(counter.mean)) +
                           number_cell(format_number(counter.max)));
        }
    }
    return table({"Counter", "Interfaces", "Min", "Mean", "Max"}, rows);
}

Html goodput_of(const Report& report) {
    if (!report.goodput || (!report.checkpoints && report.attempts.size() == 1)) {
        return {};
    }
    const Goodput& goodput = *report.goodput;
    const double running = goodput.wall_seconds - goodput.reschedule_seconds;
    std::vector<Html> rows;
    for (const auto& [name, seconds] : {std::pair{"Useful work", goodput.ratio * running},
                                        {"Start-up", goodput.resume_seconds},
                                        {"Checkpoints", goodput.checkpoint_seconds},
                                        {"Lost work", goodput.lost_work_seconds}}) {
        rows.push_back(tag("td", name) + tag("td", bar(seconds / running)) +
                       number_cell(percent(seconds / running)) + number_cell(format_duration(seconds)));
    }
    return table({"Spent on", "", "Share", "Time"}, rows);
}

Html bandwidth_of(const Report& report) {
    std::vector<Html> rows;
    const double peak = std::max(report.stat("peak_bus_gbps").value_or(0), 1e-9);
    for (const BandwidthRow& row : report.bandwidth.value_or(std::vector<BandwidthRow>{})) {
        rows.push_back(number_cell(format_number(row.bytes)) + tag("td", bar(row.bus_gbps / peak)) +
                       number_cell(format_number(row.bus_gbps)) +
                       number_cell(format_number(row.algorithm_gbps)));
    }
    return table({"Bytes", "", "Bus (GB/s)", "Algorithm (GB/s)"}, rows);
}

Html errors_of(const Report& report) {
    std::vector<Html> rows;
    for (const ErrorGroup& error : report.errors.shapes) {
        rows.push_back(number_cell(format_number(static_cast<double>(error.count))) +
                       tag("td", error.ranks.empty() ? "" : error.ranks.phrase()) +
                       tag("td", quoted(error.first, report)));
    }
    return table({"Lines", "From", "The first"}, rows);
}

Html script_of(const Report& report) {
    constexpr std::size_t k_script_bytes = 300'000;
    Html lines;
    for (const auto& line : report.script.value_or(std::vector<std::string>{})) {
        if (lines.markup().size() > k_script_bytes) {
            return tag("div", "script", lines) + tag("p", "caption", "The rest is in the JSON report.");
        }
        lines += tag("code", line);
    }
    return lines.empty() ? lines : tag("div", "script", lines);
}

} // namespace

Html run_page(const Report& report) {
    return tag("nav", Html::tag("a", {{"href", "index.html"}}, "All runs")) + verdict_of(report) +
           section("Timeline", timeline_of(report)) + section("Stacks", stacks_of(report)) +
           section("Timers", timers_of(report)) + section("CXI counters", counters_of(report)) +
           section("Goodput", goodput_of(report)) + section("Bandwidth", bandwidth_of(report)) +
           section("Checks", checks_of(report)) + section("Errors", errors_of(report)) +
           section("Job script", script_of(report)) +
           tag("footer", fmt::format("{}, {}", report.log, counted(report.lines, "line")));
}

} // namespace runhealth
