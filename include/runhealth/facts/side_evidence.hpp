#pragma once

#include "runhealth/base/host_list.hpp"
#include "runhealth/base/line.hpp"
#include "runhealth/base/rank_set.hpp"
#include "runhealth/facts/signature.hpp"

#include <vector>

namespace runhealth {

/// Something that went wrong on a node: a kernel message, a lost GPU, a failed diagnostic.
struct Incident {
    enum class Source : std::uint8_t { kernel, gpu_monitor, device_report };
    /// The kernel's buffer predates the job, and not every line in it can be dated.
    enum class When : std::uint8_t { during_job, outside_job, undated };

    Source source = Source::kernel;
    When when = When::during_job;
    Signature signature;
    Line line;
    std::optional<Time> last_time;
    std::uint64_t count = 1;
    std::string node;
    RankSet ranks;
    std::optional<int> xid;
    std::optional<int> pid;
    std::string bus_id;
};

struct Mean {
    double sum = 0;
    std::uint32_t count = 0;

    void add(double value) {
        sum += value;
        ++count;
    }
    [[nodiscard]] std::optional<double> value() const {
        return count == 0 ? std::nullopt : std::optional{sum / count};
    }
};

constexpr std::size_t k_activity_bins = 96;

/// One GPU's samples within the job's time.
struct GpuDevice {
    std::string node;
    int index = 0;
    std::uint64_t samples = 0;
    Mean utilization;
    /// While the run was at a standstill.
    Mean quiet_utilization;
    Mean quiet_power;
    std::optional<double> peak_temperature_c;
    std::optional<double> peak_power_w;
    std::optional<double> peak_memory_mib;
    double ecc_increase = 0;
    std::uint64_t slowdown_samples = 0;
    std::optional<Line> first_slowdown;
    std::string slowdown_reason;
    bool lost = false;
    /// Utilisation over the job's time, in `k_activity_bins` equal parts; empty if that time is unknown.
    std::vector<Mean> activity;
};

/// The stretches of time by which side evidence is read.
struct JobTimes {
    /// With some slack, since clocks differ. Unknown if nothing dates the job.
    std::optional<Interval> whole;
    /// The run's longest standstill.
    std::optional<Interval> quiet;
};

/// One rank as gdb and /proc saw it.
struct Process {
    int rank = 0;
    std::string node;
    /// The main thread, innermost first, from the call that the program made.
    std::vector<std::string> frames;
    /// Inside a communication or device call, so waiting for somebody else.
    bool waiting = false;
    bool in_filesystem = false;
    std::string state;
    std::string wait_channel;
    std::optional<Line> frame_line;
    std::optional<Line> state_line;
};

/// All that the diag directory holds.
struct SideEvidence {
    std::vector<Incident> incidents;
    std::size_t kernel_logs = 0;
    std::vector<GpuDevice> gpus;
    /// The time that each GPU's `activity` spans.
    std::optional<Interval> gpu_interval;
    std::vector<Process> processes;
};

} // namespace runhealth
