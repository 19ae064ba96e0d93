// A profile of either schema, and with it the search for a pattern's literals.

#include "runhealth/base/error.hpp"
#include "runhealth/profile/rule_set.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace runhealth;
    try {
        const RuleSet rules(load_profiles({bytes, size}, "fuzz.yaml"));
    } catch (const UsageError&) {
    }
    return 0;
}
