// The scene format: what its keys mean. docs/scene-files.md describes it, and schema/scene.schema.json follows it.
#pragma once

#include <boxwood/io/scene.hpp>

#include "io/scene/named_files.hpp"

#include <string>

namespace boxwood::io {

/// The scene in the bytes of `file`, with its models loaded and not yet posed. Throws a `Fault`.
Scene readScene(std::string bytes, const std::filesystem::path& file, NamedFiles& named, const Progress& onProgress);

}  // namespace boxwood::io
