#include "runhealth/record/recent_lines.hpp"

#include <algorithm>

namespace runhealth {

void RecentLines::push(const LineView& line, bool is_own_speech) {
    if (is_echo(line)) {
        m_lines[(m_count - 1) % k_size].time = line.time;
    } else {
        m_lines[m_count++ % k_size] = line;
    }
    if (line.rank < 0) {
        return;
    }
    if (m_voices.empty()) {
        m_first_rank = line.rank;
    }
    const auto place = place_of_voice(line.rank);
    if (place >= m_voices.size()) {
        m_voices.resize(place + 1);
    }
    Voice& voice = m_voices[place];
    if (is_own_speech) {
        voice.last_speech = line.number;
    } else if (voice.last.rank != line.rank) {
        voice.last_speech = 0;
    }
    voice.last = line;
    voice.last.text = line.text.substr(0, k_voice_bytes);
    if (!voice.is_attached) {
        voice.is_attached = true;
        m_attached.push_back(place);
    }
}

void RecentLines::detach() {
    m_copies.resize(k_size);
    for (std::size_t index = 0; index < k_size; ++index) {
        if (auto& text = m_lines[index].text; text.data() != m_copies[index].data()) {
            text = m_copies[index].assign(text);
        }
    }
    for (const auto place : m_attached) {
        Voice& voice = m_voices[place];
        voice.copy.assign(voice.last.text.begin(), voice.last.text.end());
        voice.last.text = {voice.copy.data(), voice.copy.size()};
        voice.is_attached = false;
    }
    m_attached.clear();
}

const RecentLines::Voice* RecentLines::voice_of(int rank) const {
    const auto place = place_of_voice(rank);
    return rank >= 0 && place < m_voices.size() && m_voices[place].last.rank == rank ? &m_voices[place]
                                                                                     : nullptr;
}

const LineView* RecentLines::newest_of(int rank) const {
    const Voice* voice = voice_of(rank);
    return rank < 0 ? newest() : voice == nullptr ? nullptr : &voice->last;
}

std::uint64_t RecentLines::last_speech_of(int rank) const {
    const Voice* voice = voice_of(rank);
    return voice == nullptr ? 0 : voice->last_speech;
}

std::vector<ContextLine> RecentLines::context(int rank, std::size_t count) const {
    std::vector<ContextLine> lines;
    const Voice* voice = voice_of(rank);
    const auto add = [&](const LineView& line) { lines.push_back({line.stored(), line.routine}); };
    for (std::uint64_t age = 1; age <= all().size() && lines.size() < count; ++age) {
        const LineView& line = m_lines[(m_count - age) % k_size];
        if (rank < 0 || line.rank == rank || line.rank < 0) {
            add(line);
        }
        if (voice != nullptr && line.number == voice->last.number) {
            voice = nullptr;
        }
    }
    if (voice != nullptr) {
        add(voice->last);
    }
    std::ranges::reverse(lines);
    std::ranges::stable_sort(lines, {}, [](const ContextLine& line) { return line.line.line; });
    return lines;
}

void judge_context(std::vector<ContextLine>& lines, const RuleSet& rules) {
    constexpr std::ptrdiff_t k_repeats_of_a_routine = 3;
    std::vector<std::uint64_t> topics;
    topics.reserve(lines.size());
    for (const ContextLine& line : lines) {
        topics.push_back(topic_of(line.line.text));
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        auto& [line, routine, alarming] = lines[index];
        routine = routine || rules.says("decoration", line.text) || rules.says("chatter", line.text);
        alarming = !routine && rules.says("complaint", line.text);
        routine =
            routine || (!alarming && std::ranges::count(topics, topics[index]) >= k_repeats_of_a_routine);
    }
}

} // namespace runhealth
