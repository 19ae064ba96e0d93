#include "runhealth/job/job_scanner.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/match/pipeline.hpp"
#include "runhealth/record/merge.hpp"

namespace runhealth {

Run JobScanner::scan_file(InputFile file, std::optional<int> rank, Selection& selection) {
    const RuleSet& rules = m_plan.matcher->rules();
    const auto size = file.size;
    const std::string path = file.path;
    OpenFile& open = m_followed[path];
    if (!open.reader || !open.reader->source().is_continued_by(file)) {
        const RunBuilder::Source source{path, file.modified.value_or(now()), rank.value_or(-1)};
        open.reader = std::make_unique<LineReader>(std::move(file), m_plan.chunk_bytes, m_plan.follow);
        open.builder = std::make_unique<RunBuilder>(rules, source, selection);
        open.fingerprinter = {};
    }
    const bool is_small = size && *size < m_plan.chunk_bytes && !open.reader->source().is_compressed();
    scan_in_order(*open.reader, *m_plan.matcher, is_small ? 1 : m_plan.threads, [&](const Digest& digest) {
        open.builder->fold(digest);
        open.fingerprinter.add(digest.chunk.text());
        if (m_plan.on_progress) {
            m_plan.on_progress(digest.position, size.value_or(0));
        }
    });
    for (std::size_t profile = 0; profile < selection.size(); ++profile) {
        selection[profile] = std::max(selection[profile], open.builder->selection()[profile]);
    }
    Run run = open.builder->run();
    run.fingerprint = open.fingerprinter.result();
    if (!m_plan.follow) {
        m_followed.erase(path);
    }
    return run;
}

Run JobScanner::scan() {
    const RuleSet& rules = m_plan.matcher->rules();
    Selection selection = rules.initial_selection();
    if (std::error_code error; !m_files.job_id.empty() && !fs::exists(m_files.log, error)) {
        return {.name = m_files.log.filename(),
                .log = m_files.log,
                .named_job_id = m_files.job_id,
                .settings = rules.settings(selection),
                .attempts = {Attempt{.streams = {Stream{}}}},
                .read_at = now()};
    }
    InputFile log = m_files.listed ? open_listed(m_files.log) : open_named(m_files.log);
    const auto& named = m_files.tree.empty() ? m_files.log : m_files.tree;
    m_territory = {m_files.tree.empty() ? m_files.log.parent_path() : m_files.tree, log.owner};
    auto modified = log.modified;

    Run run = scan_file(std::move(log), m_files.rank, selection);
    for (const Companion& companion : m_files.companions) {
        try {
            InputFile file = m_plan.trust_companions ? open_named(companion.path)
                                                     : open_found(m_territory, companion.path);
            modified = file.size > 0 ? std::max(modified, file.modified) : modified;
            merge_companion(run, scan_file(std::move(file), companion.rank, selection));
        } catch (const FileError& error) {
            run.problems.emplace_back(error.what());
        }
    }

    run.log = named;
    run.name = named.has_filename() ? named.filename() : named.parent_path().filename();
    const JobName job = parse_log_name(run.name);
    run.named_job_id = m_files.job_id.empty() ? job.id : m_files.job_id;
    run.named_job_name = job.name;
    run.modified = modified;
    run.read_at = now();
    run.settings = rules.settings(selection);
    for (std::size_t profile = 0; profile < selection.size(); ++profile) {
        if (selection[profile] != 0) {
            run.profiles.push_back(rules.profiles()[profile].name);
        }
    }
    return run;
}

} // namespace runhealth
