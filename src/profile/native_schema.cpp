#include "runhealth/profile/yaml_node.hpp"

#include <algorithm>

// Our own schema, which extends that of the Python runhealth.
namespace runhealth {
namespace {

std::string keys_of(RuleKind kind) {
    const std::string common = "re contains ignorecase preamble detects after example counter_example scale "
                               "description label ";
    switch (kind) {
    case RuleKind::field:
        return common + "group cast keep stat";
    case RuleKind::keyvalue:
        return common + "block";
    case RuleKind::series:
        return common +
               "fields cast role peak unit figure bin rows until warmup_steps log_interval split_by_total";
    case RuleKind::marker:
        return common + "role all";
    case RuleKind::group:
        return common + "key node claim";
    case RuleKind::table:
        return common + "start kind rows nesting durations include_start";
    case RuleKind::outcome:
        return common + "level by final";
    case RuleKind::signature:
    case RuleKind::kernel:
        return common +
               "role kind fatal summary advice action explains level catch_all decisive final victim "
               "hardware ends_attempt continues ignore_label setup blames chains rows";
    default:
        return common;
    }
}

/// Gives the group that `choice` names or numbers the meaning of `slot`.
void assign_group(Pattern& pattern, const YamlNode& choice, Slot slot, const std::string& absent = "") {
    const auto wanted = choice.text(pattern.groups_of(slot) == 0 ? absent : "");
    const auto& groups = pattern.groups();
    if (wanted.empty() || (!choice.present() && groups.empty()) || wanted == "0") {
        return;
    }
    const auto named = std::ranges::find(groups, wanted, &Pattern::Group::name);
    const auto index = parse_index(wanted).value_or(named - groups.begin() + 1) - 1;
    if (index < 0 || index >= std::ssize(groups)) {
        choice.fail("the pattern has no group " + wanted + "; put the value in (round brackets)");
    }
    pattern.set_group(static_cast<std::size_t>(index), {std::string(name_of(slot))});
}

void apply_scales(Pattern& pattern, const YamlNode& scales) {
    for (std::size_t index = 0; index < pattern.groups().size(); ++index) {
        const auto name = pattern.groups()[index].name;
        pattern.set_group(index, {name, (scales.is_map() ? scales[name] : scales).number().value_or(1)});
    }
}

SeriesSpec read_series(Rule& rule, const YamlNode& node, const Settings& settings) {
    Pattern& pattern = rule.rows.empty() ? rule.pattern : rule.rows;
    const auto fields = node["fields"].texts();
    if (fields.size() > pattern.groups().size()) {
        node["fields"].fail("there are more fields than the pattern has groups; remove one");
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const bool is_model_time = fields[index] == settings.text("model_time_field");
        pattern.set_group(index, {is_model_time ? "model_time" : fields[index]});
    }
    const bool is_named_progress = rule.name == settings.text("progress_series");
    const auto role = node["role"].choice(is_named_progress ? SeriesRole::progress : SeriesRole::other);
    return {role,
            node["label"].text(rule.name),
            node["unit"].text(role == SeriesRole::progress ? settings.text("progress_label") : ""),
            node["peak"].text(),
            node["warmup_steps"].number().value_or(0),
            node["log_interval"].number().value_or(0),
            node["split_by_total"].flag(),
            Pattern(),
            node["until"].pattern()};
}

Signature read_signature(const Rule& rule, const YamlNode& node) {
    Signature signature{rule.name, node["role"].choice(Role::cause), node["kind"].choice(CauseKind::unknown)};
    if (signature.role == Role::cause && rule.kind == RuleKind::signature && !node["kind"].present()) {
        node.fail("the cause '" + rule.name + "' needs a kind, such as 'kind: application'");
    }
    signature.fatal =
        node["fatal"].choice(signature.role < Role::precursor ? Fatality::always : Fatality::never);
    signature.summary = node["summary"].text();
    signature.advice = node["advice"].text();
    if (node["action"].present()) {
        signature.action = node["action"].choice(Action::none);
    }
    signature.explains = node["explains"].texts();
    signature.level = node["level"].choice(Level::warn);
    signature.catch_all = node["catch_all"].flag();
    signature.decisive = node["decisive"].flag();
    signature.final = node["final"].flag();
    signature.victim = node["victim"].flag();
    signature.hardware = node["hardware"].flag();
    signature.ends_attempt = node["ends_attempt"].flag();
    signature.continues = node["continues"].flag();
    signature.ignore_label = node["ignore_label"].flag();
    signature.setup = node["setup"].flag();
    signature.blames = node["blames"].flag();
    signature.chains = node["chains"].flag();
    return signature;
}

/// Only a good end stays an outcome: a bad one is a symptom like any other, and a remark is a note.
void read_outcome(Rule& rule, const YamlNode& node) {
    switch (node["level"].choice(Level::ok)) {
    case Level::ok:
        rule.spec = OutcomeSpec{node["by"].choice(Witness::program), node["final"].flag()};
        break;
    case Level::fail:
        assign_group(rule.pattern, node["group"], Slot::text, "1");
        rule.kind = RuleKind::signature;
        rule.spec = Signature{.name = rule.name, .role = Role::symptom, .catch_all = true};
        break;
    default:
        rule.kind = RuleKind::marker;
        rule.spec = MarkerSpec{MarkerRole::note, node["label"].text()};
    }
}

void read_spec(Rule& rule, const YamlNode& node, const Settings& settings) {
    const auto label = node["label"].text(rule.name);
    switch (rule.kind) {
    case RuleKind::field:
        assign_group(rule.pattern, node["group"], Slot::value, "1");
        rule.spec = FieldSpec{node["keep"].choice(FieldSpec::Keep::first),
                              node["stat"].flag(node["cast"].text() == "float")};
        break;
    case RuleKind::keyvalue:
        rule.spec = KeyValueSpec{node["block"].flag()};
        break;
    case RuleKind::series:
        rule.spec = read_series(rule, node, settings);
        break;
    case RuleKind::marker: {
        const auto role = node["role"].choice(MarkerRole::phase);
        const bool recurs = role >= MarkerRole::save && role <= MarkerRole::watchdog;
        rule.spec = MarkerSpec{role, label, node["all"].flag(recurs)};
        break;
    }
    case RuleKind::group:
        assign_group(rule.pattern, node["key"], Slot::key);
        assign_group(rule.pattern, node["node"], Slot::node);
        rule.spec = GroupSpec{label, node["claim"].flag()};
        break;
    case RuleKind::table:
        rule.spec = TableSpec{
            node["kind"].choice(rule.rows.empty() ? TableSpec::Layout::ruled : TableSpec::Layout::rows),
            node["include_start"].flag()};
        break;
    case RuleKind::outcome:
        read_outcome(rule, node);
        break;
    case RuleKind::signature:
    case RuleKind::kernel:
        rule.spec = read_signature(rule, node);
        break;
    default:
        break;
    }
}

Rule read_rule(RuleKind kind, const std::string& name, const YamlNode& node, Profile& profile) {
    node.check_keys(keys_of(kind), profile.warnings);
    // A table's `start` may itself be a rule.
    const YamlNode head = node["start"].present() ? node["start"] : node;
    const YamlNode source = head.is_map() ? head["re"] : head;
    if (source.text().empty()) {
        node.fail("the rule '" + name + "' has no pattern; add re: 'text to find'");
    }
    Rule rule{kind,
              name,
              node.origin(),
              source.pattern(head["ignorecase"].flag(node["ignorecase"].flag())),
              node["rows"].pattern(),
              node["after"].pattern()};
    const YamlNode listed = (head.is_map() ? head : node)["contains"];
    rule.literals = listed.present() ? listed.texts() : required_literals(source.text());
    if (kind == RuleKind::vocabulary || std::ranges::find(rule.literals, "") != rule.literals.end()) {
        rule.literals.clear();
    }
    rule.preamble = node["preamble"].flag();
    rule.detects = kind == RuleKind::detect || node["detects"].flag();
    read_spec(rule, node, profile.settings);
    apply_scales(rule.rows.empty() ? rule.pattern : rule.rows, node["scale"]);
    for (const auto& example : node["example"].items()) {
        try_example(rule, example);
    }
    for (const auto& example : node["counter_example"].items()) {
        if (rule.pattern.matches(example.text())) {
            example.fail("the counter-example matches the pattern of '" + name + "'; narrow the pattern");
        }
    }
    return rule;
}

Settings read_settings(const YamlNode& document) {
    Settings settings;
    for (const auto& [key, value] : document["settings"].entries()) {
        if (!value.is_map()) {
            settings.values[key] = value.texts();
            continue;
        }
        for (const auto& [inner_key, inner] : value.entries()) {
            settings.values[key + "." + inner_key] = inner.texts();
        }
    }
    for (const auto& [key, value] : document["thresholds"].entries()) {
        if (const auto number = value.number()) {
            settings.thresholds[key] = *number;
        }
    }
    for (const auto& [key, value] : document["expect"].entries()) {
        const auto reference = value["reference"].number();
        if (!reference || value["lower"].number().value_or(0) > 0 ||
            value["upper"].number().value_or(0) < 0) {
            value.fail("write it like " + key + ": {reference: 200, lower: -0.05, upper: 0.1}");
        }
        settings.expectations[key] = {*reference, value["lower"].number(), value["upper"].number()};
    }
    return settings;
}

} // namespace

Profile load_native_profile(const YamlNode& document) {
    Profile profile;
    constexpr auto k_sections = names(RuleKind{});
    document.check_keys("name description aliases includes priority always settings thresholds expect " +
                            join({k_sections.begin(), k_sections.end()}, " "),
                        profile.warnings);
    profile.name = document["name"].text();
    if (profile.name.empty()) {
        document.fail("the profile has no name; start it with a line like 'name: my-model'");
    }
    profile.description = trim(document["description"].text());
    profile.aliases = document["aliases"].texts();
    profile.includes = document["includes"].texts();
    profile.priority =
        static_cast<int>(std::clamp(document["priority"].number().value_or(k_default_priority), -1e6, 1e6));
    profile.always = document["always"].flag();
    profile.settings = read_settings(document);
    for (const char* section : k_sections) {
        const auto kind = enum_named<RuleKind>(section).value_or(RuleKind::detect);
        const YamlNode rules = document[section];
        if (rules.is_map() && !rules["re"].present()) {
            for (const auto& [name, node] : rules.entries()) {
                profile.rules.push_back(read_rule(kind, name, node, profile));
            }
            continue;
        }
        for (const auto& node : rules.items()) {
            const auto name = shorten((node.is_map() ? node["re"] : node).text(), 48);
            profile.rules.push_back(read_rule(kind, name, node, profile));
        }
    }
    return profile;
}

} // namespace runhealth
