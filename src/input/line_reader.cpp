#include "runhealth/input/line_reader.hpp"

#include "runhealth/model/error.hpp"

#include <algorithm>
#include <cstring>

namespace runhealth {
namespace {

constexpr char k_escape = '\x1b';
constexpr std::string_view k_no_break_space = "\xc2\xa0";
constexpr auto k_nowhere = std::string_view::npos;

bool ends_line(char c) {
    return c == '\n' || c == '\r';
}

/// The position of a line end late in `text`: its last `\n`, or failing that its last `\r`.
std::size_t late_line_end(std::string_view text) {
    const void* found = memrchr(text.data(), '\n', text.size());
    found = found != nullptr ? found : memrchr(text.data(), '\r', text.size());
    return found == nullptr ? k_nowhere
                            : static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
}

void drop_middle_of_long_lines(Chunk& chunk) {
    constexpr std::size_t k_half = k_line_limit / 2;
    const auto text = chunk.text();
    std::size_t read = 0;
    std::size_t written = 0;
    const auto keep = [&](std::size_t from, std::size_t length) {
        if (from != written) {
            std::memmove(chunk.data() + written, text.data() + from, length);
        }
        written += length;
        read = from + length;
    };
    while (text.size() - read > k_line_limit) {
        if (const auto end = late_line_end(text.substr(read, k_line_limit + 1)); end != k_nowhere) {
            keep(read, end + 1);
            continue;
        }
        const auto rest = text.substr(read);
        const auto end =
            read + static_cast<std::size_t>(std::ranges::find_if(rest, ends_line) - rest.begin());
        keep(read, k_half);
        keep(end - k_half, k_half + (end < text.size() ? 1 : 0));
    }
    keep(read, text.size() - read);
    chunk.resize(written);
}

/// The position after the escape sequence that starts at `at`. No sequence crosses a line end.
std::size_t after_escape(std::string_view text, std::size_t at) {
    const auto more = [&] { return at < text.size() && !ends_line(text[at]); };
    ++at;
    if (!more()) {
        return at;
    }
    const char kind = text[at++];
    if (kind == ']') {
        while (more() && text[at] != '\a' && text[at] != k_escape) {
            ++at;
        }
        return more() && text[at] == '\a' ? at + 1 : at;
    }
    if (kind != '[' && kind != '(') {
        return at;
    }
    while (more() && text[at] >= ' ' && text[at] < '@') {
        ++at;
    }
    return more() ? at + 1 : at;
}

bool is_binary(std::string_view head) {
    const auto odd = std::ranges::count_if(
        head, [](char c) { return (c > 0 && c < '\a') || (c > '\r' && c < ' ' && c != k_escape); });
    return odd >= 4 && odd * 25 > std::ssize(head) - std::ranges::count(head, '\0');
}

} // namespace

Chunk::Chunk(std::string_view lines) {
    append(lines);
    drop_middle_of_long_lines(*this);
}

char* Chunk::reserve(std::size_t more) {
    if (!m_bytes || m_size + more > m_capacity) {
        m_capacity = m_size + more + k_line_limit;
        auto larger = std::make_unique_for_overwrite<char[]>(m_capacity); // NOLINT(modernize-avoid-c-arrays)
        std::ranges::copy(text(), larger.get());
        m_bytes = std::move(larger);
    }
    return data() + m_size;
}

void Chunk::append(std::string_view bytes) {
    std::ranges::copy(bytes, reserve(bytes.size()));
    m_size += bytes.size();
}

void Chunk::strip_controls() {
    const auto bytes = text();
    std::size_t written = std::min({bytes.find(k_escape), bytes.find('\0'), bytes.find(k_no_break_space)});
    if (written == k_nowhere) {
        return;
    }
    for (std::size_t at = written; at < bytes.size();) {
        if (bytes[at] == k_escape) {
            at = after_escape(bytes, at);
        } else if (bytes.substr(at).starts_with(k_no_break_space)) {
            at += k_no_break_space.size();
            m_bytes[written++] = ' ';
        } else if (const char c = bytes[at++]; c != '\0') {
            m_bytes[written++] = c;
        }
    }
    m_size = written;
}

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
        drop_middle_of_long_lines(chunk);
        const auto text = chunk.text();
        const auto end = late_line_end(text);
        if (got == 0 && !m_follow) {
            m_exhausted = true;
        } else if (got == 0 || end != k_nowhere) {
            const auto whole = end == k_nowhere ? 0 : end + 1;
            m_carry = text.substr(whole);
            chunk.resize(whole);
            return whole != 0;
        }
    }
    m_carry.clear();
    return !chunk.text().empty();
}

} // namespace runhealth
