#pragma once

#include <string>
#include <string_view>

namespace runhealth {

/// Safe in XML and HTML, as text and as a quoted attribute.
std::string escape_markup(std::string_view text);

} // namespace runhealth
