// The names of layers in scene files and on the command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace boxwood::io {

/// What `layerMaskOf` takes, in words for a message.
inline constexpr std::string_view kLayerChoices = "default, player, terrain, trigger, all, or a number from 0 to 31";

/// The mask for one of `kLayerChoices`, in any letter case. The number n stands for the bit `1 << n`.
std::optional<std::uint32_t> layerMaskOf(std::string_view name);

}  // namespace boxwood::io
