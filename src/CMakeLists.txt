# Keep the sources of the core in the order of its layers.
boxwood_add_library(boxwood
    geometry/aabb.cpp
    geometry/cast.cpp
    geometry/frustum.cpp
    geometry/mat4.cpp
    geometry/pose_bounds.cpp
    geometry/screen_size.cpp
    broadphase/broad_phase.cpp
    broadphase/broad_phase_floods.cpp
    broadphase/bulk_geometry.cpp
    broadphase/kernels/kernels.cpp
    broadphase/pairs/candidate_search.cpp
    broadphase/pairs/grid.cpp
    broadphase/pairs/padding.cpp
    broadphase/pairs/pair_cache.cpp
    broadphase/pairs/pair_finder.cpp
    broadphase/pairs/resting_pairs.cpp
    broadphase/pairs/sort_pairs.cpp
    broadphase/support/buffer.cpp
    broadphase/support/workers.cpp
    broadphase/tree/awake_tree.cpp
    broadphase/tree/box_tree.cpp
    broadphase/tree/box_tree_build.cpp
    world/collider_table.cpp
    world/faults.cpp
    world/move_log.cpp
    world/pair_lists.cpp
    world/saved_colliders.cpp
    world/snapshot_stream.cpp
    world/sort_ids.cpp
    world/terrain_list.cpp
    world/world.cpp
    world/world_casts.cpp
    world/world_edits.cpp
    world/world_regions.cpp
    world/xxhash64.cpp
    motion/bodies.cpp
    motion/body_step.cpp
    motion/chunk.cpp
    motion/chunk_grid.cpp
    motion/impulses.cpp
    motion/motion_state.cpp
    motion/move_plan.cpp
    motion/mover.cpp
    motion/obstacle.cpp
    motion/platforms.cpp
    motion/probes.cpp
    motion/resolve.cpp
    motion/saved_blocks.cpp
    motion/saved_motion.cpp
    motion/saved_terrains.cpp
    motion/shift_origin.cpp
    motion/shoving.cpp
    motion/sleep.cpp
    motion/slider.cpp
    motion/snapshot.cpp
    motion/surroundings.cpp
    motion/voxel_terrain.cpp
    motion/voxel_walk.cpp)
# Highway has this file include itself.
set_source_files_properties(broadphase/kernels/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(${PROJECT_SOURCE_DIR}/cmake/highway.cmake)
boxwood_use_highway(boxwood)
# Under Emscripten, threads are the game's choice: they need -pthread on every unit, and an isolated page.
if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(boxwood PRIVATE Threads::Threads)
endif()

# GCC's bug 54412: on Windows it spills AVX2's vectors as if the stack were aligned for them.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(boxwood PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

if(NOT MSVC)
    target_compile_options(boxwood PRIVATE -fno-exceptions -fno-rtti)
endif()
