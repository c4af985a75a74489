// Typed values out of JSON objects. Whatever does not fit throws a `Fault` that gives the line and the key.
#pragma once

#include <boxwood/geometry/vec.hpp>

#include "io/support/json_value.hpp"

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace boxwood::io {

/// A value, with the key that messages call it by.
struct JsonField {
    std::string_view key;
    const JsonValue* value = nullptr;

    /// Null if it holds something else.
    template <class Content>
    const Content* as() const {
        return std::get_if<Content>(&value->content);
    }

    bool flag() const;
    float number() const;
    const std::string& text() const;
    const JsonList& list() const;
    Vec3 vec3() const;
    /// Text, or the digits of a number.
    std::string nameOrNumber() const;

    /// Throws the key followed by `complaint`, such as "must not be negative".
    [[noreturn]] void refuse(std::string_view complaint) const;
};

/// An object whose keys may be in any letter case.
class JsonFields {
public:
    /// `what` names the object in messages, such as "a collider". Refuses any value but an object.
    JsonFields(const JsonValue& value, std::string_view what);

    /// Refuses a repeated key, and any key but these, naming the likely one.
    void allowOnly(std::initializer_list<std::string_view> keys) const;

    std::optional<JsonField> find(std::string_view key) const;
    JsonField require(std::string_view key) const;

    /// Throws the object's name followed by `complaint`.
    [[noreturn]] void refuse(std::string_view complaint) const;

private:
    const JsonObject* m_members;
    std::string_view m_what;
    std::size_t m_line;
};

}  // namespace boxwood::io
