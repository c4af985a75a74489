// Values that several parts of a scene file take. Whatever does not fit throws a `Fault`.
#pragma once

#include "io/support/fault.hpp"
#include "io/support/json_fields.hpp"

#include <cstdint>
#include <filesystem>

namespace boxwood::io {

std::uint32_t readLayers(const JsonField& field);

/// Of up to `kMaxNameBytes`.
const std::string& readName(const JsonField& field);

/// A path that is relative to the scene file.
std::filesystem::path readFilePath(const JsonField& field, const std::filesystem::path& sceneFile);

/// Gives what `read` does. An error in the file that `field` names gets the scene's line too.
template <class Read>
auto readNamed(const JsonField& field, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Fault(error.what(), field.value->line);
    }
}

/// Within `kMaxCoordinate`.
Vec3 readVector(const JsonField& field);

/// Leaves `number` as it is if the key is absent.
void readNumber(const JsonFields& fields, std::string_view key, float least, float most, float& number);

}  // namespace boxwood::io
