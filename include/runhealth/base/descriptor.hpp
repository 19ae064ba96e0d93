#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace runhealth {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : m_number(number) {}
    Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    [[nodiscard]] int get() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }

private:
    int m_number = -1;
};

/// Writes all of `bytes`, waiting if need be. On false, `errno` says why not.
bool write_all(int descriptor, std::string_view bytes);

/// `what`, and the words for the present `errno`.
std::string with_errno(std::string_view what);

} // namespace runhealth
