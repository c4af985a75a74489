#pragma once

#include <boxwood/boxwood.hpp>

#include <cstring>
#include <optional>
#include <span>
#include <vector>

namespace boxwood::test {

/// A hash of the bits of many results in order, to show that two runs gave the same bytes.
class Digest {
public:
    std::uint64_t value() const { return m_value; }

    void add(std::uint64_t bits) {
        m_value = (m_value ^ bits) * 0x9E3779B97F4A7C15U;
        m_value ^= m_value >> 29;
    }

    void add(float number) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        add(std::uint64_t{bits});
    }

    void add(double number) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        add(bits);
    }

    void add(ColliderId id) { add(id.value); }
    void add(const Pair& pair) { addEach(pair.a, pair.b); }
    void add(Vec3 v) { addEach(v.x, v.y, v.z); }
    void add(const Neighbor& neighbor) { addEach(neighbor.collider, neighbor.distance); }
    void add(const Hit& hit) {
        addEach(hit.collider, hit.fraction, hit.point, hit.normal, std::uint64_t(hit.startedInside));
    }
    void add(const std::optional<Hit>& hit) { add(hit.value_or(Hit{})); }

    template <class List>
    void addList(const List& list) {
        add(std::uint64_t{list.size()});
        for (const auto& each : list) add(each);
    }

    template <class... Values>
    void addEach(const Values&... values) {
        (add(values), ...);
    }

private:
    std::uint64_t m_value = 1;
};

}  // namespace boxwood::test
