#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the names of files say about the jobs that wrote them.
namespace runhealth {

/// Empty where the name says nothing.
struct JobName {
    std::string id;
    std::string name;
};

/// `slurm-7.out`, `slurm-7_2.out`, `LOG.<name>.<id>.o`, `<name>.o<id>`, `<name>-<id>.out` and
/// `<id>-<name>.out`.
JobName parse_log_name(std::string_view file_name);

/// The name that the log's stderr file has by convention, if its name has such a twin.
std::optional<std::string> stderr_name(std::string_view file_name);

/// A name apart from the words that only say which stream it holds, such as `out`, `error` and `log`.
struct StreamName {
    /// The same for `out_7.txt` and `7.err`.
    std::string stem;
    int stream_words = 0;
    int error_words = 0;
    /// One of `out`, `err`, `log` and their like stands by itself, and not within `layout` or `terrain`.
    bool names_a_stream = false;
    /// The last such word that is not `log` means standard error.
    bool names_errors = false;
    /// Nothing but stream words follows the word for errors.
    bool ends_in_errors = false;
};
StreamName parse_stream_name(std::string_view file_name);

/// By its ending.
bool looks_like_log(std::string_view file_name);

/// `.out`, `.o` or `.o<id>`, as batch systems and their users name the log of a whole job.
bool has_batch_ending(std::string_view file_name);

/// Whether the number tells one job's files from all others, as a short or a round one does not.
bool is_telling_id(std::string_view job_id);

/// Of WRF's `rsl.error.0012`.
std::optional<int> rank_in_file_name(std::string_view file_name);

/// Every number in the name, and every two that follow each other as `4100_7`, without leading zeros.
std::vector<std::string> numbers_in(std::string_view file_name);

} // namespace runhealth
