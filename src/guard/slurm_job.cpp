#include "runhealth/guard/slurm_job.hpp"

#include "runhealth/base/subprocess.hpp"
#include "runhealth/base/text.hpp"

#include <algorithm>
#include <map>

namespace runhealth {
namespace {

/// From after `key=` to the end of the line, where `key` opens a word of `text`.
std::string_view rest_after(std::string_view text, const std::string& key) {
    const auto at = text.find(" " + key + "=");
    if (at == std::string_view::npos) {
        return {};
    }
    text.remove_prefix(at + key.size() + 2);
    return text.substr(0, text.find('\n'));
}

std::string word_after(std::string_view text, const std::string& key) {
    const auto rest = rest_after(text, key);
    return std::string(rest.substr(0, rest.find(' ')));
}

/// Of `gpu:a100:2(IDX:0,2),nic:1(IDX:0)`.
int gpus_in(std::string_view resources) {
    int count = 0;
    for (const auto resource : split(resources, ',')) {
        const auto request = resource.substr(0, resource.rfind("(IDX"));
        if (request.starts_with("gpu:")) {
            count += parse_index(request.substr(request.rfind(':') + 1)).value_or(0);
        }
    }
    return count;
}

void add_parts(SlurmJob& job, const JobPart& component, std::string_view details) {
    std::map<int, Hosts> by_gpus;
    for (const auto line : split(details, '\n')) {
        if (trim(line).starts_with("Nodes=")) {
            by_gpus[gpus_in(word_after(line, "GRES"))].merge(expand_hosts(word_after(line, "Nodes")));
        }
    }
    for (auto& [gpus, nodes] : by_gpus) {
        // Components may share a node, and two debuggers cannot hold one process.
        for (const JobPart& earlier : job.parts) {
            std::erase_if(nodes, [&](const auto& node) { return earlier.nodes.contains(node); });
        }
        if (!nodes.empty()) {
            job.parts.push_back({component.job_id, component.component, std::move(nodes), gpus});
        }
    }
}

void add_record(std::vector<SlurmJob>& jobs, std::string_view record) {
    // The name ends the first line, and may hold anything.
    const auto head = record.substr(0, record.find(" JobName="));
    const auto details = record.substr(std::min(record.find('\n'), record.size()));
    const JobPart component{std::string(head.substr(0, head.find(' '))),
                            parse_index(word_after(head, "HetJobOffset"))};
    const auto id = component.component ? word_after(head, "HetJobId") : component.job_id;
    if (jobs.empty() || jobs.back().id != id) {
        const auto array = word_after(head, "ArrayJobId");
        jobs.push_back({id, array.empty() ? id : array + "_" + word_after(head, "ArrayTaskId"),
                        std::string(rest_after(record, "JobName")), word_after(details, "JobState"),
                        word_after(details, "UserId"), rest_after(details, "WorkDir")});
        for (const char* stream : {"StdOut", "StdErr"}) {
            if (const auto path = rest_after(details, stream); !path.empty()) {
                jobs.back().logs.emplace_back(path);
            }
        }
    }
    add_parts(jobs.back(), component, details);
}

} // namespace

std::vector<SlurmJob> describe_jobs(const std::string& id) {
    constexpr std::string_view k_opening = "\nJobId=";
    const auto answer = "\n" + capture({{"scontrol", "--details", "show", "job", id}}, 20).output;
    std::vector<SlurmJob> jobs;
    for (auto start = answer.find(k_opening); start != std::string::npos;) {
        start += k_opening.size();
        const auto end = answer.find(k_opening, start);
        add_record(jobs, std::string_view(answer).substr(start, end - start));
        start = end;
    }
    return jobs;
}

} // namespace runhealth
