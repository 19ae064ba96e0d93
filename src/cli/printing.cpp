#include "runhealth/base/error.hpp"
#include "runhealth/checks/overview.hpp"
#include "runhealth/cli/commands.hpp"
#include "runhealth/cli/console.hpp"
#include "runhealth/findings/report_json.hpp"
#include "runhealth/report/export/exports.hpp"
#include "runhealth/report/text/text.hpp"

namespace runhealth {
namespace {

std::string as_text(const std::vector<Report>& reports, const Options& options) {
    const Terminal terminal = output_terminal(options.color);
    std::string text;
    if (options.command == Options::Subcommand::why) {
        for (const Report& report : reports) {
            text += (text.empty() ? "" : "\n") + text_report(report, terminal, true);
        }
        return text;
    }
    if (reports.size() == 1 || options.verbose) {
        for (const Report& report : reports) {
            text += text_report(report, terminal, options.verbose) + (reports.size() > 1 ? "\n" : "");
        }
    }
    return reports.size() > 1 ? text + text_overview(summarise(reports), terminal) : text;
}

} // namespace

void print_reports(const std::vector<Report>& reports, const Options& options) {
    const auto each = [&](const auto& render) {
        for (const Report& report : reports) {
            print(render(report));
        }
    };
    switch (options.format) {
    case Format::text:
        return print(as_text(reports, options));
    case Format::json:
        return each([](const Report& report) { return to_json(report) + "\n"; });
    case Format::markdown:
        return each(markdown_report);
    case Format::elasticsearch:
        return each(elasticsearch_lines);
    case Format::csv:
        return print(csv_grid(runs_grid(reports)));
    case Format::junit:
        return print(junit_document(reports));
    case Format::prometheus:
        return print(prometheus_text(reports));
    case Format::loki:
        return print(loki_body(reports, now()));
    }
}

void print_grid(const Grid& grid, const Options& options) {
    if (options.format != Format::text && options.format != Format::json && options.format != Format::csv) {
        throw UsageError("this table comes as text, json or csv");
    }
    print(options.format == Format::text   ? text_grid(grid, output_terminal(options.color))
          : options.format == Format::json ? json_grid(grid)
                                           : csv_grid(grid));
}

} // namespace runhealth
