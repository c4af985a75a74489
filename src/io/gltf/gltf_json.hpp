// Looking things up in the JSON of a glTF file. What is missing or of the wrong kind throws a `Fault`.
#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace boxwood::io {

using Json = nlohmann::json;

/// Like Assimp, it lets bytes that are not UTF-8 pass.
Json parseGltfJson(std::string_view text);

[[noreturn]] void refuseGltf(const std::string& complaint);

/// An absent list, object or text is an empty one.
const Json& listIn(const Json& object, const char* key);
const Json& objectIn(const Json& object, const char* key);
std::string textIn(const Json& object, const char* key);

/// An index, a count or a size. `key` names it in the message.
std::size_t wholeOf(const Json& value, std::string_view key);
std::size_t wholeIn(const Json& object, const char* key, std::optional<std::size_t> ifAbsent = {});

/// Such as "nodes[3]", which is also what Assimp calls one that has no name.
std::string nameByIndex(const char* list, std::size_t index);

/// One object of a list such as "nodes".
const Json& itemIn(const Json& object, const char* list, std::size_t index);

}  // namespace boxwood::io
