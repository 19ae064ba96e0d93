#pragma once

#include "runhealth/facts/run.hpp"

// Where a flood of counted lines comes from. Each gives a clause to end a sentence with, or nothing.
namespace runhealth {

/// `; 98% of them from nid017`, if one node sent far more than its share.
std::string main_sender_of(const Group& group, const Settings& settings);
/// `; all of them from mo_load_restart`, if one key has most.
std::string main_key_of(const Group& group);

} // namespace runhealth
