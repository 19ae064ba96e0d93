#pragma once

#include "runhealth/base/host_list.hpp"
#include "runhealth/base/rank_set.hpp"
#include "runhealth/facts/series.hpp"
#include "runhealth/facts/signature.hpp"

#include <map>
#include <unordered_map>
#include <vector>

namespace runhealth {

/// So many steps after a fault are real progress, and not output that was still in a buffer.
constexpr std::uint64_t k_steps_to_survive = 3;
/// Faults further apart than this many lines are separate affairs.
constexpr std::uint64_t k_episode_lines = 400;

struct ContextLine {
    Line line;
    /// Worded as a complaint, though no signature need know it.
    bool alarming = false;
    /// A step, a rule of dashes or the like.
    bool routine = false;
};

/// One burst of lines of one signature.
struct Fault {
    /// Owned by the rule set, which outlives every run.
    const Signature* signature = nullptr;
    /// A catch-all that matched the line too: it is a Python exception, say.
    const Signature* family = nullptr;
    Fatality fatal = Fatality::never;
    std::uint64_t shape = 0;
    Onset first;
    Line last;
    std::uint64_t count = 0;
    /// The rule's `text` capture, or the line that continues the message.
    std::string detail;
    /// The line that `detail` is from, if that is a later one.
    std::optional<Line> sequel;
    RankSet ranks;
    Hosts nodes;
    /// The other ends that the lines blame.
    Hosts peers;
    /// What the same rank printed just before, oldest first.
    std::vector<ContextLine> before;
    /// Steps reported in the same file before the first line, and up to the last.
    std::uint64_t steps_before = 0;
    std::uint64_t steps_until = 0;
    /// Which of the attempt's `streams` holds it.
    std::size_t stream = 0;
};

/// One file's part in an attempt.
struct Stream {
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    std::uint64_t output_lines = 0;
    std::uint64_t stamped_lines = 0;
    std::uint64_t lines_before_first_stamp = 0;
    std::uint64_t lines_after_last_stamp = 0;
    std::uint64_t steps = 0;
    std::vector<ContextLine> tail;
    /// The lines before a closing summary that is not the program's own; empty if the file ends on none.
    std::vector<ContextLine> before_epilogue;

    /// The last lines of the part, the program's or the epilogue, that holds `line`.
    [[nodiscard]] const std::vector<ContextLine>& tail_after(std::uint64_t line) const {
        return !before_epilogue.empty() && line <= before_epilogue.back().line.line ? before_epilogue : tail;
    }
    [[nodiscard]] std::uint64_t last_line_after(std::uint64_t line) const {
        return &tail_after(line) == &tail ? last_line : before_epilogue.back().line.line;
    }
};

/// Who states that the run ended well, in rising credibility.
enum class Witness : std::uint8_t {
    closing, ///< a wrapper that prints the line whatever happened
    script,  ///< a wrapper that saw exit status 0
    program  ///< the program itself
};
constexpr auto names(Witness /*tag*/) {
    return std::array{"closing", "script", "program"};
}

struct NormalEnd {
    Line line;
    Witness by = Witness::program;
    /// Whatever follows is teardown.
    bool final = false;
    std::size_t stream = 0;
};

/// A known silence: two stamped lines with nothing between them.
struct Gap {
    Line before;
    Time until;

    [[nodiscard]] double seconds() const { return seconds_between(before.time.value_or(until), until); }
};

enum class MarkerRole : std::uint8_t { phase, loop, start, save, saved, restore, watchdog, warning, note };
constexpr auto names(MarkerRole /*tag*/) {
    return std::array{"phase", "loop", "start", "save", "saved", "restore", "watchdog", "warning", "note"};
}

struct Marker {
    std::string name;
    std::string label;
    MarkerRole role = MarkerRole::phase;
    Line line;
    std::optional<double> step;
    std::optional<double> seconds;
    std::string path;
};

/// Lines that are counted and not kept.
struct Group {
    std::string name;
    std::string label;
    std::uint64_t count = 0;
    Line first;
    std::unordered_map<std::string, std::uint64_t> by_key;
    std::unordered_map<std::string, std::uint64_t> by_node;
    std::map<Time, std::uint64_t> by_minute;
};

struct TableRow {
    std::string label;
    int depth = 0;
    std::vector<double> cells;
};

struct Table {
    std::string name;
    Line title;
    /// One for each cell of a row; empty where the table has no header.
    std::vector<std::string> columns;
    std::vector<TableRow> rows;
};

/// Error lines that differ only in their numbers.
struct ErrorShape {
    std::uint64_t shape = 0;
    Line first;
    std::uint64_t count = 0;
    RankSet ranks;
};

/// What one rank says about the collective operations of one group.
struct Wait {
    Line line;
    std::optional<double> timed_out_at;
    std::optional<double> enqueued;
    std::optional<double> completed;
    std::optional<double> seconds;
    std::string operation;
    std::string group;
};

struct Placement {
    std::string node;
    std::optional<int> pid;
    std::string bus_id;
};

struct Field {
    std::string text;
    std::optional<double> number;
    /// Offered under `stats`.
    bool is_stat = false;
};

/// The facts of one start of the job.
struct Attempt {
    std::optional<Time> started;
    std::optional<Time> ended;
    /// The log first, then the stderr file and any per-rank files.
    std::vector<Stream> streams;
    /// The longest ones, longest first.
    std::vector<Gap> gaps;
    std::vector<Series> series;
    std::vector<Marker> markers;
    std::vector<Group> groups;
    std::vector<Table> tables;
    /// In the order of their first lines, stream after stream.
    std::vector<Fault> faults;
    std::vector<NormalEnd> ends;
    std::vector<ErrorShape> errors;
    std::uint64_t error_lines = 0;
    std::vector<Wait> waits;
    std::map<int, Placement> placements;
    std::map<std::string, Field> fields;
    std::map<std::string, std::map<std::string, std::string>> dictionaries;
};

} // namespace runhealth
