#pragma once

#include "runhealth/record/line_view.hpp"

namespace runhealth {

/// Collects the rows under a table's title. Only the rank that opened a table adds to it, and stray
/// lines in between are passed over.
class TableReader {
public:
    struct Entry {
        const Rule* rule;
        Table table;
        /// What other profiles call the same table.
        std::vector<std::string> aliases;
    };

    void open(const Rule& rule, const LineView& title);
    /// To be given every line, blank ones too.
    void offer(const LineView& line) {
        if (m_is_open) {
            read(line);
        }
    }

    /// The latest ones, once under each of their names.
    [[nodiscard]] std::vector<Entry> tables() const;

private:
    void read(const LineView& line);
    bool read_ruled(std::string_view text);
    bool read_trailing_numbers(std::string_view text);
    bool read_by_pattern(std::string_view text);

    std::vector<Entry> m_tables;
    bool m_is_open = false;
    int m_rank = -1;
    int m_strays = 0;
    /// The last line above the rows of a table without rules.
    std::string m_heading;
    /// Where each run of dashes of a ruled table's first rule begins.
    std::vector<std::size_t> m_column_starts;
};

} // namespace runhealth
