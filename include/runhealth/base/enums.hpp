#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace runhealth {

enum class Status : std::uint8_t { success, failed, running, stalled, queued, incomplete, unknown };
enum class Level : std::uint8_t { ok, info, warn, fail };
enum class Confidence : std::uint8_t { low, medium, high };
enum class Action : std::uint8_t { restart, isolate, fix, investigate, none };

enum class CauseKind : std::uint8_t {
    time_limit,
    cancelled,
    preempted,
    node_failure,
    hang,
    host_oom,
    gpu_oom,
    gpu_hardware,
    network,
    filesystem,
    crash,
    numerical,
    environment,
    launch,
    application,
    unknown
};

/// Each enumeration's spellings in profiles and in JSON, in the order of its values.
constexpr auto names(Status /*tag*/) {
    return std::array{"SUCCESS", "FAILED", "RUNNING", "STALLED", "QUEUED", "INCOMPLETE", "UNKNOWN"};
}
constexpr auto names(Level /*tag*/) {
    return std::array{"ok", "info", "warn", "fail"};
}
constexpr auto names(Confidence /*tag*/) {
    return std::array{"low", "medium", "high"};
}
constexpr auto names(Action /*tag*/) {
    return std::array{"restart", "isolate", "fix", "investigate", "none"};
}
constexpr auto names(CauseKind /*tag*/) {
    return std::array{"time_limit",  "cancelled",    "preempted",   "node_failure", "hang",  "host_oom",
                      "gpu_oom",     "gpu_hardware", "network",     "filesystem",   "crash", "numerical",
                      "environment", "launch",       "application", "unknown"};
}

/// How alarming a status is in itself.
constexpr Level level_of(Status status) {
    if (status == Status::failed || status == Status::stalled) {
        return Level::fail;
    }
    return status == Status::success ? Level::ok : status == Status::incomplete ? Level::warn : Level::info;
}

template <typename Enum>
concept NamedEnum = requires(Enum value) {
    names(value);
};

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return names(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
    constexpr auto all = names(Enum{});
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (name == all[index]) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace runhealth
