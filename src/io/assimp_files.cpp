#include "io/assimp_files.hpp"

#include <boxwood/io/text.hpp>

#include "io/text_file.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <cstdint>

namespace boxwood::io {

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* mode) {
    const std::filesystem::path file = pathFromText(name);
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) return nullptr;
    if (std::find(m_opened.begin(), m_opened.end(), file) == m_opened.end()) m_opened.push_back(file);

    // No binary model starts like a byte order mark, but a raw buffer beside it may.
    const bool mayBeText = file == m_opened.front() || extensionOf(file) == ".mtl";
    if (!mayBeText || !hasByteOrderMark(file)) return DefaultIOSystem::Open(name, mode);
    const std::string& text = m_decoded.emplace_back(readText(file));
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
}

}  // namespace boxwood::io
