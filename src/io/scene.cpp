#include <boxwood/io/scene.hpp>

#include <boxwood/geometry/transform_aabb.hpp>
#include <boxwood/io/text.hpp>
#include <boxwood/world/world.hpp>

#include "io/fault.hpp"
#include "io/scene_file.hpp"
#include "io/scene_models.hpp"
#include "io/text_file.hpp"
#include "io/voxel_keys.hpp"

#include <algorithm>
#include <new>

namespace boxwood::io {
namespace {

AABB tightBoxOf(const ModelInstance& instance, std::size_t part) {
    const Mesh& mesh = instance.model->meshes[instance.model->parts[part].mesh];
    const PartPose& pose = instance.pose[part];
    const Mat4 transform = instance.transform * pose.transform;
    std::vector<Vec3> positions = mesh.isDeformable() ? poseVertices(mesh, pose).positions : mesh.positions;
    for (Vec3& position : positions) position = transform.transformPoint(position);
    return AABB::fromVertices(positions);
}

void boxFromInstance(SceneCollider& item, const ModelInstance& instance, bool tight) {
    AABB& box = item.collider.localAABB;
    if (item.part) {
        const PartPose& pose = instance.pose[*item.part];
        box = tight ? tightBoxOf(instance, *item.part) : pose.bounds;
        item.transform = tight ? Mat4{} : instance.transform * pose.transform;
    } else {
        box = {};
        for (std::size_t part = 0; part < instance.pose.size(); ++part) {
            const PartPose& pose = instance.pose[part];
            box = box.merged(tight ? tightBoxOf(instance, part) : transformAABB(pose.bounds, pose.transform));
        }
        item.transform = tight ? Mat4{} : instance.transform;
    }
    item.collider.worldAABB = transformAABB(box, item.transform);
}

Scene sceneOfModel(const std::filesystem::path& file, const LoadOptions& options) {
    Scene scene;
    ModelInstance& instance = scene.instances.emplace_back();
    instance.model = std::make_shared<const Model>(loadModel(file, options.onProgress));
    const std::vector<Clip>& clips = instance.model->clips;
    if (options.time && !options.animation && !clips.empty())
        instance.clip = requireClip(*instance.model, clips[0].name);
    scene.files = instance.model->files;
    SceneCollider pattern;
    pattern.instance = 0;
    addPartColliders(scene, pattern, "");
    return scene;
}

Scene sceneOfFile(const std::filesystem::path& file, const LoadOptions& options) {
    const std::string extension = extensionOf(file);
    if (extension == ".json" || extension == ".jsonc") return readSceneFile(file, options.onProgress);
    return extension == ".vox" ? sceneOfVox(file) : sceneOfModel(file, options);
}

void playWherePossible(Scene& scene, const std::string& animation) {
    const auto hasIt = [&](const ModelInstance& instance) { return instance.model->findClip(animation).has_value(); };
    // Where there is only one model, `requireClip` can say what it has instead.
    const bool isAlone = scene.instances.size() == 1;
    if (!isAlone && std::none_of(scene.instances.begin(), scene.instances.end(), hasIt))
        throw Fault("no model in the scene has the animation " + inQuotes(animation));
    for (ModelInstance& instance : scene.instances)
        if (isAlone || hasIt(instance)) instance.clip = requireClip(*instance.model, animation);
}

/// Refuses here, where the name and the line are known, what a `World` would refuse later.
void finishColliders(Scene& scene) {
    if (scene.colliders.size() > kMaxColliders)
        throw Fault("there are more than " + std::to_string(kMaxColliders) + " colliders");
    for (std::size_t i = 0; i < scene.colliders.size(); ++i) {
        SceneCollider& item = scene.colliders[i];
        item.collider.userData = i;
        const AABB box = item.collider.worldAABB = transformAABB(item.collider.localAABB, item.transform);
        if (box.isValid() && isWithin(box.minimum, kMaxCoordinate) && isWithin(box.maximum, kMaxCoordinate)) continue;
        throw Fault("the box of collider " + std::to_string(i) + " " + inQuotes(item.name) +
                        " is out of range: coordinates go up to " + numberText(kMaxCoordinate),
                    item.line);
    }
}

}  // namespace

AABB Scene::bounds() const {
    AABB all;
    for (const SceneCollider& item : colliders) all = all.merged(item.collider.worldAABB);
    for (const SceneTerrain& terrain : terrains) all = all.merged(terrain.bounds());
    return all;
}

Scene loadScene(const std::filesystem::path& file, const LoadOptions& options) {
    try {
        Scene scene = sceneOfFile(file, options);
        scene.tight = options.tight;
        if (options.animation) playWherePossible(scene, *options.animation);
        poseScene(scene, options.time.value_or(0));
        finishColliders(scene);
        return scene;
    } catch (const Fault& fault) {
        throw Error(file, fault.what(), fault.line());
    } catch (const std::bad_alloc&) {
        throw Error(file, kOutOfMemory);
    }
}

void poseScene(Scene& scene, double seconds) {
    for (ModelInstance& instance : scene.instances) instance.pose = poseModel(*instance.model, instance.clip, seconds);
    for (SceneCollider& item : scene.colliders)
        if (item.instance) boxFromInstance(item, scene.instances[*item.instance], scene.tight);
}

}  // namespace boxwood::io
