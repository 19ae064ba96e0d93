#include "runhealth/record/word_counter.hpp"

#include <utility>

namespace runhealth {
namespace {

constexpr std::size_t k_topics = 256;
constexpr std::uint64_t k_longest_epilogue = 40;
constexpr std::uint32_t k_lines_of_a_habit = 3;

} // namespace

void WordCounter::enter_epilogue() {
    m_epilogue_words = k_longest_epilogue;
}

WordCounter::Topic& WordCounter::topic_for(const LineView& line) {
    m_topics.resize(k_topics);
    const auto key = topic_of(line.text);
    Topic& topic = m_topics[(key >> 16U) % k_topics];
    if (topic.key != key || topic.last_epoch == 0) {
        topic = {.key = key, .rank = line.rank};
    }
    return topic;
}

void WordCounter::recall(const RecentLines& recent) {
    for (const LineView& line : recent.all()) {
        if (!line.routine) {
            Topic& topic = topic_for(line);
            topic.lines += topic.rank == line.rank ? 1 : 0;
            topic.last_epoch = m_epoch;
        }
    }
}

bool WordCounter::is_word(const LineView& line) {
    Topic& topic = topic_for(line);
    // Lines without any plain word have one topic, and little else in common.
    if (topic.form == Form::unjudged || topic.key == 0) {
        if (m_rules->says("decoration", line.text) || m_rules->says("chatter", line.text)) {
            topic.form = Form::chatter;
        } else {
            topic.form = m_rules->says("record", line.text) ? Form::record : Form::prose;
            topic.is_measurement = m_rules->says("measurement", line.text);
        }
    }
    if (topic.form == Form::chatter) {
        return false;
    }
    const bool is_first_since = std::exchange(topic.last_epoch, m_epoch) != m_epoch;
    if (is_first_since) {
        topic.is_habit = topic.lines >= k_lines_of_a_habit && topic.key != 0;
        m_records += topic.form == Form::record && !is_in_epilogue() ? 1 : 0;
    }
    const bool is_repeat = topic.rank == line.rank && topic.lines++ > 0;
    return (is_first_since && topic.form == Form::prose) ||
           (is_repeat && (topic.is_measurement || topic.is_habit));
}

void WordCounter::hear(const LineView& line) {
    if (!is_word(line)) {
        return;
    }
    if (is_in_epilogue()) {
        --m_epilogue_words;
    } else {
        ++m_words;
    }
}

} // namespace runhealth
