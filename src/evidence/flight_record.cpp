#include "runhealth/base/error.hpp"
#include "runhealth/evidence/pickle.hpp"
#include "runhealth/evidence/side_file.hpp"
#include "runhealth/evidence/stacks.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_dump_bytes = std::size_t{16} << 20U;
constexpr std::size_t k_groups_per_rank = 64;

using Entry = Pickle::Value;

/// `Float[4,8]`, for the first few tensors.
std::string input_of(const Entry& entry) {
    constexpr std::size_t k_most = 6;
    std::vector<std::string> tensors;
    for (std::size_t tensor = 0; tensor < std::min(entry["input_sizes"].size(), k_most); ++tensor) {
        const auto sizes = entry["input_sizes"].at(tensor);
        std::vector<std::string> extents;
        for (std::size_t axis = 0; axis < std::min(sizes.size(), k_most); ++axis) {
            extents.push_back(std::to_string(sizes.at(axis).integer().value_or(0)));
        }
        tensors.push_back(shorten(entry["input_dtypes"].at(tensor).text(), 20) + "[" + join(extents, ",") +
                          "]");
    }
    return join(tensors, " ");
}

std::optional<Frame> caller_of(const Entry& entry, const RuleSet& rules) {
    const auto frames = entry["frames"];
    for (std::size_t depth = 0; depth < std::min(frames.size(), k_deepest_stack); ++depth) {
        const auto shown = frames.at(depth);
        const auto line =
            static_cast<int>(std::clamp<std::int64_t>(shown["line"].integer().value_or(0), 0, INT32_MAX));
        Frame frame{shorten(shown["filename"].text(), 400), line, shorten(shown["name"].text(), 120)};
        if (line > 0 && is_own_code(frame, rules)) {
            return frame;
        }
    }
    return std::nullopt;
}

RecordedOperation operation_of(const Entry& entry, const RuleSet& rules) {
    const auto name = entry["profiling_name"].text();
    // Before PyTorch 2.4 there was one counter, `seq_id`.
    const auto sequence =
        entry["collective_seq_id"].integer().value_or(entry["seq_id"].integer().value_or(0));
    return {std::clamp<std::int64_t>(sequence, 0, INT64_MAX - 1),
            shorten(name.substr(name.find(':') + 1), 60), input_of(entry), caller_of(entry, rules)};
}

/// NCCL retires an operation that timed out, too. Gloo keeps no state, and only retires.
bool is_finished(const Entry& entry) {
    return entry["state"].text() == "completed" ||
           (entry["retired"].integer() == 1 && entry["profiling_name"].text().starts_with("gloo:"));
}

bool is_point_to_point(const Entry& entry) {
    const auto name = entry["profiling_name"].text().substr(0, 60);
    return entry["is_p2p"].integer() == 1 || contains(name, ":send") || contains(name, ":recv");
}

/// `[0, 1, 2]`.
RankSet members_in(std::string_view listed) {
    std::string ranks(listed);
    std::erase_if(ranks, [](char c) { return !is_digit(c) && c != ','; });
    return RankSet::parse(ranks);
}

FlightRecord digest(const Pickle::Value& dump, const RuleSet& rules) {
    struct Ends {
        std::optional<Entry> first_unfinished;
        Entry last;
    };
    FlightRecord record;
    std::map<std::string_view, Ends> by_group;
    const auto entries = dump["entries"];
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry entry = entries.at(index);
        if (is_point_to_point(entry)) {
            record.waits_for_peer = record.waits_for_peer || !is_finished(entry);
            continue;
        }
        const auto name = entry["process_group"].at(0).text().substr(0, 80);
        Ends& ends = by_group.try_emplace(name, Ends{std::nullopt, entry}).first->second;
        ends.last = entry;
        if (!ends.first_unfinished && !is_finished(entry)) {
            ends.first_unfinished = entry;
        }
        if (by_group.size() > k_groups_per_rank) {
            throw std::invalid_argument("it names over " + counted(k_groups_per_rank, "process group"));
        }
    }
    for (const auto& [name, ends] : by_group) {
        record.groups.push_back({std::string(name), shorten(ends.last["process_group"].at(1).text(), 60),
                                 members_in(dump["pg_config"][name]["ranks"].text()),
                                 ends.first_unfinished
                                     ? std::optional{operation_of(*ends.first_unfinished, rules)}
                                     : std::nullopt,
                                 operation_of(ends.last, rules)});
    }
    return record;
}

} // namespace

FlightRecord read_flight_record(InputFile file, const SideContext& context, int rank) {
    const std::string path = file.path;
    const auto bytes = read_whole(std::move(file), k_dump_bytes);
    try {
        const Pickle pickle(bytes);
        if (pickle.root()["version"].text().empty() && pickle.root()["entries"].size() == 0) {
            throw std::invalid_argument("it has neither a version nor entries");
        }
        FlightRecord record = digest(pickle.root(), context.matcher->rules());
        record.rank = rank;
        record.file = path;
        return record;
    } catch (const std::invalid_argument& error) {
        throw FileError(path + ": not read as a flight recorder's dump, since " + error.what());
    }
}

} // namespace runhealth
