#include "runhealth/job/batch_script.hpp"

#include "runhealth/base/error.hpp"
#include "runhealth/base/text.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_script_bytes_limit = std::size_t{256} * 1024;
constexpr std::size_t k_word_bytes_limit = 4096;
constexpr std::size_t k_redirection_limit = 64;
/// Stands in a word for what only the shell could work out.
constexpr char k_unknown = '\1';

std::vector<std::string> lines_in(std::string_view text) {
    const auto lines = split(text.substr(0, text.find_last_not_of('\n') + 1), '\n');
    return {lines.begin(), lines.end()};
}

bool is_name_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/// Follows as much of the shell's language as it takes to see where output goes.
class ScriptReader {
public:
    ScriptReader(std::map<std::string, std::string> variables, const Settings& settings)
        : m_variables(std::move(variables)), m_settings(&settings) {}

    void read_line(std::string_view line) {
        for (line = trim(line); !line.empty() && line.front() != '#'; line = trim(line)) {
            if (line == "\\") {
                return;
            }
            if (read_redirection(line)) {
                continue;
            }
            if (contains(";|&()", line.substr(0, 1))) {
                end_command(line.starts_with('|') && !line.starts_with("||"));
                line.remove_prefix(line.starts_with("||") || line.starts_with("|&") ? 2 : 1);
            } else {
                m_words.push_back(read_word(line));
            }
        }
        end_command(false);
    }

    std::vector<Redirection> take() { return std::move(m_found); }

private:
    /// After the `$`.
    std::string read_expansion(std::string_view& text) const {
        const bool is_enclosed = text.starts_with('{') || text.starts_with('(');
        const auto length =
            is_enclosed
                ? std::min(text.find(text.front() == '{' ? '}' : ')'), text.size() - 1) + 1
                : static_cast<std::size_t>(std::ranges::find_if_not(text, is_name_character) - text.begin());
        const auto name = text.starts_with('{') ? text.substr(1, length - 2) : text.substr(0, length);
        text.remove_prefix(length);
        const auto known = m_variables.find(std::string(name));
        return known == m_variables.end() ? std::string{k_unknown} : known->second;
    }

    std::string read_word(std::string_view& text) const {
        std::string word;
        for (char quote = 0; !text.empty() && (quote != 0 || !contains(" \t;|&()<>", text.substr(0, 1)));) {
            const char next = text.front();
            text.remove_prefix(1);
            if (next == quote || (quote == 0 && (next == '"' || next == '\''))) {
                quote = quote == 0 ? next : '\0';
            } else if (next == '$' && quote != '\'') {
                word += read_expansion(text);
            } else {
                word += next == '`' || next == '*' ? k_unknown : next;
            }
            if (word.size() > k_word_bytes_limit) {
                word = k_unknown;
            }
        }
        return word;
    }

    bool read_redirection(std::string_view& text) {
        const std::size_t sign = text.size() > 1 && (is_digit(text.front()) || text.front() == '&') ? 1 : 0;
        if (text[sign] != '>' && text[sign] != '<') {
            return false;
        }
        const auto mark = text.substr(0, text.find_first_not_of("<>&", sign));
        text = trim(text.substr(mark.size()));
        const auto target = read_word(text);
        const bool names_a_descriptor = mark.ends_with('&') && (target.size() < 2);
        if (contains(mark, ">") && !names_a_descriptor) {
            m_targets.push_back({target, mark.starts_with('2'), contains(mark, ">>")});
        }
        return true;
    }

    /// Assignments and keywords come before the program. Returns the words from its name on.
    std::vector<std::string> take_command() {
        constexpr std::array k_keywords{"export", "if", "then", "else", "do", "time", "{", "!"};
        auto all = std::exchange(m_words, {});
        auto word = all.begin();
        for (; word != all.end(); ++word) {
            const auto name = word->substr(0, word->find('='));
            if (name != *word && std::ranges::all_of(name, is_name_character)) {
                m_variables[name] = word->substr(name.size() + 1);
            } else if (std::ranges::find(k_keywords, *word) == k_keywords.end()) {
                break;
            }
        }
        return {word, all.end()};
    }

    void add_targets_in_options(std::string_view program, const std::vector<std::string>& command) {
        if (program == "tee") {
            const bool appends =
                std::ranges::count(command, "-a") + std::ranges::count(command, "--append") > 0;
            for (auto word = command.begin() + 1; word != command.end(); ++word) {
                if (!word->starts_with('-')) {
                    m_targets.push_back({*word, false, appends});
                }
            }
        } else if (program == "srun") {
            // Its options have the form of sbatch's, and also end where the program's name comes.
            const auto line = join(command, " ");
            m_targets.push_back({sbatch_option(line, {}, {"--output", "-o"}).value_or("")});
            m_targets.push_back({sbatch_option(line, {}, {"--error", "-e"}).value_or(""), true});
        }
    }

    void end_command(bool is_piped_on) {
        const auto command = take_command();
        const std::string program(command.empty() ? "" : file_name_of(command.front()));
        if (program == "cd" || program == "pushd" || program == "popd") {
            m_directory /= command.size() > 1 && command[1] != "-" ? command[1] : std::string{k_unknown};
            m_variables["PWD"] =
                m_directory.is_absolute() ? m_directory : m_variables["SLURM_SUBMIT_DIR"] / m_directory;
        }
        add_targets_in_options(program, command);
        // `tee` passes on whatever it is given.
        const bool writes_data =
            program == "tee" ? m_pipe_carries_data : m_settings->lists("text_tools", program);
        for (Redirection& target : std::exchange(m_targets, {})) {
            const bool is_named = !target.path.empty();
            target.path = (m_directory / target.path).lexically_normal();
            const bool is_known = is_named && target.path.find(k_unknown) == std::string::npos;
            if (is_known && !writes_data && m_found.size() < k_redirection_limit) {
                m_found.push_back(std::move(target));
            }
        }
        m_pipe_carries_data = is_piped_on && writes_data;
    }

    std::map<std::string, std::string> m_variables;
    const Settings* m_settings;
    fs::path m_directory;
    /// Of the command that is being read.
    std::vector<std::string> m_words;
    std::vector<Redirection> m_targets;
    bool m_pipe_carries_data = false;
    std::vector<Redirection> m_found;
};

} // namespace

BatchScript read_script(const Territory& territory, const fs::path& path, std::optional<Time> submitted) {
    try {
        InputFile file = open_found(territory, path);
        const bool is_as_submitted = file.modified <= submitted;
        const auto text = read_whole(std::move(file), k_script_bytes_limit);
        return text.starts_with("#!") ? BatchScript{lines_in(text), is_as_submitted} : BatchScript{};
    } catch (const FileError&) {
        // Scripts are often made for one submission and then removed.
        return {};
    }
}

BatchScript script_of(const JobRecord& record) {
    if (record.script) {
        return {lines_in(*record.script)};
    }
    const Submission submission = parse_submission(record.accounting.submit_line);
    if (!submission.wrapped.empty()) {
        return {lines_in(submission.wrapped)};
    }
    const auto name = record.command.empty() ? submission.script_path : split(record.command, ' ').front();
    if (name.empty() || !record.is_batch || !record.owner) {
        return {};
    }
    return read_script({"/", *record.owner}, fs::path(record.work_dir) / name, record.accounting.submitted);
}

std::vector<Redirection> redirections_in(const std::vector<std::string>& script,
                                         std::map<std::string, std::string> variables,
                                         const Settings& settings) {
    ScriptReader reader(std::move(variables), settings);
    for (const auto& line : script) {
        reader.read_line(line);
    }
    return reader.take();
}

} // namespace runhealth
