#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace runhealth {

/// The plain data of a Python pickle: numbers, strings, lists, tuples and dictionaries.
/// Nothing in it is ever run, and a value that is referred to many times is held once.
class Pickle {
public:
    /// A view of one value. What is missing, or of another type, reads as empty.
    class Value {
    public:
        Value(const Pickle* pickle, std::uint32_t index) : m_pickle(pickle), m_index(index) {}

        [[nodiscard]] std::optional<std::int64_t> integer() const;
        [[nodiscard]] std::string_view text() const;
        /// Of a list or a tuple. A dictionary's keys and values alternate.
        [[nodiscard]] std::size_t size() const;
        [[nodiscard]] Value at(std::size_t place) const;
        /// Of a dictionary.
        [[nodiscard]] Value operator[](std::string_view key) const;

    private:
        const Pickle* m_pickle;
        std::uint32_t m_index;
    };

    /// `bytes` must outlive it. Throws `std::invalid_argument` with the reason if they are anything else.
    explicit Pickle(std::string_view bytes);

    [[nodiscard]] Value root() const { return {this, m_root}; }

private:
    class Decoder;
    using Items = std::vector<std::uint32_t>;
    using Node = std::variant<std::monostate, std::int64_t, std::string_view, Items>;

    /// The first is `None`.
    std::vector<Node> m_nodes{Node{}};
    std::uint32_t m_root = 0;
};

} // namespace runhealth
