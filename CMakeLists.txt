cmake_minimum_required(VERSION 3.21)

file(STRINGS include/boxwood/version.hpp version_line REGEX "kVersion")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(boxwood VERSION ${version} LANGUAGES CXX DESCRIPTION "Exact, fast collision between axis-aligned boxes")

include(GNUInstallDirs)
include(cmake/options.cmake)
include(cmake/targets.cmake)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(BOXWOOD_BUILD_TESTS)
    enable_testing()
endif()

add_subdirectory(src)
boxwood_add_part(BOXWOOD_BUILD_IO src/io)
boxwood_add_part(BOXWOOD_BUILD_RENDER src/render)
boxwood_add_part(BOXWOOD_BUILD_APP apps/boxwood)
boxwood_add_part(BOXWOOD_BUILD_EXAMPLES examples)
boxwood_add_part(BOXWOOD_BUILD_BENCH bench)
boxwood_add_part(BOXWOOD_BUILD_TESTS tests)

if(BOXWOOD_INSTALL)
    include(cmake/install.cmake)
endif()
