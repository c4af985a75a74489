#include "io/gltf/gltf_data.hpp"

#include <boxwood/io/limits.hpp>
#include <boxwood/io/text.hpp>

#include "io/gltf/gltf_uri.hpp"
#include "io/support/fault.hpp"
#include "io/support/files.hpp"
#include "io/support/little_endian.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace boxwood::io {
namespace {

constexpr std::size_t kGltfByte = 5120, kGltfUnsignedByte = 5121, kGltfShort = 5122, kGltfUnsignedShort = 5123,
                      kGltfUnsignedInt = 5125;

std::size_t bytesOfComponent(std::size_t type) {
    if (type == kGltfByte || type == kGltfUnsignedByte) return 1;
    if (type == kGltfShort || type == kGltfUnsignedShort) return 2;
    if (type != kGltfUnsignedInt && type != kGltfFloat) refuseGltf(std::to_string(type) + " is no componentType");
    return 4;
}

float componentOf(std::string_view bytes, std::size_t type, bool isNormalized) {
    const std::uint64_t bits = littleEndian(bytes), range = std::uint64_t{1} << 8 * bytes.size();
    if (type == kGltfFloat) return std::bit_cast<float>(std::uint32_t(bits));
    const std::uint64_t largest = (type == kGltfByte || type == kGltfShort ? range / 2 : range) - 1;
    const float number = bits > largest ? -float(range - bits) : float(bits);
    return isNormalized ? std::max(number / float(largest), -1.0f) : number;
}

struct StoredElements {
    std::string_view bytes;
    std::size_t stride = 0, elementBytes = 0;

    std::string_view operator[](std::size_t i) const { return bytes.substr(i * stride, elementBytes); }
};

/// `place` has the "bufferView" and the "byteOffset". Throws a `Fault` unless all `count` elements are there.
StoredElements findElements(const Json& gltf, const std::vector<std::string_view>& buffers, const Json& place,
                            std::size_t count, std::size_t elementBytes) {
    const Json& view = itemIn(gltf, "bufferViews", wholeIn(place, "bufferView"));
    const std::size_t buffer = wholeIn(view, "buffer"), stride = std::max(wholeIn(view, "byteStride", 0), elementBytes);
    const std::uint64_t start = wholeIn(view, "byteOffset", 0), length = wholeIn(view, "byteLength");
    const std::uint64_t offset = wholeIn(place, "byteOffset", 0);
    if (buffer >= buffers.size() || start + length > buffers[buffer].size())
        refuseGltf("a buffer view runs past the end of its buffer");
    if (count == 0) return {};
    if (offset + std::uint64_t{count - 1} * stride + elementBytes > length)
        refuseGltf("an accessor runs past the end of its buffer view");
    return {buffers[buffer].substr(std::size_t(start + offset)), stride, elementBytes};
}

}  // namespace

GltfData::GltfData(const Json& gltf, const std::filesystem::path& folder, std::string_view body) : m_gltf(gltf) {
    for (std::size_t i = 0; i < listIn(gltf, "buffers").size(); ++i)
        m_buffers.push_back(readBuffer(itemIn(gltf, "buffers", i), folder, i == 0 ? body : ""));
}

std::string_view GltfData::readBuffer(const Json& buffer, const std::filesystem::path& folder, std::string_view body) {
    const std::string uri = textIn(buffer, "uri");
    const std::size_t length = wholeIn(buffer, "byteLength", 0);
    if (uri.empty()) return body;
    if (std::optional<std::string> data = dataOfUri(uri)) return m_contents.emplace_back(std::move(*data));
    if (length == 0) return {};
    if (length > kMaxModelFileBytes - m_bytes)
        throw Fault("its buffers hold " + moreThan(kMaxModelFileBytes >> 20, "MiB"));
    m_bytes += length;

    // Some exporters leave a % in a name as it is.
    std::error_code absent;
    const std::string name = pathOfUri(uri);
    const bool isLiteral =
        !is_regular_file(folder / pathFromText(name), absent) && is_regular_file(folder / pathFromText(uri), absent);
    const std::filesystem::path& file = m_files.emplace_back(folder / pathFromText(isLiteral ? uri : name));
    try {
        if (readableSizeOf(file, kMaxModelFileBytes) < length) throw Fault("the file is cut short");
    } catch (const Fault& fault) {
        throw Fault("its buffer " + inQuotes(name) + ": " + fault.what());
    }
    return m_contents.emplace_back(firstBytesOf(file, length));
}

void GltfData::requireStored(std::size_t accessor, std::size_t width) const {
    const Json& source = itemIn(m_gltf, "accessors", accessor);
    const std::string shape = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + std::to_string(width);
    if (textIn(source, "type") != shape) refuseGltf(nameByIndex("accessors", accessor) + " must be " + shape);
    const std::size_t bytes = width * bytesOfComponent(wholeIn(source, "componentType"));
    if (source.contains("bufferView")) findElements(m_gltf, m_buffers, source, wholeIn(source, "count"), bytes);
}

std::vector<float> GltfData::floatsOf(std::size_t accessor, std::size_t width) {
    requireStored(accessor, width);
    const Json& source = itemIn(m_gltf, "accessors", accessor);
    const std::size_t count = wholeIn(source, "count"), type = wholeIn(source, "componentType");
    const std::size_t size = bytesOfComponent(type);
    const bool isNormalized = source.value("normalized", Json()) == true;
    spend(count);

    std::vector<float> floats(count * width);
    const auto put = [&](std::size_t element, std::string_view bytes) {
        for (std::size_t i = 0; i < width; ++i)
            floats[element * width + i] = componentOf(bytes.substr(i * size, size), type, isNormalized);
    };
    if (source.contains("bufferView")) {
        const StoredElements stored = findElements(m_gltf, m_buffers, source, count, width * size);
        for (std::size_t i = 0; i < count; ++i) put(i, stored[i]);
    }
    if (const Json& sparse = objectIn(source, "sparse"); !sparse.empty()) {
        const std::size_t changes = wholeIn(sparse, "count");
        const Json& place = objectIn(sparse, "indices");
        spend(changes);
        const StoredElements indices =
            findElements(m_gltf, m_buffers, place, changes, bytesOfComponent(wholeIn(place, "componentType")));
        const StoredElements values =
            findElements(m_gltf, m_buffers, objectIn(sparse, "values"), changes, width * size);
        for (std::size_t i = 0; i < changes; ++i) {
            if (littleEndian(indices[i]) >= count)
                refuseGltf("a sparse accessor sets an element that it does not have");
            put(std::size_t(littleEndian(indices[i])), values[i]);
        }
    }
    return floats;
}

void GltfData::spend(std::size_t elements) {
    if (elements > kMaxGltfElements - m_spent)
        throw Fault("the model uses " + moreThan(kMaxGltfElements, "vertices, indices and keys"));
    m_spent += elements;
}

}  // namespace boxwood::io
