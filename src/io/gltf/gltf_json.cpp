#include "io/gltf/gltf_json.hpp"

#include <boxwood/io/text.hpp>

#include "io/support/fault.hpp"
#include "io/support/json_value.hpp"

#include <cstdint>

namespace boxwood::io {
namespace {

const Json& memberLike(const Json& empty, const Json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end()) return empty;
    if (found->type() != empty.type()) refuseGltf(inQuotes(key) + " must be of the type " + empty.type_name());
    return *found;
}

}  // namespace

Json parseGltfJson(std::string_view text) {
    requireModestJson(text);
    Json gltf = Json::parse(text, nullptr, /*allow_exceptions=*/false);
    if (!gltf.is_discarded()) return gltf;

    const auto utf8 = Json::parse(jsonString(text)).get<std::string>();
    gltf = Json::parse(utf8, nullptr, /*allow_exceptions=*/false);
    if (!gltf.is_discarded()) return gltf;
    // The reader of scene files can tell the line.
    parseJson(utf8);
    refuseGltf("it has a comment or a trailing comma");
}

void refuseGltf(const std::string& complaint) {
    throw Fault("this is not valid glTF: " + complaint);
}

const Json& listIn(const Json& object, const char* key) {
    static const Json empty = Json::array();
    return memberLike(empty, object, key);
}

const Json& objectIn(const Json& object, const char* key) {
    static const Json empty = Json::object();
    return memberLike(empty, object, key);
}

std::string textIn(const Json& object, const char* key) {
    const Json empty = "";
    return memberLike(empty, object, key).get<std::string>();
}

std::size_t wholeOf(const Json& value, std::string_view key) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > UINT32_MAX)
        refuseGltf(inQuotes(key) + " must be a whole number");
    return value.get<std::size_t>();
}

std::size_t wholeIn(const Json& object, const char* key, std::optional<std::size_t> ifAbsent) {
    if (object.contains(key)) return wholeOf(object[key], key);
    if (!ifAbsent) refuseGltf(inQuotes(key) + " is missing");
    return *ifAbsent;
}

std::string nameByIndex(const char* list, std::size_t index) {
    return std::string(list) + "[" + std::to_string(index) + "]";
}

const Json& itemIn(const Json& object, const char* list, std::size_t index) {
    const Json& items = listIn(object, list);
    if (index >= items.size() || !items[index].is_object()) refuseGltf(nameByIndex(list, index) + " is missing");
    return items[index];
}

}  // namespace boxwood::io
