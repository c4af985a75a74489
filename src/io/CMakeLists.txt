find_package(assimp 5.2 CONFIG QUIET)
find_package(nlohmann_json 3.10 CONFIG QUIET)
if(NOT TARGET assimp::assimp OR NOT TARGET nlohmann_json::nlohmann_json)
    message(FATAL_ERROR "boxwood::io needs Assimp 5.2 and nlohmann-json 3.10, or later. Install them (Debian and Ubuntu: "
                        "libassimp-dev, nlohmann-json3-dev; Homebrew and vcpkg: assimp, nlohmann-json), or set "
                        "BOXWOOD_BUILD_IO and BOXWOOD_BUILD_APP to OFF.")
endif()

boxwood_add_library(io
    assimp_clips.cpp
    assimp_files.cpp
    assimp_mesh.cpp
    assimp_nodes.cpp
    error.cpp
    gltf_file.cpp
    json_fields.cpp
    json_value.cpp
    layers.cpp
    model.cpp
    model_checks.cpp
    motion_keys.cpp
    pose.cpp
    scene.cpp
    scene_file.cpp
    scene_models.cpp
    scene_motion.cpp
    scene_terrain.cpp
    scene_values.cpp
    text.cpp
    text_file.cpp
    vox.cpp
    vox_chunks.cpp
    voxel_keys.cpp)
target_link_libraries(boxwood_io PUBLIC boxwood::boxwood PRIVATE assimp::assimp nlohmann_json::nlohmann_json)
# The headers of Assimp and nlohmann-json cost more to compile than these sources.
set_target_properties(boxwood_io PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
