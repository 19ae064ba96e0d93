#include "runhealth/base/subprocess.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/base/time.hpp"
#include "runhealth/guard/node_work.hpp"

#include <algorithm>

namespace runhealth {
namespace {

using Arguments = std::vector<std::string>;

std::vector<Arguments> installed_gpu_tools(const Settings& settings) {
    std::vector<Arguments> tools;
    for (const auto& key : settings.list("guard_gpu_tools")) {
        if (!find_program(settings.text(key), environment_variable("PATH")).empty()) {
            tools.push_back(settings.list(key));
        }
    }
    return tools;
}

/// One call for each sample, since a looping tool may hang on a lost GPU or keep rows in its buffer.
Captured take_gpu_sample(const Arguments& tool) {
    return capture({tool}, 20, true);
}

/// Makes one table of samples that each have a header, and perhaps no time.
class SampleTable {
public:
    std::string rows_of(const Captured& sample) {
        if (sample.end != Captured::End::succeeded) {
            return sample.output.empty() ? "" : std::string(trim(sample.output)) + "\n";
        }
        const auto lines = split(sample.output, '\n');
        const auto commas = [](std::string_view line) { return std::ranges::count(line, ','); };
        // Warnings may come before the header.
        const auto header = std::ranges::max_element(lines, {}, commas);
        const bool has_time = contains(*header, "timestamp");
        const auto time = has_time ? "" : format_iso(now()) + ",";
        std::string rows;
        if (std::exchange(m_header, *header) != *header) {
            rows = (has_time ? "" : "timestamp,") + std::string(trim(*header)) + "\n";
        }
        for (auto line = header + 1; line != lines.end(); ++line) {
            if (!trim(*line).empty()) {
                rows += time + std::string(trim(*line)) + "\n";
            }
        }
        return rows;
    }

private:
    std::string m_header;
};

/// The tool that reaches this node's GPUs, with its first sample. That may be a complaint about one of them.
std::optional<std::pair<Arguments, Captured>> choose_gpu_tool(NodeWork& work) {
    const Settings& settings = work.settings();
    const auto is_table = [](const Captured& sample) {
        return sample.end == Captured::End::succeeded && contains(sample.output, ",");
    };
    std::optional<std::pair<Arguments, Captured>> complaining;
    for (const auto& tool : installed_gpu_tools(settings)) {
        auto sample = take_gpu_sample(tool);
        if (is_table(sample)) {
            return {{tool, sample}};
        }
        const bool finds_no_gpu = sample.end != Captured::End::timed_out &&
                                  (sample.output.empty() || settings.lists("guard_no_gpu", sample.output));
        if (!complaining && !finds_no_gpu) {
            complaining = {tool, sample};
        }
    }
    if (complaining) {
        const auto& [tool, sample] = *complaining;
        const auto reason = sample.end == Captured::End::timed_out
                                ? "did not answer"
                                : "said: " + shorten(split(trim(sample.output), '\n').front(), 160);
        work.note_gap("some GPU samples are missing: " + tool.front() + " " + reason);
    } else if (gpus_given() > 0) {
        work.note_gap(
            "no GPU samples: the job has GPUs, but nvidia-smi, amd-smi and rocm-smi are missing or see none");
    }
    return complaining;
}

} // namespace

bool has_gpu_tool(const Settings& settings) {
    return !installed_gpu_tools(settings).empty();
}

int gpus_given() {
    return parse_index(environment_variable("SLURM_GPUS_ON_NODE")).value_or(0);
}

void sample_gpus(NodeWork& work, double seconds, int lifeline) {
    auto chosen = choose_gpu_tool(work);
    if (!chosen) {
        return;
    }
    SampleTable table;
    for (auto& [tool, sample] = *chosen;; sample = take_gpu_sample(tool)) {
        if (const auto rows = table.rows_of(sample); !rows.empty()) {
            work.write("gpu/" + node_name() + ".csv", rows, WriteMode::append);
        }
        if (is_readable(lifeline, seconds)) {
            return;
        }
    }
}

} // namespace runhealth
