#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace boxwood::detail {

/// Calls `take` with at most `count` of the values, spread over all of them. Golden-ratio steps are used, since even
/// ones would fall in with the rows of a lattice or with every tenth box.
template <class T, class Take>
void sample(std::span<const T> values, std::size_t count, Take take) {
    if (values.size() <= count) {
        for (const T& value : values) take(value);
        return;
    }
    for (std::uint32_t i = 1; i <= count; ++i)
        take(values[std::size_t(std::uint64_t(i * 0x9E3779B9U) * values.size() >> 32)]);
}

}  // namespace boxwood::detail
