#pragma once

#include <stdexcept>

namespace runhealth {

/// A file could not be read or written. The other inputs are still reported; the exit status is 1.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Bad arguments or a bad profile. Nothing is reported; the exit status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace runhealth
