#include "runhealth/guard/held_output.hpp"

#include "runhealth/base/descriptor.hpp"
#include "runhealth/base/text.hpp"
#include "runhealth/guard/job_processes.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <vector>

// While they are written to, glibc's FILE, C++'s filebuf and Perl's handles all hold three pointers in a row:
// two to the start of their buffer, and one to the end of its text. So they are found without symbols.
namespace runhealth {
namespace {

using Address = std::uintptr_t;

struct Region {
    Address begin = 0;
    Address end = 0;
};

/// The static data of the program and of its C and C++ libraries, and the ends of its heap and stack.
std::vector<Region> homes_of_streams(pid_t pid) {
    // A program's own arrays may be huge. The libraries' variables lie before or after them.
    constexpr Address k_margin = Address{1} << 19U;
    std::error_code ignored;
    const std::string program = std::filesystem::read_symlink(fmt::format("/proc/{}/exe", pid), ignored);
    const auto maps = proc_file(pid, "maps");
    std::vector<Region> regions;
    Address end_of_initialised = 0;
    for (const auto line : split(maps, '\n')) {
        if (!contains(line, " rw-p ")) {
            continue;
        }
        char* dash = nullptr;
        const Address begin = std::strtoull(line.data(), &dash, 16);
        const Address end = std::strtoull(dash + 1, nullptr, 16);
        const bool is_initialised = (!program.empty() && line.ends_with(program)) ||
                                    contains(line, "/libc.so") || contains(line, "/libc-") ||
                                    contains(line, "/libstdc++");
        if (is_initialised || begin == end_of_initialised || line.ends_with("[heap]") ||
            line.ends_with("[stack]")) {
            const Address middle = std::min(begin + k_margin, end);
            regions.insert(regions.end(), {{begin, middle}, {std::max(middle, end - k_margin), end}});
        }
        end_of_initialised = is_initialised ? end : 0;
    }
    return regions;
}

template <typename Item>
std::vector<Item> read_region(const Descriptor& memory, Region region) {
    std::vector<Item> items((region.end - region.begin) / sizeof(Item));
    const auto got =
        pread(memory.get(), items.data(), items.size() * sizeof(Item), static_cast<off_t>(region.begin));
    items.resize(static_cast<std::size_t>(std::max<ssize_t>(got, 0)) / sizeof(Item));
    return items;
}

bool holds_text(const Descriptor& memory, Region filled) {
    constexpr Address k_sample_bytes = 1024;
    constexpr Address k_largest_buffer = Address{1} << 26U;
    if (filled.begin == 0 || filled.begin >= filled.end || filled.end - filled.begin > k_largest_buffer) {
        return false;
    }
    const auto text =
        read_region<char>(memory, {filled.begin, std::min(filled.end, filled.begin + k_sample_bytes)});
    const auto is_control = [](unsigned char byte) { return byte < '\a'; };
    return !text.empty() && std::ranges::none_of(text, is_control) &&
           std::ranges::any_of(text, [](char byte) { return byte == '\n' || byte == '\r'; });
}

} // namespace

std::uint64_t held_output_of(pid_t pid) {
    const Descriptor memory(open(fmt::format("/proc/{}/mem", pid).c_str(), O_RDONLY | O_CLOEXEC));
    std::uint64_t bytes = 0;
    for (const Region region : memory ? homes_of_streams(pid) : std::vector<Region>{}) {
        const auto pointers = read_region<Address>(memory, region);
        for (std::size_t at = 0; at + 2 < pointers.size(); ++at) {
            const Region filled{pointers[at + 1], pointers[at + 2]};
            if (pointers[at] == filled.begin && holds_text(memory, filled)) {
                bytes += filled.end - filled.begin;
            }
        }
    }
    return bytes;
}

} // namespace runhealth
