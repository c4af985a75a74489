// What a model that is opened directly shares with one that a scene file names.
#pragma once

#include <boxwood/io/scene.hpp>

#include <string>
#include <string_view>

namespace boxwood::io {

/// Adds a copy of `pattern` for each part of its instance, named `prefix` and then the part's node.
void addPartColliders(Scene& scene, const SceneCollider& pattern, std::string_view prefix);

/// The clip that `Model::findClip` finds. If there is none or it is faulty, throws a `Fault` for this line.
std::size_t requireClip(const Model& model, std::string_view nameOrNumber, std::size_t line = 0);

}  // namespace boxwood::io
