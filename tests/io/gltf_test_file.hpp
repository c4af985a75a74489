#pragma once

#include "io/test_files.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace boxwood::io {

/// Writes glTF whose buffer the test spells out as numbers. Accessors are numbered in the order that they are added.
class GltfTest : public FileTest {
protected:
    /// `more` is added to the accessor's members.
    void addFloats(std::string_view type, std::size_t count, const std::vector<float>& values, const char* more = "") {
        addNumbers(type, count, 5126, values, more);
    }

    void addJointIndices(const std::vector<std::uint8_t>& values) {
        addNumbers("VEC4", values.size() / 4, 5121, values);
    }

    template <class Number>
    void addNumbers(std::string_view type, std::size_t count, int componentType, const std::vector<Number>& values,
                    const char* more = "") {
        addAccessor(type, count, componentType, values.data(), values.size() * sizeof(Number), more);
    }

    /// `members` are those of the top object that do not describe the buffer.
    std::filesystem::path writeGltf(const std::string& members) const {
        write("model.bin", m_buffer);
        return write("model.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "accessors": [)" + m_accessors +
                                       R"(], "bufferViews": [)" + m_views +
                                       R"(], "buffers": [{"uri": "model.bin", "byteLength": )" +
                                       std::to_string(m_buffer.size()) + "}], " + members + "}");
    }

private:
    void addAccessor(std::string_view type, std::size_t count, int componentType, const void* data, std::size_t size,
                     const char* more) {
        const std::string comma = m_count ? ", " : "";
        m_views += comma + R"({"buffer": 0, "byteOffset": )" + std::to_string(m_buffer.size()) + R"(, "byteLength": )" +
                   std::to_string(size) + "}";
        m_accessors += comma + R"({"bufferView": )" + std::to_string(m_count++) + R"(, "componentType": )" +
                       std::to_string(componentType) + R"(, "count": )" + std::to_string(count) + R"(, "type": ")" +
                       std::string(type) + '"' + more + "}";
        m_buffer.append(static_cast<const char*>(data), size);
    }

    std::string m_buffer, m_views, m_accessors;
    std::size_t m_count = 0;
};

}  // namespace boxwood::io
