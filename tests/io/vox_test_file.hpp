// The bytes of `.vox` files.
#pragma once

#include <boxwood/io/vox.hpp>

#include <initializer_list>
#include <map>
#include <string>
#include <vector>

namespace boxwood::io::vox {

using Attributes = std::map<std::string, std::string>;

inline std::string integers(std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers)
        for (const int shift : {0, 8, 16, 24}) bytes += char(number >> shift);
    return bytes;
}

inline std::string chunk(const std::string& id, const std::string& content, const std::string& children = "") {
    return id + integers({std::ssize(content), std::ssize(children)}) + content + children;
}

inline std::string dictionary(const Attributes& attributes) {
    std::string bytes = integers({std::ssize(attributes)});
    for (const auto& [key, value] : attributes)
        for (const std::string& text : {key, value}) bytes += integers({std::ssize(text)}) + text;
    return bytes;
}

inline std::string model(Cell size, const std::vector<Voxel>& voxels) {
    std::string bytes = integers({std::ssize(voxels)});
    for (const Voxel voxel : voxels) bytes += {char(voxel.x), char(voxel.y), char(voxel.z), char(voxel.color)};
    return chunk("SIZE", integers({size.x, size.y, size.z})) + chunk("XYZI", bytes);
}

inline std::string transform(int id, int child, const Attributes& frame = {}, const Attributes& node = {},
                             int layer = -1) {
    return chunk("nTRN", integers({id}) + dictionary(node) + integers({child, -1, layer, 1}) + dictionary(frame));
}

inline std::string group(int id, std::initializer_list<std::int64_t> children) {
    return chunk("nGRP", integers({id, 0, std::ssize(children)}) + integers(children));
}

inline std::string shape(int id, int model) {
    return chunk("nSHP", integers({id, 0, 1, model, 0}));
}

inline std::string file(const std::string& chunks) {
    return "VOX " + integers({150}) + chunk("MAIN", "", chunks);
}

}  // namespace boxwood::io::vox
