#include "runhealth/base/text.hpp"
#include "runhealth/diagnosis/finding.hpp"
#include "runhealth/measures/job_shape.hpp"
#include "runhealth/measures/pace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace runhealth {
namespace {

struct Defaults {
    const char* what;
    Action action;
    const char* advice;
};

/// For signatures that say no more than their kind.
Defaults defaults_for(CauseKind kind) {
    switch (kind) {
    case CauseKind::time_limit:
        return {"The job ran out of time", Action::fix,
                "Ask for more time, or split the run into jobs that resume from checkpoints."};
    case CauseKind::cancelled:
        return {"The job was cancelled", Action::none,
                "Nothing went wrong before that. `sacct -j <job> -o State%30` shows who cancelled it."};
    case CauseKind::preempted:
        return {"The job was preempted", Action::restart,
                "Submit it again; with `--requeue` and checkpoints it resumes by itself."};
    case CauseKind::node_failure:
        return {"A node failed", Action::restart,
                "Submit the job again; Slurm keeps a failed node out of new jobs."};
    case CauseKind::hang:
        return {"The run hung", Action::investigate,
                "Run it again under `runhealth guard --kill`, which takes every rank's stack when it hangs. "
                "A longer limit will not help."};
    case CauseKind::host_oom:
        return {"Host memory ran out", Action::fix,
                "Ask for more memory (`--mem`), or run fewer tasks or data-loader workers on each node."};
    case CauseKind::gpu_oom:
        return {"GPU memory ran out", Action::fix,
                "Use a smaller batch or problem for each GPU, or spread it over more GPUs."};
    case CauseKind::gpu_hardware:
        return {"A GPU failed", Action::isolate,
                "Submit the job again without that node, and tell your support desk."};
    case CauseKind::network:
        return {"The network failed", Action::restart,
                "Submit the job again. If the same nodes fail twice, tell your support desk."};
    case CauseKind::filesystem:
        return {"A file system failed", Action::restart,
                "Check that the file system is up and has room, then submit the job again."};
    case CauseKind::crash:
        return {
            "The program crashed", Action::investigate,
            "Read the backtrace after that line. A build with debug symbols and bounds checks shows more."};
    case CauseKind::numerical:
        return {
            "The computation became unstable", Action::fix,
            "Resume from before the onset with a smaller time step or learning rate, and check the input."};
    case CauseKind::environment:
        return {"Something that the job needs is missing", Action::fix,
                "Check the paths, modules and permissions in the job script."};
    case CauseKind::launch:
        return {"The tasks did not start or did not find each other", Action::investigate,
                "Check the launcher's options against the allocation. If they have worked before, submit the "
                "job again."};
    case CauseKind::application:
        return {"The program stopped with an error of its own", Action::fix,
                "Mend what the message names; unchanged, the job will fail again."};
    case CauseKind::unknown:
        break;
    }
    return {"The job failed", Action::investigate,
            "The log does not say why. Look for the program's own log files, or run it again under "
            "`runhealth guard`."};
}

std::string hosts_phrase(const Hosts& nodes) {
    constexpr std::size_t k_longest_list = 48;
    const auto listed = compress_hosts(nodes);
    return listed.size() > k_longest_list ? counted(nodes.size(), "node") : listed;
}

std::string who(const Suspects& suspects) {
    if (suspects.ranks.empty() || suspects.nodes.empty()) {
        return suspects.ranks.empty() ? hosts_phrase(suspects.nodes) : suspects.ranks.phrase();
    }
    return fmt::format("{} ({})", suspects.ranks.phrase(), hosts_phrase(suspects.nodes));
}

std::string sentence(std::string text) {
    text.front() = upper(text.front());
    text.erase(text.find_last_not_of(": ") + 1);
    return text.find_last_of(".!?") == text.size() - 1 ? text : text + ".";
}

std::string summary_of(const Finding& finding, const Attempt& attempt) {
    std::string summary = finding.what;
    const auto where = who(finding.suspects);
    if (finding.culprit.empty() && !where.empty()) {
        summary += " on " + where;
    }
    if (const Series* progress = main_progress(attempt); progress != nullptr &&
                                                         progress->samples.back().step > 0 &&
                                                         finding.cause.kind != CauseKind::numerical) {
        summary += (summary.size() > finding.what.size() ? ", after " : " after ") + step_phrase(*progress);
    }
    if (!finding.culprit.empty()) {
        summary += ": " + where + " " + finding.culprit;
    } else if (!finding.detail.empty()) {
        summary += fmt::format(": {}", fmt::join(words(shorten(finding.detail, 160)), " "));
    }
    return sentence(summary);
}

} // namespace

std::string default_summary(CauseKind kind) {
    return defaults_for(kind).what;
}

void conclude(Finding& finding, const Run& run, const Attempt& attempt) {
    Cause& cause = finding.cause;
    Suspects& suspects = finding.suspects;
    if (suspects.nodes.empty()) {
        constexpr std::size_t k_ranks_to_place = 4096;
        for (const int rank :
             suspects.ranks.size() <= k_ranks_to_place ? suspects.ranks.list() : std::vector<int>{}) {
            suspects.nodes.insert(node_of_rank(run, rank));
        }
    }
    std::erase_if(suspects.nodes, [](const std::string& node) { return !is_host_name(node); });
    if (finding.is_hardware) {
        suspects.exclude = suspects.nodes;
    }

    const Defaults defaults = defaults_for(cause.kind);
    const bool can_resume =
        cause.kind == CauseKind::time_limit && std::ranges::any_of(attempt.markers, [](const Marker& marker) {
            return marker.role == MarkerRole::saved;
        });
    const bool has_node_to_avoid = finding.is_hardware && !suspects.nodes.empty();
    cause.action = finding.action.value_or(has_node_to_avoid ? Action::isolate
                                           : can_resume      ? Action::restart
                                                             : defaults.action);
    if (cause.kind == CauseKind::hang && !finding.culprit.empty()) {
        cause.advice = "Find out what held up " + who(suspects) +
                       "; the others were only waiting. A longer limit will not help.";
    } else if (can_resume) {
        cause.advice = "Resume from the last checkpoint, or ask for more time.";
    } else if (cause.advice.empty()) {
        cause.advice = has_node_to_avoid ? defaults_for(CauseKind::gpu_hardware).advice : defaults.advice;
    }
    cause.summary = summary_of(finding, attempt);

    constexpr double k_idle_worth_noting = 20;
    const auto nodes = node_count_of(run);
    if (const auto end = end_of(run);
        finding.since && end && nodes && seconds_between(*finding.since, *end) >= k_idle_worth_noting) {
        cause.idle_node_hours = seconds_between(*finding.since, *end) * *nodes / 3600;
    }
}

} // namespace runhealth
