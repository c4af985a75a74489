// The scene format: what its keys mean. docs/scene-files.md describes it.
#pragma once

#include <boxwood/io/scene.hpp>

namespace boxwood::io {

/// The scene with its models loaded and not yet posed. Throws a `Fault`.
Scene readSceneFile(const std::filesystem::path& file, const Progress& onProgress);

}  // namespace boxwood::io
