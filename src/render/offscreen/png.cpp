#include "render/offscreen/image.hpp"

#include <stb_image_write.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <system_error>

namespace boxwood::offscreen {
namespace {

std::error_code writeFile(const std::string& path, const std::string& bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    const bool closed = file && std::fclose(file) == 0;
    return {written && closed ? 0 : errno, std::generic_category()};
}

std::error_code replaceFile(const std::string& path, const std::string& bytes) {
    std::error_code error;
    // Renaming over a link, a pipe or a device would destroy it.
    const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
    if (exists(status) && !is_regular_file(status)) return writeFile(path, bytes);

    const std::string partial = path + ".partial";
    error = writeFile(partial, bytes);
    if (!error) std::filesystem::rename(partial, path, error);
    if (error) std::remove(partial.c_str());
    return error;
}

}  // namespace

void Image::savePng(const std::string& path) const {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), std::size_t(size));
    };
    if (!stbi_write_png_to_func(append, &bytes, width, height, sizeof(Pixel), pixels.data(), 0))
        throw std::runtime_error(path + ": there is not enough memory to encode it");
    if (const std::error_code error = replaceFile(path, bytes))
        throw std::runtime_error(path + ": cannot be written: " + error.message());
}

}  // namespace boxwood::offscreen
