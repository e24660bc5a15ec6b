#include "io/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include "core/problems.hpp"
#include "io/crypto.hpp"
#include "io/limits.hpp"
#include "io/platform.hpp"
#include "io/text.hpp"

namespace campaign {

namespace fs = std::filesystem;

std::string read_stream(std::istream& stream) {
    std::string bytes;
    std::array<char, 16384> block{};
    while (stream && bytes.size() <= limits::file_bytes) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    return bytes;
}

std::string read_file(const std::string& path, const Where& named_at) {
    std::ifstream stream{native_path(path), std::ios::binary};
    std::string bytes = read_stream(stream);
    if (!stream.is_open() || stream.bad()) {
        refuse(named_at, "cannot read {}: {}; check the path", in_quotes(path), std::generic_category().message(errno));
    }
    return bytes;
}

SourcePtr load_source(const std::string& path, const Where& named_at) {
    return make_source(path, read_file(path, named_at));
}

void write_file_atomically(const std::string& path, std::string_view bytes) {
    std::error_code error;
    // A link is followed, and a device such as /dev/stdout is written to, since renaming would replace either.
    const auto status = fs::status(native_path(path), error);
    if (fs::is_other(status)) {
        error = write_and_flush(native_path(path), bytes);
    } else {
        const fs::path target = fs::exists(status) ? fs::canonical(native_path(path), error) : native_path(path);
        const fs::path draft = fs::path{target}.concat("." + random_secret().substr(0, 8) + ".tmp");
        error = write_and_flush(draft, bytes);
        if (!error && fs::is_regular_file(status)) {
            fs::permissions(draft, status.permissions(), error);
        }
        if (!error) {
            fs::rename(draft, target, error);
        }
        std::error_code ignored;
        fs::remove(draft, ignored);
    }
    if (error) {
        refuse({}, "cannot write {}: {}", in_quotes(path), error.message());
    }
}

bool file_exists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(native_path(path), ignored);
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return fs::is_directory(native_path(path), ignored);
}

std::vector<std::string> files_below(const std::string& folder) {
    std::vector<std::string> paths;
    try {
        for (const auto& entry : fs::recursive_directory_iterator{native_path(folder)}) {
            if (entry.is_regular_file()) {
                paths.push_back(utf8_path(entry.path()));
            }
        }
    } catch (const fs::filesystem_error& error) {
        refuse({}, "cannot list {}: {}", in_quotes(folder), error.code().message());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::string path_beside(const std::string& file, const std::string& path) {
    return utf8_path(native_path(file).parent_path() / native_path(path));
}

bool has_extension(std::string_view path, std::string_view extension) {
    return path.size() >= extension.size() && same_word(path.substr(path.size() - extension.size()), extension);
}

}  // namespace campaign
