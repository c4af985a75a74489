// Chooses the reader for a file.
#include <boxwood/io/limits.hpp>
#include <boxwood/io/scene.hpp>

#include "io/scene/finish_scene.hpp"
#include "io/scene/scene_file.hpp"
#include "io/scene/scene_models.hpp"
#include "io/scene/voxel_keys.hpp"
#include "io/support/fault.hpp"
#include "io/support/files.hpp"

namespace boxwood::io {
namespace {

Scene sceneOfModel(const std::filesystem::path& file, const LoadOptions& options) {
    Scene scene;
    ModelInstance& instance = scene.instances.emplace_back();
    instance.model = std::make_shared<const Model>(loadModel(file, options.onProgress));
    const std::vector<Clip>& clips = instance.model->clips;
    if (options.time && !options.animation && !clips.empty())
        instance.clip = requireClip(*instance.model, clips[0].name);
    scene.files = instance.model->files;
    PoseBudget().add(instance, 0);
    SceneCollider pattern;
    pattern.instance = 0;
    addPartColliders(scene, pattern, "");
    return scene;
}

Scene sceneOfFile(const std::filesystem::path& file, const LoadOptions& options) {
    const std::string extension = extensionOf(file);
    if (extension == ".vox") return sceneOfVox(loadVox(file), file);
    if (extension != ".json" && extension != ".jsonc") return sceneOfModel(file, options);
    FilesOnDisk named;
    Scene scene = readScene(readBytes(file, kMaxSceneFileBytes), file, named, options.onProgress);
    scene.files.insert(scene.files.end(), named.opened().begin(), named.opened().end());
    return scene;
}

}  // namespace

Scene loadScene(const std::filesystem::path& file, const LoadOptions& options) {
    return blamingFile(file, [&] {
        Scene scene = sceneOfFile(file, options);
        finishScene(scene, options);
        return scene;
    });
}

}  // namespace boxwood::io
