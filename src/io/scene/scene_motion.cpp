#include <boxwood/io/scene_motion.hpp>

#include <algorithm>
#include <cmath>

namespace boxwood::io {

Vec3 Path::offsetAt(double seconds) const {
    const std::size_t legs = stops.size() - 1;
    const auto timeBetween = [&](Vec3 a, Vec3 b) {
        return std::hypot(double(b.x - a.x), double(b.y - a.y), double(b.z - a.z)) / double(speed);
    };
    double period = 0;
    for (std::size_t i = 0; i < legs; ++i) period += 2 * (double(wait) + timeBetween(stops[i], stops[i + 1]));
    if (period == 0) return {};

    double left = std::fmod(seconds, period);
    const auto stopAt = [&](std::size_t i) { return stops[std::min(i, 2 * legs - i)]; };
    for (std::size_t i = 0; i < 2 * legs; ++i) {
        const Vec3 from = stopAt(i), to = stopAt(i + 1);
        const double travel = timeBetween(from, to);
        left -= double(wait);
        if (left <= 0) return from;
        if (left < travel) return from + (to - from) * float(left / travel);
        left -= travel;
    }
    return {};
}

}  // namespace boxwood::io
