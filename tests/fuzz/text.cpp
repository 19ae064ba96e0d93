// The small parsers: sacct, host lists, rank ranges, stamps, durations, file names and stored reports.

#include "runhealth/base/text.hpp"
#include "runhealth/base/error.hpp"
#include "runhealth/findings/report_json.hpp"
#include "runhealth/input/stamp.hpp"
#include "runhealth/job/log_names.hpp"
#include "runhealth/job/scheduler.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace runhealth;
    const std::string_view text(bytes, size);
    const auto line = text.substr(0, std::min<std::size_t>(text.find('\n'), 200));
    parse_accounting(text);
    parse_stamp(line);
    parse_go_stamp(line, text.substr(line.size()));
    parse_time_limit(line);
    parse_duration(line);
    parse_log_name(line);
    stderr_name(line);
    if (const auto ranks = RankSet::parse(line);
        ranks.size() < 1000 && RankSet::parse(ranks.ranges()) != ranks) {
        std::abort();
    }
    if (const auto hosts = expand_hosts(line); expand_hosts(compress_hosts(hosts)) != hosts) {
        std::abort();
    }
    try {
        to_json(report_from_json(text));
    } catch (const FileError&) {
    }
    return 0;
}
