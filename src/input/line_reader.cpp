#include "runhealth/input/line_reader.hpp"

#include "runhealth/base/error.hpp"

#include <algorithm>

namespace runhealth {
namespace {

bool is_binary(std::string_view head) {
    const auto odd = std::ranges::count_if(
        head, [](char c) { return (c > 0 && c < '\a') || (c > '\r' && c < ' ' && c != k_escape); });
    return odd >= 4 && odd * 25 > std::ssize(head) - std::ranges::count(head, '\0');
}

} // namespace

LineReader::LineReader(InputFile file, std::size_t chunk_bytes, bool follow)
    : m_source(std::move(file), follow), m_chunk_bytes(chunk_bytes), m_follow(follow) {
    constexpr std::size_t k_head = std::size_t{32} * 1024;
    constexpr std::size_t k_bytes_that_show_binary = 2048;
    m_carry.resize(k_head);
    std::size_t size = 0;
    for (std::size_t got = 1; got != 0 && size < k_head; size += got) {
        got = m_source.read(m_carry.data() + size, k_head - size);
    }
    m_carry.resize(size);
    if (is_binary(std::string_view(m_carry).substr(0, k_bytes_that_show_binary))) {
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
            const auto whole = end == std::string_view::npos ? 0 : end + 1;
            m_carry = text.substr(whole);
            chunk.resize(whole);
            return whole != 0;
        }
    }
    m_carry.clear();
    return !chunk.text().empty();
}

} // namespace runhealth
