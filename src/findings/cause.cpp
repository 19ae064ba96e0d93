#include "runhealth/findings/cause.hpp"

#include <string>

namespace runhealth {

std::string place_of(const Frame& frame) {
    const auto name = frame.file.empty() ? frame.function : frame.file.substr(frame.file.rfind('/') + 1);
    return frame.line ? name + ":" + std::to_string(*frame.line) : name;
}

} // namespace runhealth
