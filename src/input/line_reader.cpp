#include "runhealth/input/line_reader.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/input/unpacker.hpp"

#include <algorithm>

namespace runhealth {

bool is_binary(std::string_view bytes) {
    constexpr std::size_t k_bytes_that_show_binary = 2048;
    const auto head = bytes.substr(0, k_bytes_that_show_binary);
    const auto odd = std::ranges::count_if(
        head, [](char c) { return (c > 0 && c < '\a') || (c > '\r' && c < ' ' && c != k_escape); });
    return odd >= 4 && odd * 25 > std::ssize(head) - std::ranges::count(head, '\0');
}

LineReader::LineReader(InputFile file, std::size_t chunk_bytes, bool follow)
    : m_source(std::move(file), follow), m_chunk_bytes(chunk_bytes), m_follow(follow) {
    constexpr std::size_t k_head = std::size_t{32} * 1024;
    m_carry = m_source.read_up_to(k_head);
    if (opens_archive(m_carry)) {
        throw FileError(m_source.path() +
                        ": an archive, which is read only if it is named as a file of its own");
    }
    if (is_binary(m_carry)) {
        throw FileError(m_source.path() + ": a binary file, not text");
    }
    for (const std::string_view byte_order_mark : {"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}) {
        if (m_carry.starts_with(byte_order_mark)) {
            m_carry.erase(0, byte_order_mark.size());
        }
    }
    // A progress bar also goes long without a line feed, but starts with its carriage return.
    m_has_only_returns =
        !follow && !contains(m_carry, "\n") && contains(m_carry, "\r") && m_carry.front() != '\r';
}

bool LineReader::is_continued_by(const InputFile& file) const {
    const char next = m_gave_unterminated_line ? m_source.peek().value_or('\n') : '\n';
    return (next == '\n' || next == '\r') && m_source.is_continued_by(file);
}

bool LineReader::next(Chunk& chunk) {
    chunk.resize(0);
    chunk.append(m_carry);
    while (!m_exhausted) {
        const auto got = m_source.read(chunk.reserve(m_chunk_bytes), m_chunk_bytes);
        chunk.resize(chunk.text().size() + got);
        if (m_has_only_returns) {
            std::replace(chunk.data(), chunk.data() + chunk.text().size(), '\r', '\n');
        }
        chunk.drop_middle_of_long_lines();
        const auto text = chunk.text();
        const auto end = late_line_end(text);
        if (got == 0 && !m_follow) {
            m_exhausted = true;
        } else if (got == 0 || end != std::string_view::npos) {
            auto whole = end == std::string_view::npos ? 0 : end + 1;
            if (!text.empty()) {
                m_gave_unterminated_line = got == 0 && !m_holds_back && whole < text.size();
            }
            if (m_gave_unterminated_line) {
                whole = text.size();
            }
            m_carry = text.substr(whole);
            chunk.resize(whole);
            return whole != 0;
        }
    }
    m_carry.clear();
    return !chunk.text().empty();
}

} // namespace runhealth
