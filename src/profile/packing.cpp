#include "runhealth/profile/profile.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace runhealth {

// The structured binding stops compiling when a type gains a member that is not listed here.
#define RUNHEALTH_PACK(Type, ...)                                                                            \
    template <typename Archive>                                                                              \
    void serialize(Archive& archive, Type& packed) {                                                         \
        auto& [__VA_ARGS__] = packed;                                                                        \
        archive(__VA_ARGS__);                                                                                \
    }

RUNHEALTH_PACK(Pattern::Group, name, scale)
RUNHEALTH_PACK(Expectation, reference, lower, upper)
RUNHEALTH_PACK(Settings, values, thresholds, expectations)
RUNHEALTH_PACK(FieldSpec, keep, is_stat)
RUNHEALTH_PACK(KeyValueSpec, block)
RUNHEALTH_PACK(SeriesSpec, role, label, unit, peak, warmup_steps, log_interval, split_by_total, warmup, until)
RUNHEALTH_PACK(MarkerSpec, role, label, all)
RUNHEALTH_PACK(GroupSpec, label, claim)
RUNHEALTH_PACK(TableSpec, layout, include_start)
RUNHEALTH_PACK(OutcomeSpec, by, is_final)
RUNHEALTH_PACK(Signature, name, role, kind, fatal, summary, advice, action, explains, level, catch_all,
               decisive, is_final, victim, hardware, ends_attempt, ignore_label, setup, blames,
               outermost_frame, by)
RUNHEALTH_PACK(Literal, text, opens_word, closes_word, reads_digits)
RUNHEALTH_PACK(StageSpec, is_command, is_retry)
RUNHEALTH_PACK(Block, body, end, text, frames, wraps, innermost_first, is_stack)
RUNHEALTH_PACK(Label::Piece, text, hole)
RUNHEALTH_PACK(Label, pieces, scope, before, may_be_indented)
RUNHEALTH_PACK(Rule, kind, name, origin, pattern, rows, after, block, literals, time_layout, examples,
               preamble, whole_line, detects, spec, profile)
RUNHEALTH_PACK(Profile, name, description, files, aliases, includes, priority, always, settings, origins,
               labels, rules, warnings)

std::string pack_profiles(const std::vector<Profile>& profiles) {
    std::ostringstream stream;
    cereal::BinaryOutputArchive{stream}(profiles);
    return stream.str();
}

std::vector<Profile> unpack_profiles(std::string_view bytes) {
    // It reads in place, where a string stream would first copy all.
    struct View : std::streambuf {
        View(char* first, std::size_t size) { setg(first, first, first + size); }
    } view(const_cast<char*>(bytes.data()), bytes.size());
    std::istream stream(&view);
    std::vector<Profile> profiles;
    cereal::BinaryInputArchive{stream}(profiles);
    return profiles;
}

} // namespace runhealth
