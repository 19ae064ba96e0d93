#include "runhealth/findings/report_json.hpp"
#include "support.hpp"

#include <random>

namespace runhealth {

TEST_CASE("Slurm's time limits are read as Slurm reads them") {
    CHECK(parse_time_limit("30") == 1800);
    CHECK(parse_time_limit("30:00") == 1800);
    CHECK(parse_time_limit("0:01") == 60);
    CHECK(parse_time_limit("2:00:00") == 7200);
    CHECK(parse_time_limit("1-12:30") == 36.5 * 3600);
    for (const char* none : {"0", "-1", "UNLIMITED", "", "${limit}"}) {
        CHECK_FALSE(parse_time_limit(none));
    }
}

TEST_CASE("numbers and durations are read as programs print them") {
    CHECK(parse_number("11,845") == 11845);
    CHECK(parse_number("+1.0D+03") == 1000);
    CHECK_FALSE(parse_number("12 apples"));
    CHECK(parse_duration("02m05s") == 125);
    CHECK(parse_duration("1d03h") == 97200);
    CHECK(parse_duration("1:04:37") == 3877);
}

TEST_CASE("host lists expand, keep their padding, and have a limit") {
    CHECK(expand_hosts("gpu[008-010],login1") == Hosts{"gpu008", "gpu009", "gpu010", "login1"});
    CHECK(expand_hosts("r[1-2]n[01-04]").size() == 8);
    CHECK(compress_hosts({"gpu008", "gpu009", "gpu012", "login"}) == "gpu[008-009,012],login");
    for (const char* refused : {"n[1-999999999]", "a[1-999]b[1-999]", "n[3-1]", "n[1", "$(reboot)"}) {
        CHECK(expand_hosts(refused).empty());
    }
}

TEST_CASE("host lists and rank ranges survive a round trip") {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        Hosts hosts;
        RankSet ranks;
        for (auto count = random() % 20; count > 0; --count) {
            hosts.insert(
                fmt::format("{}{:0{}}", random() % 2 == 0 ? "nid" : "r1-n", random() % 120, random() % 4));
            ranks.insert(static_cast<int>(random() % 150));
        }
        REQUIRE(expand_hosts(compress_hosts(hosts)) == hosts);
        REQUIRE(RankSet::parse(ranks.ranges()) == ranks);
    }
}

TEST_CASE("printable text cannot steer a terminal") {
    CHECK(printable("a\x1b[2Jb\x07") == "a?[2Jb?");
    CHECK(printable("\xc2\x9b"
                    "31m \xff caf\xc3\xa9") == "?31m ? caf\xc3\xa9");
}

TEST_CASE("a report survives a trip through JSON") {
    const auto json = to_json(report_of(steps(1, 30) + killed(400, "DUE TO TIME LIMIT ")));
    CHECK(contains(json, R"("kind":"hang")"));
    CHECK(to_json(report_from_json(json)) == json);
    CHECK_THROWS(report_from_json(R"({"schema_version":2})"));
    CHECK_THROWS(report_from_json(R"({"schema_version":1})"));
}

} // namespace runhealth
