#include "io/platform.hpp"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace campaign {
namespace {

#ifdef _WIN32
std::FILE* open_for_writing(const std::filesystem::path& path) { return _wfopen(path.c_str(), L"wb"); }
bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0 || errno == EBADF; }
bool is_console(std::FILE* file) { return _isatty(_fileno(file)) != 0; }
#else
std::FILE* open_for_writing(const std::filesystem::path& path) { return std::fopen(path.c_str(), "wb"); }
/// Pipes and devices have no disk, and say so with EINVAL.
bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
bool is_console(std::FILE* file) { return isatty(fileno(file)) != 0; }
#endif

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

std::error_code write_and_flush(const std::filesystem::path& path, std::string_view bytes) {
    std::FILE* file = open_for_writing(path);
    if (file == nullptr) {
        return last_error();
    }
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                         sync_to_disk(file);
    const std::error_code error = written ? std::error_code{} : last_error();
    return std::fclose(file) != 0 && written ? last_error() : error;
}

bool is_terminal(std::FILE* stream) { return is_console(stream); }

}  // namespace campaign
