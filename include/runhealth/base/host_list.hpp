#pragma once

#include <set>
#include <string>
#include <string_view>

namespace runhealth {

using Hosts = std::set<std::string>;

/// A list that would expand to more hosts than this is taken as unreadable.
constexpr std::size_t k_host_limit = 32768;

/// The hosts of a Slurm host list such as `gpu[007-009,012],login1`; none if it is malformed or too long.
Hosts expand_hosts(std::string_view list);

/// The reverse, keeping zero padding.
std::string compress_hosts(const Hosts& hosts);

/// Only such names may be offered for a command line.
bool is_host_name(std::string_view name);

/// Slurm knows `gpu07.example.org` as `gpu07`. Addresses stay whole.
std::string_view short_host(std::string_view name);

} // namespace runhealth
