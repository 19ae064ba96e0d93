#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/cli/commands.hpp"
#include "runhealth/cli/console.hpp"
#include "runhealth/cli/reporter.hpp"
#include "runhealth/findings/report_json.hpp"
#include "runhealth/history/store.hpp"
#include "runhealth/input/byte_source.hpp"

namespace runhealth {
namespace {

/// Each transaction holds the lock briefly, so that epilogues get their turn during a large import.
constexpr std::size_t k_reports_per_transaction = 500;

constexpr std::size_t k_report_bytes_limit = std::size_t{256} << 20U;

bool holds_reports(const std::string& path) {
    const auto name = without_compression(path);
    return path == "-" || name.ends_with(".json") || name.ends_with(".jsonl") || name.ends_with(".ndjson");
}

/// `jq .` spreads a report over many lines, from a lone opening brace to a closing one at the margin.
bool goes_on(std::string_view report) {
    return trim(report.substr(0, report.find('\n'))) == "{" &&
           !report.substr(report.rfind('\n') + 1).starts_with('}');
}

void read_reports(const std::string& path, Reporter& reporter, const Reporter::Deliver& deliver) {
    ByteSource source(open_named(path));
    std::vector<Report> batch;
    std::string pending;
    std::array<char, 65536> buffer{};
    std::uint64_t number = 0;
    for (std::size_t got = 1; got != 0;) {
        got = source.read(buffer.data(), buffer.size());
        const auto pieces = split({buffer.data(), got}, '\n');
        for (const auto& piece : pieces) {
            if (pending.append(piece).size() > k_report_bytes_limit) {
                throw FileError(path + ": a line is longer than any report");
            }
            if (&piece == &pieces.back() && got != 0) {
                break;
            }
            ++number;
            if (got != 0 && goes_on(pending)) {
                pending += '\n';
                continue;
            }
            try {
                if (!trim(pending).empty()) {
                    batch.push_back(report_from_json(pending));
                }
            } catch (const FileError& error) {
                reporter.miss(path + ":" + std::to_string(number) + ": " + error.what());
            }
            pending.clear();
        }
        if (batch.size() >= k_reports_per_transaction || got == 0) {
            deliver(std::exchange(batch, {}));
        }
    }
}

} // namespace

int history_add_command(const Options& options) {
    if (options.arguments.empty() && options.job_ids.empty()) {
        throw UsageError("name the logs to store, or files of --json output");
    }
    const Library library(options);
    Reporter reporter(options, library);
    Store store(store_path(options), Store::Access::create);
    std::size_t stored = 0;
    bool store_failed = false;
    const auto keep = [&](std::vector<Report> reports) {
        for (Report& report : reports) {
            for (const auto& [key, value] : options.tags) {
                report.tags[key] = value;
            }
        }
        store_failed = true;
        stored += reports.size();
        store.add(std::move(reports), now());
        store_failed = false;
    };
    std::vector<std::string> logs;
    for (const auto& path : options.arguments) {
        try {
            // The same log must be known again from any directory.
            holds_reports(path) ? read_reports(path, reporter, keep)
                                : logs.push_back(fs::absolute(path).lexically_normal());
        } catch (const FileError& error) {
            if (store_failed) {
                throw;
            }
            reporter.miss(error.what());
        }
    }
    if (!logs.empty() || options.arguments.empty()) {
        reporter.report_on(reporter.choose(logs), keep);
    }
    print("Stored " + counted(stored, "run") + ".\n");
    return reporter.missed_input() ? k_unreadable : k_reported;
}

} // namespace runhealth
