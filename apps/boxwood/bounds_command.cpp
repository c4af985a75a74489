#include "collider_output.hpp"
#include "scene_input.hpp"
#include "subcommands.hpp"
#include "table.hpp"

#include <memory>

namespace boxwood::app {
namespace {

constexpr const char* kBoundsExamples = R"(Examples:
  boxwood bounds robot.glb
  boxwood bounds robot.glb --tight --json
  boxwood bounds robot.glb --animation walk --time 0.5)";

struct BoundsArguments {
    SceneInput input;
    bool json = false;
};

void printBounds(std::ostream& out, const io::Scene& scene) {
    if (scene.colliders.empty()) {
        out << "No colliders.\n";
        return;
    }
    const std::vector<Column> columns{
        {"#"}, {"name", Align::Left}, {"min x"}, {"min y"}, {"min z"}, {"max x"}, {"max y"}, {"max z"}};
    printTable(out, columns, scene.colliders.size(), [&](std::size_t i) {
        const io::SceneCollider& item = scene.colliders[i];
        Row row{std::to_string(i), nameText(scene, i)};
        for (const Vec3 corner : {item.collider.worldAABB.minimum, item.collider.worldAABB.maximum})
            for (int axis = 0; axis < 3; ++axis) row.push_back(shortNumber(corner[axis]));
        return row;
    });
    const AABB all = scene.bounds();
    out << '\n'
        << countOf(scene.colliders.size(), "collider") << ", from " << pointText(all.minimum) << " to "
        << pointText(all.maximum) << ".\n";
}

void writeBoundsJson(std::ostream& out, const io::Scene& scene) {
    out << "{\n  " << boxJson(scene.bounds()) << ",\n";
    writeCollidersJson(out, scene);
    out << "\n}\n";
}

}  // namespace

void addBoundsCommand(CLI::App& app, const Console& console) {
    const auto arguments = std::make_shared<BoundsArguments>();
    CLI::App& command = *app.add_subcommand("bounds", "List each collider's box, and the box round them all");
    arguments->input.addTo(command);
    command.add_flag("--json", arguments->json, kJsonHelp);
    command.footer(kBoundsExamples);
    command.callback([arguments, console] {
        const io::Scene scene = arguments->input.load(console);
        (arguments->json ? writeBoundsJson : printBounds)(console.out, scene);
    });
}

}  // namespace boxwood::app
