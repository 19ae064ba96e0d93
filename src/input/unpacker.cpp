#include "runhealth/input/unpacker.hpp"

#include "runhealth/base/error.hpp"

#include <archive.h>
#include <fmt/format.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <clocale>

namespace runhealth {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t k_packed_block = 65536;

std::string damage_of(const std::string& path, std::string_view what, const char* reason) {
    return fmt::format("{}: the {} is cut off or damaged{}", path, what,
                       reason == nullptr ? "" : fmt::format(" ({})", reason));
}

/// libarchive refuses the large window of `zstd --long`, and has no way to allow it.
class ZstdStream {
public:
    ZstdStream(ReadBytes source, std::string path) : m_source(std::move(source)), m_path(std::move(path)) {
        ZSTD_DCtx_setParameter(m_context.get(), ZSTD_d_windowLogMax,
                               ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    }

    // NOLINTNEXTLINE(readability-non-const-parameter): written through `output`
    std::size_t read(char* into, std::size_t room) {
        ZSTD_outBuffer output{into, room, 0};
        while (output.pos == 0) {
            if (m_input.pos == m_input.size) {
                m_input = {m_block.data(), m_source(m_block.data(), m_block.size()), 0};
            }
            if (m_input.size == 0 && m_is_between_frames) {
                break;
            }
            const auto hint = ZSTD_decompressStream(m_context.get(), &output, &m_input);
            if (ZSTD_getErrorCode(hint) == ZSTD_error_memory_allocation) {
                throw FileError(m_path + ": there is too little memory for the window of zstd --long");
            }
            if (ZSTD_isError(hint) != 0) {
                throw FileError(damage_of(m_path, "compressed file", ZSTD_getErrorName(hint)));
            }
            m_is_between_frames = hint == 0;
            if (m_input.size == 0 && output.pos == 0 && !m_is_between_frames) {
                throw FileError(damage_of(m_path, "compressed file", nullptr));
            }
        }
        return output.pos;
    }

private:
    ReadBytes m_source;
    std::string m_path;
    std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> m_context{ZSTD_createDCtx(), ZSTD_freeDCtx};
    std::string m_block = std::string(k_packed_block, '\0');
    ZSTD_inBuffer m_input{};
    bool m_is_between_frames = false;
};

} // namespace

Unpacker::Unpacker(ReadBytes source, std::string path, Kind kind)
    : m_source(std::move(source)), m_path(std::move(path)), m_kind(kind), m_block(k_packed_block, '\0'),
      m_reader(archive_read_new(), archive_read_free) {
    archive* reader = m_reader.get();
    if (kind == Kind::archive) {
        archive_read_support_format_tar(reader);
        archive_read_support_format_zip_streamable(reader);
    } else {
        archive_read_support_filter_gzip(reader);
        archive_read_support_filter_xz(reader);
        archive_read_support_filter_bzip2(reader);
        archive_read_support_format_raw(reader);
        archive_read_support_format_empty(reader);
    }
    const auto supply = [](archive* /*reader*/, void* data, const void** block) -> la_ssize_t {
        auto& self = *static_cast<Unpacker*>(data);
        *block = self.m_block.data();
        try {
            return static_cast<la_ssize_t>(self.m_source(self.m_block.data(), self.m_block.size()));
        } catch (const FileError&) {
            self.m_failure = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    if (archive_read_open(reader, this, nullptr, supply, nullptr) != ARCHIVE_OK) {
        fail();
    }
}

archive_entry* Unpacker::next() {
    // In the C locale libarchive drops a name that is not ASCII.
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t ours = uselocale(utf8);
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(m_reader.get(), &entry);
    uselocale(ours);
    if (result != ARCHIVE_OK && result != ARCHIVE_WARN && result != ARCHIVE_EOF) {
        fail();
    }
    return result == ARCHIVE_EOF ? nullptr : entry;
}

std::size_t Unpacker::read(char* into, std::size_t room) {
    const auto got = archive_read_data(m_reader.get(), into, room);
    if (got < 0) {
        fail();
    }
    return static_cast<std::size_t>(got);
}

void Unpacker::fail() const {
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
    if (archive_read_has_encrypted_entries(m_reader.get()) > 0) {
        throw FileError(m_path + ": the archive is encrypted; unpack it first");
    }
    throw FileError(damage_of(m_path, m_kind == Kind::archive ? "archive" : "compressed file",
                              archive_error_string(m_reader.get())));
}

ReadBytes decompressor_for(std::string_view head, ReadBytes source, const std::string& path) {
    // pzstd opens with a frame that is to be skipped.
    if (head.starts_with("\x28\xb5\x2f\xfd") || head.starts_with("\x50\x2a\x4d\x18")) {
        return [stream = std::make_shared<ZstdStream>(std::move(source), path)](
                   char* into, std::size_t room) { return stream->read(into, room); };
    }
    if (!head.starts_with("\x1f\x8b") && !head.starts_with("\xfd\x37zXZ\0"sv) && !head.starts_with("BZh")) {
        return {};
    }
    auto unpacker = std::make_shared<Unpacker>(std::move(source), path, Unpacker::Kind::compressed_file);
    return [unpacker, is_empty = unpacker->next() == nullptr](char* into, std::size_t room) {
        return is_empty ? 0 : unpacker->read(into, room);
    };
}

bool opens_archive(std::string_view head) {
    constexpr std::size_t k_tar_magic_at = 257;
    const auto magic = head.substr(std::min(head.size(), k_tar_magic_at));
    return head.starts_with("PK\3\4") || magic.starts_with("ustar\0"sv) || magic.starts_with("ustar  \0"sv);
}

} // namespace runhealth
