#include "runhealth/base/error.hpp"
#include "runhealth/cli/commands.hpp"
#include "runhealth/cli/console.hpp"
#include "runhealth/cli/library.hpp"
#include "runhealth/guard/inspection.hpp"
#include "runhealth/job/scheduler.hpp"

namespace runhealth {

int inspect_command(const Options& options) {
    if (options.arguments.size() != 1 || !is_job_id(options.arguments.front())) {
        throw UsageError("name one running job, as in: runhealth inspect 4100");
    }
    const auto inspection =
        inspect_job(options.arguments.front(), options.diag_directory, options.profile_directories,
                    Library(options).rules().initial_settings());
    complain("the diagnostics are in " + inspection.diag.string());

    Options reporting = options;
    reporting.arguments.clear();
    reporting.job_ids = {inspection.job_id};
    reporting.diag_directory = inspection.diag;
    return report_command(reporting);
}

} // namespace runhealth
