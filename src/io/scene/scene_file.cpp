#include "io/scene/scene_file.hpp"

#include <boxwood/io/text.hpp>

#include "io/scene/motion_keys.hpp"
#include "io/scene/scene_models.hpp"
#include "io/scene/scene_values.hpp"
#include "io/scene/voxel_keys.hpp"
#include "io/support/encoding.hpp"
#include "io/support/fault.hpp"
#include "io/support/files.hpp"
#include "io/support/json_fields.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <utility>

namespace boxwood::io {
namespace {

constexpr float kSceneVersion = 1;

/// Quarter turns are exact, so that boxes which are turned to touch do touch.
Mat4 turnByDegrees(Vec3 axis, float degrees) {
    Mat4 turn = Mat4::rotation(axis, float(std::remainder(double(degrees), 360) * std::numbers::pi / 180));
    if (std::fmod(degrees, 90.0f) == 0) {
        for (Vec4& column : turn.columns)
            column = {std::round(column.x), std::round(column.y), std::round(column.z), column.w};
    }
    return turn;
}

Mat4 readRotation(const JsonField& field) {
    const auto* items = field.as<JsonList>();
    if (items && items->size() == 3) {
        const Vec3 degrees = field.vec3();
        return turnByDegrees({0, 0, 1}, degrees.z) * turnByDegrees({0, 1, 0}, degrees.y) *
               turnByDegrees({1, 0, 0}, degrees.x);
    }
    if (!items || items->size() != 4)
        field.refuse("must be degrees about the axes [x, y, z], or a quaternion [x, y, z, w]");
    Vec4 quaternion;
    for (int i = 0; i < 4; ++i) quaternion[i] = JsonField{field.key, &(*items)[std::size_t(i)]}.number();
    if (quaternion == Vec4{}) field.refuse("is a quaternion of length 0");
    return Mat4::fromQuaternion(quaternion);
}

Mat4 readTransform(const JsonFields& entry) {
    Mat4 transform;
    if (const auto scale = entry.find("scale"))
        transform = Mat4::scaling(scale->as<float>() ? Vec3{1, 1, 1} * scale->number() : scale->vec3());
    if (const auto rotation = entry.find("rotation")) transform = readRotation(*rotation) * transform;
    if (const auto position = entry.find("position")) transform = Mat4::translation(position->vec3()) * transform;
    return transform;
}

AABB readBox(const JsonFields& entry) {
    if (const auto field = entry.find("extents")) {
        const Vec3 extents = field->vec3();
        if (extents.x < 0 || extents.y < 0 || extents.z < 0) field->refuse("must not be negative");
        return {-extents, extents};
    }
    const AABB box{entry.require("minimum").vec3(), entry.require("maximum").vec3()};
    for (int axis = 0; axis < 3; ++axis)
        if (box.minimum[axis] > box.maximum[axis])
            entry.require("minimum").refuse(R"(is past "maximum" on )" + std::string(1, "xyz"[axis]));
    return box;
}

std::size_t readCameraCollider(const JsonField& field, const std::vector<SceneCollider>& colliders) {
    const auto isNamed = [&](const SceneCollider& collider) { return collider.name == field.text(); };
    const auto found = std::find_if(colliders.begin(), colliders.end(), isNamed);
    const std::string names = "names " + inQuotes(field.text());
    if (found == colliders.end()) field.refuse(names + ", but no collider has that name");
    if (std::any_of(found + 1, colliders.end(), isNamed))
        field.refuse(names + ", but several colliders have that name");
    if (found->instance) field.refuse(names + ", which is a model; the camera's collider must be a box");
    if (found->moves()) field.refuse(names + ", which moves by itself; it must go with the camera");
    if (found->transform[3].xyz() != Vec3{})
        field.refuse(names + R"(, which has a "position"; it must take the camera's)");
    return std::size_t(found - colliders.begin());
}

class SceneReader {
public:
    SceneReader(const std::filesystem::path& file, NamedFiles& named, const Progress& onProgress)
        : m_named(named), m_onProgress(onProgress) {
        m_scene.files = {file};
    }

    Scene read(std::string bytes) && {
        const JsonValue root = parse(decodeJson(std::move(bytes)));
        const JsonFields top(root, "a scene");
        if (top.find("asset") && top.find("nodes")) throw Fault("this is glTF, not a scene; end its name in .gltf");
        // First, since a later version may have keys that this one does not know.
        if (const auto version = top.find("version"); version && version->number() != kSceneVersion)
            version->refuse("is " + numberText(version->number()) + ", but this Boxwood reads version " +
                            numberText(kSceneVersion));
        top.allowOnly({"version", "colliders", "voxels", "gravity", "camera", "$schema"});
        if (const auto schema = top.find("$schema")) schema->text();
        if (const auto gravity = top.find("gravity")) m_scene.gravity = readVector(*gravity);
        const auto voxels = top.find("voxels");
        if (voxels) readTerrains(*voxels, m_named, m_scene);

        const JsonList none;
        const JsonList& entries = voxels && !top.find("colliders") ? none : top.require("colliders").list();
        m_entryCount = entries.size();
        m_scene.colliders.reserve(entries.size());
        for (; m_entry < m_entryCount; ++m_entry) {
            reportEntry(0);
            readCollider(entries[m_entry]);
        }
        splitModels();
        if (const auto camera = top.find("camera")) readCamera(*camera->value);
        return std::move(m_scene);
    }

private:
    /// A long file is mostly boxes, and most of its time goes here. A short one waits only for its models.
    JsonValue parse(std::string text) {
        constexpr std::size_t kLongFileBytes = 1 << 20;
        if (text.size() < kLongFileBytes) return parseJson(std::move(text));
        m_shareOfParsing = 0.75f;
        return parseJson(std::move(text), [this](float share) { report(share * m_shareOfParsing); });
    }

    void report(float share) const {
        if (m_onProgress) m_onProgress(share);
    }

    void reportEntry(float shareOfEntry) const {
        report(std::lerp(m_shareOfParsing, 1.0f, (float(m_entry) + shareOfEntry) / float(m_entryCount)));
    }

    void readCollider(const JsonValue& value) {
        const JsonFields entry(value, "a collider");
        entry.allowOnly({"name", "minimum", "maximum", "extents", "model", "split", "animation", "position", "rotation",
                         "scale", "static", "trigger", "layers", "collidesWith", "velocity", "path", "body",
                         "character", "oneWay"});
        const auto model = entry.find("model");
        const bool hasCorners = entry.find("minimum") || entry.find("maximum");
        if (int(hasCorners) + int(entry.find("extents").has_value()) + int(model.has_value()) != 1)
            entry.refuse(R"(needs exactly one shape: "minimum" with "maximum", or "extents", or "model")");

        SceneCollider item;
        item.line = value.line;
        item.transform = readTransform(entry);
        if (const auto field = entry.find("name")) item.name = readName(*field);
        if (const auto field = entry.find("static")) item.collider.isStatic = field->flag();
        if (const auto field = entry.find("trigger")) item.collider.isTrigger = field->flag();
        if (const auto field = entry.find("layers")) item.collider.layerMask = readLayers(*field);
        if (const auto field = entry.find("collidesWith")) item.collider.collidesWith = readLayers(*field);
        readMotion(entry, item);
        if (model) return addModel(entry, std::move(item));

        for (const std::string_view key : {"split", "animation"})
            if (const auto field = entry.find(key)) field->refuse(R"(goes only with "model")");
        item.collider.localAABB = readBox(entry);
        m_scene.colliders.push_back(std::move(item));
    }

    void addModel(const JsonFields& entry, SceneCollider item) {
        const JsonField model = entry.require("model");
        const std::filesystem::path file = readFilePath(model, m_scene.files.front());
        ModelInstance instance;
        instance.model = modelOf(model, file);
        instance.transform = item.transform;
        if (const auto field = entry.find("animation"))
            instance.clip = requireClip(*instance.model, field->nameOrNumber(), field->value->line);
        m_poseBudget.add(instance, item.line);
        if (!entry.find("name")) item.name = pathText(file.stem());
        item.instance = m_scene.instances.size();
        m_scene.instances.push_back(std::move(instance));

        if (const auto split = entry.find("split"); split && split->flag()) m_toSplit.insert(m_entry);
        m_scene.colliders.push_back(std::move(item));
    }

    /// It waits until all entries are read, so that a scene past its limit is refused before the parts take memory.
    void splitModels() {
        if (m_toSplit.empty()) return;
        std::vector<SceneCollider> whole = std::exchange(m_scene.colliders, {});
        for (std::size_t i = 0; i < whole.size(); ++i) {
            if (m_toSplit.contains(i)) {
                addPartColliders(m_scene, whole[i], whole[i].name + "/");
            } else {
                m_scene.colliders.push_back(std::move(whole[i]));
            }
        }
    }

    std::shared_ptr<const Model> modelOf(const JsonField& field, const std::filesystem::path& file) {
        if (extensionOf(file) == ".vox") field.refuse(R"(names a .vox file, which goes in the scene's "voxels")");
        const Progress onProgress = [this](float share) { reportEntry(share); };
        std::shared_ptr<const Model> model = readNamed(field, [&] { return m_named.model(file, onProgress); });
        if (model->parts.empty()) field.refuse("names a file with no meshes");
        return model;
    }

    void readCamera(const JsonValue& value) {
        const JsonFields fields(value, "the camera");
        fields.allowOnly({"position", "target", "fieldOfView", "collider"});
        Camera& camera = m_scene.camera.emplace();
        camera.position = readVector(fields.require("position"));
        const auto target = fields.find("target");
        camera.target = target ? readVector(*target) : camera.position + Vec3{0, 0, -1};
        if (camera.target == camera.position) fields.refuse(R"(needs a "target" that is away from its "position")");
        if (const auto field = fields.find("fieldOfView")) {
            camera.fieldOfViewDegrees = field->number();
            if (field->number() <= 0 || field->number() >= 180) field->refuse("must be between 0 and 180 degrees");
        }
        if (const auto field = fields.find("collider")) {
            camera.collider = readCameraCollider(*field, m_scene.colliders);
            Mat4& transform = m_scene.colliders[*camera.collider].transform;
            transform = Mat4::translation(camera.position) * transform;
        }
    }

    NamedFiles& m_named;
    const Progress& m_onProgress;
    Scene m_scene;
    PoseBudget m_poseBudget;
    std::set<std::size_t> m_toSplit;
    std::size_t m_entry = 0, m_entryCount = 0;
    float m_shareOfParsing = 0;
};

}  // namespace

Scene readScene(std::string bytes, const std::filesystem::path& file, NamedFiles& named, const Progress& onProgress) {
    return SceneReader(file, named, onProgress).read(std::move(bytes));
}

}  // namespace boxwood::io
