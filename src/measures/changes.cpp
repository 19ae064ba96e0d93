#include "runhealth/measures/changes.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>
#include <set>

namespace runhealth {
namespace {

using Subject = Change::Subject;
using Entries = std::map<std::string, std::string>;

constexpr std::size_t k_changes_per_subject = 100;

/// Those of `items` that `others` lacks, or has fewer times.
std::vector<std::string> only_in(const std::vector<std::string>& items,
                                 const std::vector<std::string>& others) {
    std::multiset<std::string_view> unmatched(others.begin(), others.end());
    std::vector<std::string> only;
    for (const auto& item : items) {
        if (unmatched.extract(item).empty()) {
            only.push_back(item);
        }
    }
    return only;
}

/// Of a search path, only the directories that came or went.
void narrow_paths(Change& change) {
    if (!change.name.ends_with("PATH") || !change.before || !change.after) {
        return;
    }
    const auto directories = [](const std::string& path) {
        const auto parts = split(path, ':');
        return std::vector<std::string>(parts.begin(), parts.end());
    };
    const auto gone = join(only_in(directories(*change.before), directories(*change.after)), ":");
    const auto come = join(only_in(directories(*change.after), directories(*change.before)), ":");
    if (gone != come && contains(*change.before, ":")) {
        change.before = gone.empty() ? "..." : "...:" + gone;
        change.after = come.empty() ? "..." : "...:" + come;
    }
}

std::vector<Change> changed_entries(Subject subject, const Entries& before, const Entries& after) {
    std::vector<Change> changes;
    if (before.empty() || after.empty()) {
        return changes;
    }
    for (const auto& [name, value] : before) {
        if (const auto now = after.find(name); now == after.end()) {
            changes.push_back({subject, name, value, std::nullopt});
        } else if (now->second != value) {
            changes.push_back({subject, name, value, now->second});
        }
    }
    for (const auto& [name, value] : after) {
        if (!before.contains(name)) {
            changes.push_back({subject, name, std::nullopt, value});
        }
    }
    return changes;
}

std::vector<std::string> commands_of(const std::vector<std::string>& script) {
    std::vector<std::string> commands;
    for (const auto& line : script) {
        const auto text = trim(line);
        if (!text.empty() && (!text.starts_with('#') || text.starts_with("#SBATCH"))) {
            commands.emplace_back(text);
        }
    }
    return commands;
}

/// What an edit of the line leaves alone: the name that it sets, or else its command.
std::string_view head_of_command(std::string_view line) {
    const auto after_command = line.find(' ');
    const bool names_next = line.starts_with("#SBATCH ") || line.starts_with("export ");
    return line.substr(0, line.find_first_of(" =", names_next ? after_command + 1 : 0));
}

std::vector<Change> changed_commands(const std::vector<std::string>& before,
                                     const std::vector<std::string>& after) {
    std::vector<Change> changes;
    if (before.empty() || after.empty()) {
        return changes;
    }
    auto added = only_in(after, before);
    for (const auto& line : only_in(before, after)) {
        Change& change = changes.emplace_back(Change{Subject::script, "", line});
        if (const auto edited = std::ranges::find(added, head_of_command(line), head_of_command);
            edited != added.end()) {
            change.after = *edited;
            added.erase(edited);
        }
    }
    for (const auto& line : added) {
        changes.push_back({Subject::script, "", std::nullopt, line});
    }
    return changes;
}

Entries allocation_of(const Analysed& side) {
    Entries entries;
    if (const auto count = side.report.stat("nodes")) {
        entries["count"] = format_number(*count);
    }
    if (const auto ranks = side.run.number("ranks")) {
        entries["ranks"] = format_number(*ranks);
    }
    if (side.report.node_list) {
        entries["list"] = *side.report.node_list;
    }
    return entries;
}

} // namespace

std::vector<Change> changes_between(const Analysed& good, const Analysed& other) {
    const Settings& settings = other.run.settings;
    auto builds = changed_entries(Subject::version, good.report.build, other.report.build);
    for (Change& change : builds) {
        change.subject = settings.lists("binary_keys", change.name) ? Subject::binary : Subject::version;
    }
    std::ranges::stable_sort(builds, {}, &Change::subject);

    auto variables =
        changed_entries(Subject::environment, good.run.survey.environment, other.run.survey.environment);
    std::erase_if(variables,
                  [&](const Change& any) { return settings.lists("volatile_variables", any.name); });
    std::ranges::for_each(variables, narrow_paths);

    auto nodes = changed_entries(Subject::nodes, allocation_of(good), allocation_of(other));
    std::erase_if(nodes, [](const Change& any) { return !any.before || !any.after; });

    std::vector<Change> changes;
    for (const auto& some :
         {builds, changed_entries(Subject::module, good.run.survey.modules, other.run.survey.modules),
          variables, changed_commands(commands_of(good.run.script), commands_of(other.run.script)), nodes}) {
        std::copy_n(some.begin(), std::min(some.size(), k_changes_per_subject), std::back_inserter(changes));
    }
    return changes;
}

} // namespace runhealth
