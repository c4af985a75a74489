#pragma once

#include <boxwood/io/model.hpp>
#include <boxwood/io/vox.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <vector>

namespace boxwood::io {

/// Where the models and the voxels that a scene file names come from. What cannot be read throws an `Error`.
class NamedFiles {
public:
    virtual ~NamedFiles() = default;

    virtual std::shared_ptr<const Model> model(const std::filesystem::path& file, const Progress& onProgress) = 0;
    virtual std::shared_ptr<const VoxFile> vox(const std::filesystem::path& file) = 0;
};

/// Reads each file once, however often and by whichever way it is named.
class FilesOnDisk final : public NamedFiles {
public:
    std::shared_ptr<const Model> model(const std::filesystem::path& file, const Progress& onProgress) override;
    std::shared_ptr<const VoxFile> vox(const std::filesystem::path& file) override;

    /// With the files that the models refer to.
    const std::vector<std::filesystem::path>& opened() const { return m_opened; }

private:
    std::map<std::filesystem::path, std::shared_ptr<const Model>> m_models;
    std::map<std::filesystem::path, std::shared_ptr<const VoxFile>> m_voxFiles;
    std::vector<std::filesystem::path> m_opened;
};

}  // namespace boxwood::io
