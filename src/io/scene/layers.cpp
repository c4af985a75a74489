#include <boxwood/io/layers.hpp>

#include <boxwood/geometry/box_collider.hpp>

#include "io/support/lower_case.hpp"
#include "io/support/whole_number.hpp"

namespace boxwood::io {

std::optional<std::uint32_t> layerMaskOf(std::string_view name) {
    const std::string lower = lowerCase(name);
    if (lower == "default") return kLayerDefault;
    if (lower == "player") return kLayerPlayer;
    if (lower == "terrain") return kLayerTerrain;
    if (lower == "trigger") return kLayerTrigger;
    if (lower == "all") return kAllLayers;
    if (const auto bit = wholeNumberBelow(32, name)) return std::uint32_t{1} << *bit;
    return std::nullopt;
}

}  // namespace boxwood::io
