#include "runhealth/base/text.hpp"
#include "runhealth/report/export/exports.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace runhealth {
namespace {

std::string label(std::string_view name, std::string_view value) {
    std::string safe;
    for (const char c : printable(value)) {
        safe += c == '\\' || c == '"' ? std::string{'\\', c} : std::string{c};
    }
    return fmt::format("{}=\"{}\"", name, safe);
}

struct Family {
    std::string help;
    /// By labels, since no series may occur twice.
    std::map<std::string, double> samples;
};

} // namespace

std::string prometheus_text(const std::vector<Report>& reports) {
    std::map<std::string, Family> families;
    for (const Report& report : reports) {
        const auto job = label("job_id", report.job_id.value_or("")) + "," +
                         label("job_name", report.job_name.value_or("")) + "," + label("log", report.log);
        const auto add = [&](const std::string& name, const char* help, const std::string& labels,
                             double value) {
            families.try_emplace("runhealth_" + name, Family{help}).first->second.samples[job + labels] =
                value;
        };
        add("status", "Always 1; the labels give the run's status and cause.",
            "," + label("status", name_of(report.status)) + "," +
                label("cause", report.cause ? name_of(report.cause->kind) : ""),
            1);
        add("grade", "The worst check: 0 ok, 1 info, 2 warn, 3 fail.", "", static_cast<double>(report.grade));
        for (const Check& check : report.checks) {
            add("check_level", "A check's level: 0 ok, 1 info, 2 warn, 3 fail.",
                "," + label("check", check.key), static_cast<double>(check.level));
        }
        if (report.ended) {
            add("end_time_seconds", "When the run ended, in seconds since 1970.", "",
                epoch_seconds(*report.ended));
        }
        // Profiles name stats freely, and not every name would do for a metric.
        for (const auto& [name, value] : report.stats) {
            add("stat", "An entry of the report's stats.", "," + label("stat", name), value);
        }
    }
    std::string text;
    for (const auto& [name, family] : families) {
        text += fmt::format("# HELP {0} {1}\n# TYPE {0} gauge\n", name, family.help);
        for (const auto& [labels, value] : family.samples) {
            text += fmt::format("{}{{{}}} {}\n", name, labels, value);
        }
    }
    return text;
}

} // namespace runhealth
