#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <cerrno>
#include "core/hash.hpp"
#include "platform/streams.hpp"
#include "platform/windows/api.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// A virus scanner or an indexer holds each new file for a moment, so a refusal may not last.
template <typename Attempt>
std::error_code persist(Attempt attempt) {
    constexpr DWORD longest_wait_ms = 256;
    for (DWORD wait_ms = 1; !attempt(); wait_ms *= 2) {
        const std::error_code error = last_windows_error();
        const bool may_pass =
            error.value() == ERROR_SHARING_VIOLATION || error.value() == ERROR_ACCESS_DENIED;
        if (!may_pass || wait_ms > longest_wait_ms) return error;
        Sleep(wait_ms);
    }
    return {};
}

HANDLE open_shared(const fs::path& path, DWORD access, DWORD creation, DWORD flags = 0) {
    return CreateFileW(path.empty() ? L"." : path.c_str(), access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, creation,
                       flags, nullptr);
}

std::error_code open_patiently(const fs::path& path, DWORD access, DWORD creation, HANDLE& file) {
    return persist([&] {
        file = open_shared(path, access, creation);
        return file != INVALID_HANDLE_VALUE;
    });
}

HANDLE handle_of(std::FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32U | low;
}

/// A folder's listing may be behind the times, so the file itself is asked.
std::optional<BY_HANDLE_FILE_INFORMATION> information_on(const fs::path& path) {
    const Handle file =
        own(open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
    BY_HANDLE_FILE_INFORMATION information{};
    if (!file || GetFileInformationByHandle(file.get(), &information) == 0) return std::nullopt;
    return information;
}

}  // namespace

std::FILE* open_stream(const fs::path& path, Access access) {
    const bool reads = access == Access::read;
    HANDLE file = nullptr;
    if (const std::error_code error = open_patiently(path, reads ? GENERIC_READ : GENERIC_WRITE,
                                                     reads ? OPEN_EXISTING : CREATE_ALWAYS, file)) {
        const std::error_condition cause = error.default_error_condition();
        errno = cause.category() == std::generic_category() ? cause.value() : EIO;
        return nullptr;
    }
    const int descriptor =
        _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_BINARY | _O_NOINHERIT);
    std::FILE* stream = descriptor < 0 ? nullptr : _fdopen(descriptor, reads ? "rb" : "wb");
    if (stream != nullptr) return stream;
    descriptor < 0 ? CloseHandle(file) : _close(descriptor);
    errno = EMFILE;
    return nullptr;
}

std::optional<std::uint64_t> size_of(std::FILE* stream) {
    LARGE_INTEGER size{};
    if (GetFileSizeEx(handle_of(stream), &size) == 0) return std::nullopt;
    return size.QuadPart;
}

std::size_t read_at(std::FILE* stream, std::uint64_t start, void* into, std::size_t count) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(start);
    place.OffsetHigh = static_cast<DWORD>(start >> 32U);
    DWORD got = 0;
    ReadFile(handle_of(stream), into, static_cast<DWORD>(count), &got, &place);
    return got;
}

bool is_link(const fs::path& path) {
    const Handle file = own(open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                                        FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT));
    FILE_ATTRIBUTE_TAG_INFO about{};
    // A file that is kept in the cloud is a reparse point too, but stands for no other name.
    return file &&
           GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &about, sizeof about) !=
               0 &&
           (about.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(about.ReparseTag) != 0;
}

std::error_code Disk::flush(const fs::path& path) {
    // A folder cannot be flushed. `rename` waits for the disk itself.
    std::error_code ignored;
    if (path.empty() || fs::is_directory(path, ignored)) return {};
    HANDLE opened = nullptr;
    if (const std::error_code error = open_patiently(path, GENERIC_WRITE, OPEN_EXISTING, opened))
        return error;
    const Handle file = own(opened);
    return FlushFileBuffers(file.get()) != 0 ? std::error_code() : last_windows_error();
}

std::error_code Disk::rename(const fs::path& from, const fs::path& to) {
    return persist([&] {
        return MoveFileExW(from.c_str(), to.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    });
}

void Disk::remove(const fs::path& file) {
    DeleteFileW(file.c_str());
}

void Disk::with_lock(const fs::path& folder, const std::function<void()>& work) {
    // A folder cannot be locked either. A mutex leaves no file, and is freed if its holder dies.
    const FileId id = file_id(folder).value_or(FileId{});
    const std::wstring name = utf16_of(fmt::format("lintel-{:x}-{:x}", id.device, id.number));
    const Handle mutex = own(CreateMutexW(nullptr, FALSE, name.c_str()));
    if (mutex) WaitForSingleObject(mutex.get(), INFINITE);
    const std::unique_ptr<void, decltype(&ReleaseMutex)> held(mutex.get(), ReleaseMutex);
    work();
}

std::optional<FileId> file_id(const fs::path& path) {
    const auto file = path.empty() ? std::nullopt : information_on(path);
    if (!file) return std::nullopt;
    return FileId{file->dwVolumeSerialNumber, joined(file->nFileIndexHigh, file->nFileIndexLow)};
}

std::uint64_t file_stamp(const fs::path& path) {
    const auto file = information_on(path);
    if (!file) return 0;
    Hasher hasher;
    hasher.add_wide(joined(file->nFileIndexHigh, file->nFileIndexLow));
    hasher.add_wide(joined(file->dwFileAttributes, file->nFileSizeLow));
    hasher.add_wide(
        joined(file->ftLastWriteTime.dwHighDateTime, file->ftLastWriteTime.dwLowDateTime));
    return hasher.digest();
}

}  // namespace lintel
