#include "runhealth/job/side_evidence.hpp"

#include "runhealth/evidence/diag_directory.hpp"
#include "runhealth/job/logged_stacks.hpp"
#include "runhealth/measures/job_shape.hpp"
#include "runhealth/record/time_alignment.hpp"

namespace runhealth {

void add_side_evidence(Run& run, const std::optional<fs::path>& diag, const Territory& territory,
                       const Matcher& matcher, unsigned threads) {
    if (diag) {
        if (const auto zone = read_recorded_zone(run, *diag, territory)) {
            adopt_zone(run, *zone);
        }
        const auto job_id = run.text("job_id").empty() ? run.job_id() : run.text("job_id");
        read_diag_directory(run, *diag, territory,
                            {&matcher, job_times(run), job_id, "", run.time_basis.zone, territory.owner},
                            threads);
    }
    add_logged_stacks(run, matcher.rules());
}

} // namespace runhealth
