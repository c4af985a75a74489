// Highway includes this file once for each instruction set, and with it the kernels' headers, which therefore have no
// guards and are meant for this file alone.
#include "broadphase/kernels/kernels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <optional>

// The kernels keep a point in four lanes, so the scalar path must be Highway's emulation of them in plain C++. That is
// off by default with some versions of GCC, which miscompile an operation that is not used here.
#define HWY_BROKEN_EMU128 0
// Keep the scalar path whatever the game's -march.
#ifndef HWY_COMPILE_ONLY_STATIC
#define HWY_COMPILE_ALL_ATTAINABLE
#endif
// Each version of Highway adds instruction sets, so name those that are wanted. The kernels need vectors of a fixed
// size, and none is wider than AVX2's. The bit after HWY_NEON is NEON without AES, which 1.0.3 does not name.
#define HWY_DISABLED_TARGETS (~(HWY_EMU128 | HWY_SSE4 | HWY_AVX2 | HWY_NEON | HWY_NEON << 1 | HWY_WASM))

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "broadphase/kernels/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

#include "broadphase/kernels/lanes.hpp"
#include "broadphase/kernels/layer_rows.hpp"
#include "broadphase/kernels/waves.hpp"

#include "broadphase/kernels/array_kernels.hpp"
#include "broadphase/kernels/box_kernels.hpp"
#include "broadphase/kernels/candidate_kernels.hpp"
#include "broadphase/kernels/grid_kernels.hpp"
#include "broadphase/kernels/node_kernels.hpp"
#include "broadphase/kernels/tile_kernels.hpp"
#include "broadphase/kernels/walk_kernels.hpp"

#include "broadphase/kernels/tree_match_kernel.hpp"

namespace boxwood::detail::HWY_NAMESPACE {

const Kernels* kernels() {
    static const Kernels table = {
        .name = HWY_TARGET == HWY_EMU128 ? "scalar" : hwy::TargetName(HWY_TARGET),
        .boundVertices = boundVertices,
        .areValid = areValid,
        .cull = cull,
        .move = move,
        .survey = survey,
        .pad = pad,
        .retest = retest,
        .admit = admit,
        .enterInTiles = enterInTiles,
        .scanTile = scanTile,
        .matchTile = matchTile,
        .matchTree = matchTree,
        .summarize = summarize,
        .chooseLane = chooseLane,
        .walkBox = walkBox,
        .walkSphere = walkSphere,
        .walkFrustum = walkFrustum,
        .walkSweep = walkSweep,
        .walkNear = walkNear,
    };
    return &table;
}

}  // namespace boxwood::detail::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace boxwood::detail {

HWY_EXPORT(kernels);

const Kernels& bestKernels() {
    return *HWY_DYNAMIC_DISPATCH(kernels)();
}

}  // namespace boxwood::detail
#endif
