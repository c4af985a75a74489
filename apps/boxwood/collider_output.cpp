#include "collider_output.hpp"

#include "table.hpp"

#include <boxwood/io/text.hpp>

namespace boxwood::app {

std::string nameText(const io::Scene& scene, std::size_t collider) {
    const io::SceneCollider& item = scene.colliders[collider];
    if (!item.instance || !item.part) return io::printable(item.name);
    const io::Model& model = *scene.instances[*item.instance].model;
    const io::Part& part = model.parts[*item.part];
    const std::string& mesh = model.meshes[part.mesh].name;
    const bool meshSaysMore =
        model.nodes[part.node].name.starts_with("nodes[") && !mesh.empty() && !mesh.starts_with("meshes[");
    return io::printable(meshSaysMore ? item.name + " (" + mesh + ")" : item.name);
}

std::string pointText(Vec3 point) {
    return "(" + shortNumber(point.x) + ", " + shortNumber(point.y) + ", " + shortNumber(point.z) + ")";
}

std::string pointJson(Vec3 point) {
    return "[" + io::numberText(point.x) + ", " + io::numberText(point.y) + ", " + io::numberText(point.z) + "]";
}

std::string boxJson(const AABB& box) {
    if (box.isEmpty()) return R"("minimum": null, "maximum": null)";
    return R"("minimum": )" + pointJson(box.minimum) + R"(, "maximum": )" + pointJson(box.maximum);
}

void writeJsonList(std::ostream& out, std::string_view key, std::size_t count,
                   const std::function<std::string(std::size_t)>& membersAt) {
    out << "  \"" << key << "\": [";
    for (std::size_t i = 0; i < count; ++i) out << (i ? ",\n    {" : "\n    {") << membersAt(i) << '}';
    out << (count ? "\n  ]" : "]");
}

void writeCollidersJson(std::ostream& out, const io::Scene& scene) {
    writeJsonList(out, "colliders", scene.colliders.size(), [&](std::size_t i) {
        const io::SceneCollider& item = scene.colliders[i];
        return R"("name": )" + io::jsonString(item.name) + ", " + boxJson(item.collider.worldAABB);
    });
}

}  // namespace boxwood::app
