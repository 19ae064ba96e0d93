#pragma once

#include "runhealth/job/job_files.hpp"
#include "runhealth/record/run_builder.hpp"

#include <functional>

namespace runhealth {

struct ScanPlan {
    const Matcher* matcher = nullptr;
    unsigned threads = 1;
    /// Keep the files open, and read only what is new the next time.
    bool follow = false;
    /// Its name was given, so the file need not be the log owner's.
    bool trust_companions = false;
    /// Told the bytes read so far, and the size of the file.
    std::function<void(std::uint64_t, std::uint64_t)> on_progress;
    std::size_t chunk_bytes = k_default_chunk_bytes;
};

/// Reads a job's log and its companion files into a `Run`.
class JobScanner {
public:
    JobScanner(JobFiles files, ScanPlan plan) : m_files(std::move(files)), m_plan(plan) {}

    /// Throws `FileError` if the log cannot be read. A companion that cannot is named among the run's
    /// problems.
    Run scan();

    /// Known once the log has been scanned.
    [[nodiscard]] const Territory& territory() const { return m_territory; }

private:
    struct OpenFile {
        std::unique_ptr<LineReader> reader;
        std::unique_ptr<RunBuilder> builder;
        Fingerprinter fingerprinter;
    };

    Run scan_file(InputFile file, std::optional<int> rank, Selection& selection);

    JobFiles m_files;
    ScanPlan m_plan;
    Territory m_territory;
    std::map<std::string, OpenFile> m_followed;
};

} // namespace runhealth
