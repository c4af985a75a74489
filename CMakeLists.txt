cmake_minimum_required(VERSION 3.21)

file(STRINGS include/boxwood/version.hpp version_line REGEX "kVersion")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(boxwood VERSION ${version} LANGUAGES CXX DESCRIPTION "Exact, fast collision between axis-aligned boxes")

include(GNUInstallDirs)
include(cmake/options.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
if(BOXWOOD_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
