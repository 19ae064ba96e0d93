#include "runhealth/facts/run.hpp"

namespace runhealth {

const Field* Run::field(const std::string& key) const {
    for (auto attempt = attempts.rbegin(); attempt != attempts.rend(); ++attempt) {
        if (const auto found = attempt->fields.find(key); found != attempt->fields.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

std::optional<double> Run::number(const std::string& key) const {
    const Field* found = field(key);
    return found == nullptr ? std::nullopt : found->number;
}

std::string Run::text(const std::string& key) const {
    const Field* found = field(key);
    return found == nullptr ? "" : found->text;
}

std::string Run::sbatch(const std::string& long_name, const std::string& short_name) const {
    for (auto attempt = attempts.rbegin(); attempt != attempts.rend(); ++attempt) {
        const auto options = attempt->dictionaries.find("sbatch");
        if (options == attempt->dictionaries.end()) {
            continue;
        }
        for (const auto& key : {long_name, short_name}) {
            if (const auto found = options->second.find(key); found != options->second.end()) {
                return found->second;
            }
        }
    }
    return "";
}

std::string Run::job_id() const {
    if (accounting && !accounting->job_id.empty()) {
        return accounting->job_id;
    }
    const auto stated = text("job_id");
    // An array task's log names it `4100_7`, as its owner does; Slurm's messages give its raw number.
    return stated.empty() || named_job_id.find('_') != std::string::npos ? named_job_id : stated;
}

} // namespace runhealth
