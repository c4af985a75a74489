#include "io/scene_file.hpp"

#include <boxwood/io/text.hpp>

#include "io/fault.hpp"
#include "io/json_fields.hpp"
#include "io/motion_keys.hpp"
#include "io/scene_models.hpp"
#include "io/scene_values.hpp"
#include "io/text_file.hpp"
#include "io/voxel_keys.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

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

std::size_t readCameraBody(const JsonField& field, const std::vector<SceneCollider>& colliders) {
    const auto isNamed = [&](const SceneCollider& collider) { return collider.name == field.text(); };
    const auto body = std::find_if(colliders.begin(), colliders.end(), isNamed);
    const std::string names = "names " + inQuotes(field.text());
    if (body == colliders.end()) field.refuse(names + ", but no collider has that name");
    if (std::any_of(body + 1, colliders.end(), isNamed)) field.refuse(names + ", but several colliders have that name");
    if (body->instance) field.refuse(names + ", which is a model; the camera's body must be a box");
    if (body->moves()) field.refuse(names + ", which moves by itself; the body goes with the camera");
    if (body->transform[3].xyz() != Vec3{})
        field.refuse(names + R"(, which has a "position"; the body takes the camera's)");
    return std::size_t(body - colliders.begin());
}

class SceneReader {
public:
    SceneReader(const std::filesystem::path& file, const Progress& onProgress) : m_onProgress(onProgress) {
        m_scene.files = {file};
    }

    Scene read() && {
        const JsonValue root = parse(readText(m_scene.files.front()));
        const JsonFields top(root, "a scene");
        // First, since a later version may have keys that this one does not know.
        if (const auto version = top.find("version"); version && version->number() != kSceneVersion)
            version->refuse("is " + numberText(version->number()) + ", but this Boxwood reads version " +
                            numberText(kSceneVersion));
        top.allowOnly({"version", "colliders", "voxels", "gravity", "camera", "$schema"});
        if (const auto gravity = top.find("gravity")) m_scene.gravity = readVector(*gravity);
        const auto voxels = top.find("voxels");
        if (voxels) readTerrains(*voxels, m_scene);

        const JsonList none;
        const JsonList& entries = voxels && !top.find("colliders") ? none : top.require("colliders").list();
        m_entryCount = entries.size();
        m_scene.colliders.reserve(entries.size());
        for (; m_entry < m_entryCount; ++m_entry) {
            reportEntry(0);
            readCollider(entries[m_entry]);
        }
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
        if (const auto field = entry.find("name")) item.name = field->text();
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
        ModelInstance instance;
        instance.model = modelOf(entry.require("model"));
        instance.transform = item.transform;
        if (const auto field = entry.find("animation"))
            instance.clip = requireClip(*instance.model, field->nameOrNumber(), field->value->line);
        if (!entry.find("name")) item.name = pathText(instance.model->files.front().stem());
        item.instance = m_scene.instances.size();
        m_scene.instances.push_back(std::move(instance));

        if (const auto split = entry.find("split"); split && split->flag()) {
            addPartColliders(m_scene, item, item.name + "/");
        } else {
            m_scene.colliders.push_back(std::move(item));
        }
    }

    std::shared_ptr<const Model> modelOf(const JsonField& field) {
        const std::filesystem::path file = readPath(field, m_scene.files.front());
        if (extensionOf(file) == ".vox") field.refuse(R"(names a .vox file, which goes in the scene's "voxels")");

        std::shared_ptr<const Model>& model = m_models[file];
        if (model) return model;
        try {
            model = std::make_shared<const Model>(loadModel(file, [this](float share) { reportEntry(share); }));
        } catch (const Error& error) {
            throw Fault(error.what(), field.value->line);
        }
        if (model->parts.empty()) field.refuse("names a file with no meshes");
        m_scene.files.insert(m_scene.files.end(), model->files.begin(), model->files.end());
        return model;
    }

    void readCamera(const JsonValue& value) {
        const JsonFields fields(value, "the camera");
        fields.allowOnly({"position", "target", "fieldOfView", "body"});
        Camera& camera = m_scene.camera.emplace();
        camera.position = fields.require("position").vec3();
        const auto target = fields.find("target");
        camera.target = target ? target->vec3() : camera.position + Vec3{0, 0, -1};
        if (camera.target == camera.position) fields.refuse(R"(needs a "target" that is away from its "position")");
        if (const auto field = fields.find("fieldOfView")) {
            camera.fieldOfViewDegrees = field->number();
            if (field->number() <= 0 || field->number() >= 180) field->refuse("must be between 0 and 180 degrees");
        }
        if (const auto field = fields.find("body")) {
            camera.body = readCameraBody(*field, m_scene.colliders);
            Mat4& transform = m_scene.colliders[*camera.body].transform;
            transform = Mat4::translation(camera.position) * transform;
        }
    }

    const Progress& m_onProgress;
    Scene m_scene;
    std::map<std::filesystem::path, std::shared_ptr<const Model>> m_models;
    std::size_t m_entry = 0, m_entryCount = 0;
    float m_shareOfParsing = 0;
};

}  // namespace

Scene readSceneFile(const std::filesystem::path& file, const Progress& onProgress) {
    return SceneReader(file, onProgress).read();
}

}  // namespace boxwood::io
