#include "io/scene/scene_values.hpp"

#include <boxwood/io/layers.hpp>
#include <boxwood/io/limits.hpp>
#include <boxwood/io/text.hpp>
#include <boxwood/world/world.hpp>

#include "io/support/fault.hpp"

#include <algorithm>

namespace boxwood::io {
namespace {

std::uint32_t readLayer(const JsonField& field) {
    const std::string name = field.nameOrNumber();
    const std::optional<std::uint32_t> mask = layerMaskOf(name);
    if (!mask) field.refuse("has the unknown layer " + inQuotes(name) + "; a layer is " + std::string(kLayerChoices));
    return *mask;
}

}  // namespace

std::uint32_t readLayers(const JsonField& field) {
    if (field.as<float>()) field.refuse("takes no mask; list the layers in [ ], by name or by number from 0 to 31");
    if (field.as<std::string>()) return readLayer(field);
    std::uint32_t mask = 0;
    for (const JsonValue& item : field.list()) mask |= readLayer({field.key, &item});
    return mask;
}

const std::string& readName(const JsonField& field) {
    if (field.text().size() > kMaxNameBytes) field.refuse("has " + moreThan(kMaxNameBytes, "bytes"));
    return field.text();
}

std::filesystem::path readFilePath(const JsonField& field, const std::filesystem::path& sceneFile) {
    std::string text = field.text();
    if (text.empty()) field.refuse("is empty");
    constexpr std::size_t kLongestPath = 4096;
    if (text.size() > kLongestPath) field.refuse("has " + moreThan(kLongestPath, "bytes"));
    if (std::any_of(text.begin(), text.end(), [](unsigned char c) { return c < ' '; }))
        field.refuse(R"(has a control character; write a backslash as \\, or use /)");
    std::replace(text.begin(), text.end(), '\\', '/');
    return sceneFile.parent_path() / pathFromText(text);
}

Vec3 readVector(const JsonField& field) {
    const Vec3 vector = field.vec3();
    if (!isWithin(vector, kMaxCoordinate))
        field.refuse("takes numbers up to " + numberText(kMaxCoordinate) + " in size");
    return vector;
}

void readNumber(const JsonFields& fields, std::string_view key, float least, float most, float& number) {
    const std::optional<JsonField> field = fields.find(key);
    if (!field) return;
    number = field->number();
    if (number < least || number > most) field->refuse("must be from " + numberText(least) + " to " + numberText(most));
}

}  // namespace boxwood::io
