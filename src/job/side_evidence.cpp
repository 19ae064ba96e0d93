#include "runhealth/job/side_evidence.hpp"

#include "runhealth/evidence/diag_directory.hpp"
#include "runhealth/measures/job_shape.hpp"

namespace runhealth {

void add_side_evidence(Run& run, const std::optional<fs::path>& diag, const Territory& territory,
                       const Matcher& matcher, unsigned threads) {
    if (diag) {
        const auto zone = read_recorded_zone(run, *diag, territory);
        const auto job_id = run.text("job_id").empty() ? run.job_id() : run.text("job_id");
        read_diag_directory(run, *diag, territory,
                            {&matcher, job_times(run), job_id, "", zone, territory.owner}, threads);
    }
}

} // namespace runhealth
