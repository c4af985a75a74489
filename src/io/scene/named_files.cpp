#include "io/scene/named_files.hpp"

#include <system_error>

namespace boxwood::io {
namespace {

/// `known` has each file under the paths that named it, and under that of its real folder. A link to the file itself
/// is not followed, since a model looks for its other files beside the link.
template <class Content, class Load>
std::shared_ptr<const Content> loadOnce(std::map<std::filesystem::path, std::shared_ptr<const Content>>& known,
                                        const std::filesystem::path& file, Load load) {
    std::shared_ptr<const Content>& content = known[file];
    if (content) return content;
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::canonical(file.parent_path() / ".", error);
    std::shared_ptr<const Content>& shared = known[error ? file : folder / file.filename()];
    if (!shared) shared = std::make_shared<const Content>(load());
    return content = shared;
}

}  // namespace

std::shared_ptr<const Model> FilesOnDisk::model(const std::filesystem::path& file, const Progress& onProgress) {
    return loadOnce(m_models, file, [&] {
        Model model = loadModel(file, onProgress);
        m_opened.insert(m_opened.end(), model.files.begin(), model.files.end());
        return model;
    });
}

std::shared_ptr<const VoxFile> FilesOnDisk::vox(const std::filesystem::path& file) {
    return loadOnce(m_voxFiles, file, [&] { return loadVox(m_opened.emplace_back(file)); });
}

}  // namespace boxwood::io
