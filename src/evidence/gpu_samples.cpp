#include "runhealth/base/error.hpp"
#include "runhealth/evidence/gpu_table.hpp"
#include "runhealth/evidence/side_file.hpp"

#include <algorithm>
#include <charconv>

namespace runhealth {
namespace {

constexpr std::size_t k_devices_per_node = 64;
constexpr std::uint64_t k_samples_to_vanish = 3;

void raise_to(std::optional<double>& peak, std::optional<double> value) {
    peak = std::max(peak, value);
}

class SampleReader {
public:
    SampleReader(std::string path, const SideContext& context)
        : m_path(std::move(path)), m_context(&context),
          m_table(context.matcher->rules(), context.times.whole, context.zone) {}

    void read(std::uint64_t number, std::string_view text) {
        m_number = number;
        m_text = text;
        const auto row = m_table.read(text);
        if (row == GpuTable::Row::sample) {
            read_sample();
        } else if (row == GpuTable::Row::other && !m_monitor_failed && says("gpu_lost", text)) {
            m_monitor_failed = true;
            if (m_outside == 0 || m_in_job) {
                report("the monitor lost a GPU");
            }
        } else if (row == GpuTable::Row::other && m_complaint.empty() && says("gpu_monitor_failure", text)) {
            m_complaint = shorten(text, 120);
        }
    }

    GpuSamples finish() {
        if (!m_table.has_header() && !m_monitor_failed) {
            throw FileError(m_path + (m_number == 0 ? ": the file is empty"
                                      : !m_complaint.empty()
                                          ? ": the monitor did not run: " + m_complaint
                                          : ": no header row names the columns; sample without "
                                            "'noheader', or add the row"));
        }
        std::uint64_t rounds = 0;
        for (const auto& track : m_tracks) {
            rounds = std::max(rounds, track.device.samples);
        }
        for (auto& track : m_tracks) {
            const auto rows_since = m_rows - track.last_row;
            if (!track.device.lost && track.device.samples + k_samples_to_vanish <= rounds &&
                rows_since >= k_samples_to_vanish * std::max<std::size_t>(m_tracks.size() - 1, 1)) {
                track.device.lost = true;
                m_result.incidents.push_back(
                    device_incident(Incident::Source::gpu_monitor,
                                    {m_path, track.last_line, "the last sample of this GPU", track.last_time},
                                    *m_context, name_of(track) + " vanished from the monitor"));
                m_result.incidents.back().bus_id = track.device.bus_id;
            }
            m_result.devices.push_back(std::move(track.device));
        }
        if (m_tracks.empty() && m_outside > 0) {
            m_result.problem =
                "none of its samples lies within the job's time; if the job ran in another zone, write its "
                "offset, such as +01:00, to the file `zone` in the diag directory";
        }
        return std::move(m_result);
    }

private:
    struct Track {
        std::string identity;
        GpuDevice device;
        std::optional<double> first_ecc;
        std::uint64_t last_row = 0;
        std::uint64_t last_line = 0;
        std::optional<Time> last_time;
        bool remap_failed = false;
    };

    [[nodiscard]] bool says(std::string_view word, std::string_view text) const {
        return m_context->matcher->rules().says(word, text);
    }
    static std::string name_of(const Track& track) { return "GPU " + std::to_string(track.device.index); }
    [[nodiscard]] Line here() const { return {m_path, m_number, shorten(m_text, 300), m_time}; }

    void report(const std::string& summary) {
        m_result.incidents.push_back(
            device_incident(Incident::Source::gpu_monitor, here(), *m_context, summary));
        m_result.incidents.back().bus_id =
            m_table.has_header() && !m_monitor_failed ? m_table.cell(GpuColumn::bus) : "";
    }

    void read_sample() {
        const auto previous = std::exchange(m_time, m_table.time());
        const auto& job = m_context->times.whole;
        if (!m_time && job && m_table.has(GpuColumn::time) && m_result.problem.empty()) {
            m_result.problem = "line " + std::to_string(m_number) + " has the time '" +
                               shorten(m_table.cell(GpuColumn::time), 40) +
                               "', which names no date; such samples are used undated";
        }
        m_in_job = !(m_time && job && !job->contains(*m_time));
        if (!m_in_job) {
            ++m_outside;
        } else if (Track* track = track_for(previous)) {
            track->last_row = ++m_rows;
            track->last_line = m_number;
            track->last_time = m_time;
            measure(track->device);
            watch_health(*track);
        }
    }

    Track* track_for(std::optional<Time> previous) {
        std::string_view identity;
        for (const auto column : {GpuColumn::index, GpuColumn::uuid, GpuColumn::bus}) {
            if (identity.empty()) {
                identity = m_table.cell(column);
            }
        }
        std::string position;
        if (identity.empty()) {
            // With nothing to name a GPU, the rows of one moment are taken for one GPU each.
            m_position = m_time && previous && *m_time - *previous < Millis{90} ? m_position + 1 : 0;
            identity = position = std::to_string(m_position);
        }
        if (const auto known = std::ranges::find(m_tracks, identity, &Track::identity);
            known != m_tracks.end()) {
            return &*known;
        }
        if (m_tracks.size() == k_devices_per_node) {
            throw FileError(m_path + ": more than " + counted(k_devices_per_node, "GPU") +
                            "; keep one file for each node");
        }
        const auto digits = identity.substr(identity.find_last_not_of("0123456789") + 1);
        const auto count = static_cast<int>(m_tracks.size());
        const auto index = m_table.has(GpuColumn::index) ? parse_index(digits) : count;
        if (!index) {
            return nullptr;
        }
        Track& track = m_tracks.emplace_back(Track{
            std::string(identity), {m_context->node, *index, shorten(m_table.cell(GpuColumn::bus), 40)}});
        track.device.activity.resize(m_context->times.whole ? k_activity_bins : 0);
        return &track;
    }

    void measure(GpuDevice& device) {
        const auto utilization = m_table.number(GpuColumn::utilization);
        const auto power = m_table.number(GpuColumn::power);
        const auto& [job, quiet] = m_context->times;
        const bool is_quiet = m_time && quiet && quiet->contains(*m_time);
        ++device.samples;
        raise_to(device.peak_temperature_c, m_table.number(GpuColumn::temperature));
        raise_to(device.peak_memory_mib, m_table.number(GpuColumn::memory));
        raise_to(device.peak_power_w, power);
        if (power && is_quiet) {
            device.quiet_power.add(*power);
        }
        if (!utilization) {
            return;
        }
        device.utilization.add(*utilization);
        if (is_quiet) {
            device.quiet_utilization.add(*utilization);
        }
        if (m_time && job) {
            const auto bin =
                (*m_time - job->from) * std::int64_t{k_activity_bins} / (job->to - job->from + Millis{1});
            device.activity[static_cast<std::size_t>(bin)].add(*utilization);
        }
    }

    /// Empty if nothing but the ordinary power cap holds the clocks back.
    [[nodiscard]] std::string_view slowdown() const {
        const auto text = m_table.cell(GpuColumn::reasons);
        std::uint64_t bits = 0;
        if (text.size() > 2 && lower(text[1]) == 'x') {
            std::from_chars(text.data() + 2, text.data() + text.size(), bits, 16);
        }
        const auto is_active = [&](GpuColumn column) { return lower(m_table.cell(column)) == "active"; };
        if ((bits & 0x80U) != 0) {
            return "power brake";
        }
        if ((bits & 0x60U) != 0 || is_active(GpuColumn::thermal_slowdown)) {
            return "heat";
        }
        return (bits & 0x08U) != 0 || is_active(GpuColumn::hardware_slowdown) ? "hardware slowdown" : "";
    }

    void watch_health(Track& track) {
        GpuDevice& device = track.device;
        if (const auto reason = slowdown(); !reason.empty() && device.slowdown_samples++ == 0) {
            device.first_slowdown = here();
            device.slowdown_reason = reason;
        }
        if (const auto ecc = m_table.number(GpuColumn::ecc)) {
            // The count runs from the loading of the driver, so only its rise belongs to this job.
            track.first_ecc = std::min(track.first_ecc.value_or(*ecc), *ecc);
            device.ecc_at_start = *track.first_ecc;
            if (*ecc > *track.first_ecc && device.ecc_increase == 0) {
                report(name_of(track) + " had an uncorrectable ECC error");
            }
            device.ecc_increase = std::max(device.ecc_increase, *ecc - *track.first_ecc);
        }
        if (const auto failure = m_table.cell(GpuColumn::remap_failure);
            !track.remap_failed && (failure == "1" || lower(failure) == "yes")) {
            track.remap_failed = true;
            report(name_of(track) + " could not remap a failed memory row");
        }
        if (!device.lost && contains(m_text, "[") && says("gpu_lost", m_text)) {
            device.lost = true;
            report(name_of(track) + " stopped answering");
        }
    }

    std::string m_path;
    const SideContext* m_context;
    GpuTable m_table;
    GpuSamples m_result;
    std::vector<Track> m_tracks;
    std::uint64_t m_number = 0;
    std::string_view m_text;
    std::optional<Time> m_time;
    std::uint64_t m_rows = 0;
    std::uint64_t m_outside = 0;
    int m_position = 0;
    bool m_in_job = false;
    bool m_monitor_failed = false;
    std::string m_complaint;
};

} // namespace

GpuSamples read_gpu_samples(InputFile file, const SideContext& context) {
    SampleReader samples(file.path, context);
    LineReader reader(std::move(file));
    for_each_line(reader, [&](std::uint64_t number, std::string_view text) { samples.read(number, text); });
    return samples.finish();
}

} // namespace runhealth
