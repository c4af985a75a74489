#pragma once

#include <assimp/DefaultIOSystem.h>

#include <filesystem>
#include <list>
#include <string>
#include <vector>

namespace boxwood::io {

/// How Assimp reaches the disk. It notes the files that are opened, and decodes text that starts with a byte order
/// mark, which Assimp would refuse or, worse, read without its first line.
class AssimpFiles : public Assimp::DefaultIOSystem {
public:
    explicit AssimpFiles(const std::filesystem::path& model) : m_opened{model} {}

    Assimp::IOStream* Open(const char* name, const char* mode) override;

    /// Each once, the model's own first.
    const std::vector<std::filesystem::path>& opened() const { return m_opened; }

private:
    std::vector<std::filesystem::path> m_opened;
    /// What the streams over decoded text read from.
    std::list<std::string> m_decoded;
};

}  // namespace boxwood::io
