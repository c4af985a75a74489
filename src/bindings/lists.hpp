// Handing lists to the game.
#pragma once

#include "bindings/call.hpp"
#include "bindings/twins.hpp"

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

namespace boxwood::bindings {

/// Working space that the thread keeps from one call to the next, so that a warm call allocates nothing. It is taken
/// out while in use, since the game's callbacks may make another call on the same thread.
template <class T>
class Scratch {
public:
    Scratch() : m_value(std::move(spare())) {}
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { spare() = std::move(m_value); }

    T& operator*() { return m_value; }
    T* operator->() { return &m_value; }

private:
    static T& spare() {
        thread_local T value;
        return value;
    }

    T m_value;
};

/// Writes as much of a list as fits, and returns its whole length.
template <class List, class C>
std::size_t copyOut(const List& list, C* out, std::size_t capacity) {
    using T = typename List::value_type;
    if constexpr (!std::is_same_v<T, C>) static_assert(std::is_same_v<typename Twin<C>::type, T>);
    if (out && !list.empty()) std::memcpy(out, list.data(), std::min(list.size(), capacity) * sizeof(C));
    return list.size();
}

/// The same for the list that `fill` puts in an empty vector. `name` is that of `out`.
template <class T, class C, class Fill>
std::size_t listOut(const char* name, C* out, std::size_t capacity, Fill fill) {
    if (!given(name, out, capacity)) return 0;
    Scratch<std::vector<T>> list;
    list->clear();
    fill(*list);
    return copyOut(*list, out, capacity);
}

/// Shows the game a list of the library's own.
template <class T>
const typename Twin<T>::type* lend(std::span<const T> list, std::size_t* count) {
    if (!given("count", count)) return nullptr;
    *count = list.size();
    return twins(list.data());
}

}  // namespace boxwood::bindings
