// The pieces that the subcommands' results share. JSON is written as it goes, since millions of pairs would not fit
// in a tree; `boxwood::io` spells its strings and numbers.
#pragma once

#include <boxwood/io/scene.hpp>

#include <cstddef>
#include <functional>
#include <ostream>
#include <string>
#include <string_view>

namespace boxwood::app {

inline constexpr const char* kJsonHelp = "Print JSON, with numbers that read back exactly";

/// A collider's name for a table. Where Assimp made it up for a node that has none, the mesh's name follows, as in
/// "nodes[80] (body)".
std::string nameText(const io::Scene& scene, std::size_t collider);

/// Such as "(1, 0.5, -2)".
std::string pointText(Vec3 point);

/// Such as "[1, 0.5, -2]".
std::string pointJson(Vec3 point);

/// The members "minimum" and "maximum", which are null for an empty box.
std::string boxJson(const AABB& box);

/// A member of the top object that is a list of objects, one to a line. `membersAt` gives what is between the braces.
void writeJsonList(std::ostream& out, std::string_view key, std::size_t count,
                   const std::function<std::string(std::size_t)>& membersAt);

/// The member "colliders".
void writeCollidersJson(std::ostream& out, const io::Scene& scene);

}  // namespace boxwood::app
