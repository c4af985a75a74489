#include "render/offscreen/image.hpp"

#include <stb_image_write.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>

namespace boxwood::offscreen {
namespace {

namespace fs = std::filesystem;

std::error_code writeFile(const fs::path& path, const std::string& bytes) {
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    if (file.write(bytes.data(), std::streamsize(bytes.size()))) file.close();
    if (file) return {};
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

/// The name that links lead to, which need not exist yet.
fs::path followLinks(fs::path path) {
    std::error_code ignored;
    while (is_symlink(symlink_status(path, ignored))) path = path.parent_path() / read_symlink(path);
    return path;
}

std::error_code replaceFile(const fs::path& path, const std::string& bytes) {
    std::error_code error;
    const fs::file_status old = status(path, error);
    // As for links that go round in a circle.
    if (!status_known(old)) return error;
    // Renaming over a pipe or a device would destroy it.
    if (exists(old) && !is_regular_file(old)) return writeFile(path, bytes);
    // Renaming would also get round a file's being read-only.
    if (exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        return std::make_error_code(std::errc::permission_denied);

    const fs::path target = followLinks(path);
    const fs::path partial = target.parent_path() / (".boxwood-" + std::to_string(std::random_device()()));
    error = writeFile(partial, bytes);
    std::error_code ignored;
    if (!error && exists(old)) permissions(partial, old.permissions(), ignored);
    if (!error) rename(partial, target, error);
    if (error) remove(partial, ignored);
    return error;
}

}  // namespace

void Image::savePng(const fs::path& path) const {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), std::size_t(size));
    };
    const bool isEncoded = stbi_write_png_to_func(append, &bytes, width, height, sizeof(Pixel), pixels.data(), 0) != 0;
    const std::error_code error = isEncoded ? replaceFile(path, bytes) : make_error_code(std::errc::not_enough_memory);
    if (!error) return;
    const std::u8string name = path.u8string();
    throw std::runtime_error(std::string(name.begin(), name.end()) + ": cannot be written: " + error.message());
}

}  // namespace boxwood::offscreen
