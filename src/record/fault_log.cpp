#include "runhealth/record/fault_log.hpp"

#include "runhealth/base/text.hpp"

#include <algorithm>

namespace runhealth {
namespace {

constexpr std::size_t k_bursts_per_signature = 16;
constexpr std::size_t k_context_lines = 10;
constexpr std::size_t k_hosts_per_burst = 1024;
constexpr std::size_t k_detail_bytes = 300;

/// A message that may be survivable is judged by what is near it, so its bursts are kept short.
std::uint64_t burst_gap(const Signature& signature) {
    constexpr std::uint64_t k_nearby_lines = 60;
    return signature.fatal <= Fatality::if_last && signature.role != Role::precursor ? k_nearby_lines
                                                                                     : k_episode_lines;
}

auto precedence(const Signature& signature) {
    // A precursor is recorded beside the winner anyway, and must not hide that its line is an error.
    return std::tuple{signature.role == Role::precursor, signature.role > Role::precursor,
                      signature.catch_all, signature.role};
}

void add_hosts(Hosts& hosts, std::string_view list) {
    if (list.empty() || hosts.size() >= k_hosts_per_burst) {
        return;
    }
    if (is_host_name(list)) {
        hosts.emplace(short_host(list));
    } else {
        hosts.merge(expand_hosts(list));
    }
}

/// Any signature on the line may have captured who printed it, or whom it is about.
void add_origin(Fault& fault, const LineView& line, const std::vector<SignatureHit>& hits) {
    int rank = fault.signature->ignore_label ? -1 : line.rank;
    for (const auto& hit : hits) {
        if (const auto listed = hit.captures.text(Slot::ranks); !listed.empty()) {
            fault.ranks.insert(RankSet::parse(listed));
            rank = -1;
        } else if (const auto named = hit.captures.text(Slot::rank); !named.empty() && !line.rank_is_global) {
            rank = parse_index(named).value_or(rank);
        }
        add_hosts(fault.nodes, hit.captures.text(Slot::node));
        add_hosts(fault.peers, hit.captures.text(Slot::peer));
    }
    fault.ranks.insert(rank);
}

/// Frees a place by forgetting a burst that the run has long left behind, though never the very first.
bool forget_old_burst(std::vector<Fault>& bursts, const LineView& line, std::uint64_t steps) {
    for (auto burst = bursts.begin() + 1; burst != bursts.end(); ++burst) {
        const auto next_line = burst + 1 == bursts.end() ? line.number : (burst + 1)->first.line.line;
        if (steps >= burst->steps_until + k_steps_to_survive ||
            next_line > burst->last.line + burst_gap(*burst->signature)) {
            bursts.erase(burst);
            return true;
        }
    }
    return false;
}

} // namespace

bool FaultLog::is_excused(const LineView& line, const std::vector<SignatureHit>& hits) {
    constexpr std::uint64_t k_lines_to_wait = 200;
    std::erase_if(m_excuses,
                  [&](const Excuse& excuse) { return line.number > excuse.line + k_lines_to_wait; });
    bool is_harmless = false;
    bool is_error = false;
    for (const auto& hit : hits) {
        const Signature& signature = *hit.signature;
        if (signature.role == Role::harmless) {
            is_harmless = true;
            if (signature.continues && m_excuses.size() < k_lines_to_wait) {
                m_excuses.push_back({line.rank, line.number});
            }
        } else if (signature.fatal >= Fatality::likely) {
            m_excuses.clear();
        }
        is_error = is_error || (signature.role == Role::cause && signature.catch_all);
    }
    const auto excuse = std::ranges::find(m_excuses, line.rank, &Excuse::rank);
    if (is_harmless || !is_error || excuse == m_excuses.end()) {
        return is_harmless;
    }
    m_excuses.erase(excuse);
    return true;
}

const Signature* FaultLog::add(const LineView& line, std::vector<SignatureHit>& hits, const Surroundings& at,
                               bool claimed) {
    if (is_excused(line, hits)) {
        std::erase_if(hits, [](const auto& hit) {
            return hit.signature->fatal != Fatality::always && hit.signature->role != Role::precursor;
        });
    }
    if (hits.empty()) {
        return nullptr;
    }
    const auto record = [&](const SignatureHit& hit, std::uint64_t shape) -> Fault& {
        Fault& fault = burst_for(*hit.signature, shape, line, at);
        if (fault.count++ == 0) {
            fault.detail = shorten(trim(hit.captures.text(Slot::text)), k_detail_bytes);
        }
        const bool may_continue = hit.rows->empty() ? hit.signature->continues && fault.count == 1
                                                    : fault.ranks.empty() || fault.count == 1;
        if (may_continue && fault.detail.empty()) {
            m_unfinished = {hit.signature, hit.rows, line.rank, line.number};
        }
        line.store_in(fault.last);
        fault.steps_until = at.steps;
        add_origin(fault, line, hits);
        add_hosts(fault.nodes, at.node);
        return fault;
    };

    const auto& winner =
        *std::ranges::min_element(hits, {}, [](const auto& hit) { return precedence(*hit.signature); });
    const Signature& signature = *winner.signature;
    const auto shape = shape_of(line.text);
    Fault& fault = record(winner, signature.catch_all && signature.role == Role::cause ? shape : 0);
    for (const auto& hit : hits) {
        if (hit.signature->role == Role::precursor && signature.role != Role::precursor) {
            record(hit, 0);
        }
        if (hit.signature->catch_all && fault.family == nullptr) {
            fault.family = hit.signature;
        }
        fault.fatal = std::max(fault.fatal, hit.signature->fatal);
    }
    if (!claimed && !winner.is_frame && signature.role != Role::precursor) {
        m_errors.add(line, shape);
    }
    return &signature;
}

Fault& FaultLog::burst_for(const Signature& signature, std::uint64_t shape, const LineView& line,
                           const Surroundings& at) {
    auto& bursts = m_bursts[&signature];
    const auto open = std::find_if(bursts.rbegin(), bursts.rend(), [&](const Fault& burst) {
        return burst.shape == shape && line.number - burst.last.line <= burst_gap(signature) &&
               at.steps - burst.steps_until < k_steps_to_survive;
    });
    if (open != bursts.rend()) {
        return *open;
    }
    if (bursts.size() == k_bursts_per_signature && !forget_old_burst(bursts, line, at.steps)) {
        return bursts.back();
    }
    Fault& fault =
        bursts.emplace_back(Fault{.signature = &signature, .shape = shape, .steps_before = at.steps});
    fault.first = at.progress == nullptr ? Onset{line.stored()} : at.progress->onset(line);
    if (signature.role < Role::precursor && signature.role != Role::consequence) {
        fault.before = at.recent->context(signature.victim || signature.ignore_label ? -1 : line.rank,
                                          k_context_lines, *at.rules);
    }
    return fault;
}

void FaultLog::finish_message(const LineView& line, const RuleSet& rules) {
    constexpr std::uint64_t k_lines_to_wait = 8;
    auto& [signature, rows, rank, last_line] = *m_unfinished;
    Fault& fault = m_bursts[signature].back();
    std::string_view text;
    if (line.rank == rank && rows->empty()) {
        text = rules.says("decoration", line.text) ? "" : line.text;
    } else if (std::vector<std::string_view> groups; line.rank == rank && rows->search(line.text, groups)) {
        const Captures captures(*rows, groups);
        text = captures.text(Slot::text);
        fault.ranks.insert(parse_index(captures.text(Slot::rank)).value_or(-1));
        add_hosts(fault.nodes, captures.text(Slot::node));
        last_line = line.number;
    }
    if (!text.empty()) {
        fault.detail = shorten(trim(text), k_detail_bytes);
        fault.sequel = line.stored();
    }
    if (!text.empty() || line.number > last_line + k_lines_to_wait) {
        m_unfinished.reset();
    }
}

std::vector<Fault> FaultLog::faults() const {
    std::vector<Fault> all;
    for (const auto& [signature, bursts] : m_bursts) {
        all.insert(all.end(), bursts.begin(), bursts.end());
    }
    std::ranges::stable_sort(all, {}, [](const Fault& fault) { return fault.first.line.line; });
    return all;
}

} // namespace runhealth
