#include "runhealth/base/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace runhealth {

Descriptor::~Descriptor() {
    if (m_number >= 0) {
        close(m_number);
    }
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {
            pollfd writable{descriptor, POLLOUT, 0};
            poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

std::string with_errno(std::string_view what) {
    const auto reason = std::generic_category().message(errno);
    return std::string(what) + ": " + reason;
}

} // namespace runhealth
