#pragma once

#include "io/gltf/gltf_json.hpp"

#include <cstddef>
#include <filesystem>
#include <list>
#include <string>
#include <string_view>
#include <vector>

namespace boxwood::io {

inline constexpr std::size_t kGltfFloat = 5126;

/// The buffers of a glTF file, and the numbers in them. What is broken or past a limit throws a `Fault`.
class GltfData {
public:
    /// Reads every buffer. `body` is the binary chunk of a GLB. It and `gltf` must outlive this.
    GltfData(const Json& gltf, const std::filesystem::path& folder, std::string_view body);

    /// Empty for one whose content an extension would supply.
    const std::vector<std::string_view>& buffers() const { return m_buffers; }
    const std::vector<std::filesystem::path>& files() const { return m_files; }

    /// The elements of an accessor one after another, of `width` numbers each, however they are stored.
    std::vector<float> floatsOf(std::size_t accessor, std::size_t width);

    /// Checks that an accessor has elements of `width` numbers, and that its buffer view holds them all.
    void requireStored(std::size_t accessor, std::size_t width) const;

    /// Counts towards `kMaxGltfElements`. Accessors may be shared or hold no data, so a small file can ask for much.
    void spend(std::size_t elements);

private:
    std::string_view readBuffer(const Json& buffer, const std::filesystem::path& folder, std::string_view body);

    const Json& m_gltf;
    std::vector<std::string_view> m_buffers;
    std::list<std::string> m_contents;
    std::vector<std::filesystem::path> m_files;
    std::size_t m_bytes = 0, m_spent = 0;
};

}  // namespace boxwood::io
