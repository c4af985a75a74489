// Values that several parts of a scene file take. Whatever does not fit throws a `Fault`.
#pragma once

#include "io/json_fields.hpp"

#include <cstdint>
#include <filesystem>

namespace boxwood::io {

std::uint32_t readLayers(const JsonField& field);

/// A path that is relative to the scene file.
std::filesystem::path readPath(const JsonField& field, const std::filesystem::path& sceneFile);

/// Within `kMaxCoordinate`.
Vec3 readVector(const JsonField& field);

/// Leaves `number` as it is if the key is absent.
void readNumber(const JsonFields& fields, std::string_view key, float least, float most, float& number);

}  // namespace boxwood::io
