#include "viewer/panels.hpp"

#include <boxwood/io/text.hpp>

#include <imgui.h>

namespace boxwood::app {
namespace {

/// An entry of a list, whose text may be anything: ImGui would take a "##" in a label as its own.
bool listEntry(int index, const std::string& text, bool isChosen = false) {
    ImGui::PushID(index);
    const bool clicked = ImGui::Selectable("", isChosen);
    ImGui::SameLine();
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopID();
    return clicked;
}

void showBox(const AABB& box) {
    const auto row = [](const char* name, Vec3 v) {
        ImGui::Text("%-7s %9.6g %9.6g %9.6g", name, double(v.x), double(v.y), double(v.z));
    };
    row("minimum", box.minimum);
    row("maximum", box.maximum);
    row("size", box.size());
}

void editCollider(Viewer& viewer, BoxCollider collider) {
    const ColliderId id = viewer.selected;
    if (const std::optional<Body> state = bodyOf(viewer.world(), id)) {
        ImGui::Text("A body of mass %g, %s", double(state->mass), state->isAsleep ? "asleep" : "awake");
    } else if (ImGui::Checkbox("Static", &collider.isStatic)) {
        viewer.edit().world().setStatic(id, collider.isStatic);
    }
    ImGui::SameLine();
    if (ImGui::Checkbox("Trigger", &collider.isTrigger)) viewer.edit().world().setTrigger(id, collider.isTrigger);

    if (ImGui::CollapsingHeader("Is on", ImGuiTreeNodeFlags_DefaultOpen) && editLayers(collider.layerMask))
        viewer.edit().world().setLayers(id, collider.layerMask, collider.collidesWith);
    ImGui::PushID("meets");
    std::uint32_t meets = collider.collidesWith.value_or(collider.layerMask);
    if (ImGui::CollapsingHeader("Meets") && editLayers(meets))
        viewer.edit().world().setLayers(id, collider.layerMask, meets);
    ImGui::PopID();
}

void chooseClip(Viewer& viewer, const BoxCollider& collider) {
    const io::Scene& scene = viewer.simulation().scene();
    if (collider.userData >= scene.colliders.size()) return;
    const std::optional<std::size_t> index = scene.colliders[collider.userData].instance;
    if (!index || scene.instances[*index].model->clips.empty()) return;
    if (!ImGui::CollapsingHeader("Clips", ImGuiTreeNodeFlags_DefaultOpen)) return;

    const io::ModelInstance& instance = scene.instances[*index];
    ImGui::PushID("clips");
    if (listEntry(-1, "at rest", !instance.clip)) viewer.edit().play(*index, {});
    for (std::size_t i = 0; i < instance.model->clips.size(); ++i) {
        const io::Clip& clip = instance.model->clips[i];
        if (!listEntry(int(i), std::to_string(i) + " " + io::printable(clip.name), instance.clip == i)) continue;
        if (clip.fault.empty()) {
            viewer.edit().play(*index, i);
        } else {
            viewer.report("that clip cannot be played: " + clip.fault);
        }
    }
    ImGui::PopID();
}

void showPartners(Viewer& viewer) {
    const ColliderId id = viewer.selected;
    const std::span<const Pair> pairs = viewer.world().pairsOf(id);
    const std::string heading = "Touches " + std::to_string(pairs.size()) + "###touches";
    if (!ImGui::CollapsingHeader(heading.c_str(), ImGuiTreeNodeFlags_DefaultOpen)) return;
    ImGuiListClipper visible;
    visible.Begin(int(pairs.size()));
    while (visible.Step()) {
        for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
            const ColliderId other = pairs[std::size_t(i)].other(id);
            if (listEntry(i, viewer.simulation().nameOf(other))) viewer.selected = other;
        }
    }
}

}  // namespace

void showInspector(Viewer& viewer) {
    const std::optional<BoxCollider> collider = viewer.world().collider(viewer.selected);
    if (!collider) return;
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({size.x - 10, 10}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {500, size.y * 0.8f});
    bool isOpen = true;
    if (ImGui::Begin("Collider", &isOpen, ImGuiWindowFlags_AlwaysAutoResize)) {
        ImGui::TextUnformatted(viewer.simulation().nameOf(viewer.selected).c_str());
        showBox(collider->worldAABB);
        editCollider(viewer, *collider);
        chooseClip(viewer, *collider);
        showPartners(viewer);
    }
    ImGui::End();
    if (!isOpen) viewer.selected = {};
}

}  // namespace boxwood::app
