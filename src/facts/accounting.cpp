#include "runhealth/facts/accounting.hpp"

#include "runhealth/base/text.hpp"

#include <cmath>

namespace runhealth {

std::optional<double> parse_slurm_size(std::string_view text, double plain_unit) {
    if (text.size() > 2 && upper(text.back()) == 'B') {
        text.remove_suffix(1);
    }
    const auto power = text.empty() ? 0 : std::string_view("KMGTP").find(upper(text.back())) + 1;
    const auto value = parse_number(text.substr(0, text.size() - (power == 0 ? 0 : 1)));
    if (!value || !std::isfinite(*value)) {
        return std::nullopt;
    }
    return *value * (power == 0 ? plain_unit : std::pow(1024.0, static_cast<double>(power)));
}

} // namespace runhealth
