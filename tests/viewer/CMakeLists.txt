# The subcommands that draw, and the demo.
if(NOT TARGET boxwood_drawing)
    return()
endif()

set(sources camera_test.cpp demo_test.cpp render_command_test.cpp ../render/driver_leaks.cpp)
get_target_property(has_view boxwood_command BOXWOOD_HAS_VIEW)
if(has_view)
    list(APPEND sources viewer_test.cpp walk_test.cpp)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        list(APPEND sources window_test.cpp)
    endif()
endif()

find_package(nlohmann_json CONFIG REQUIRED)
boxwood_add_tests(viewer SOURCES ${sources} LIBRARIES boxwood_command nlohmann_json::nlohmann_json PkgConfig::stb)
target_compile_definitions(viewer_tests PRIVATE
    BOXWOOD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BOXWOOD_COMMAND="$<TARGET_FILE:boxwood_app>")
add_dependencies(viewer_tests boxwood_app)
