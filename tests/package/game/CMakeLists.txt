# A game that uses Boxwood, and checks that its own build is left alone.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

function(describe_build result)
    get_directory_property(options COMPILE_OPTIONS)
    get_directory_property(definitions COMPILE_DEFINITIONS)
    set(${result} "${CMAKE_BUILD_TYPE}|${CMAKE_CXX_FLAGS}|${CMAKE_CXX_STANDARD}|${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
        "${BUILD_TESTING}|${BUILD_SHARED_LIBS}|${options}|${definitions}" PARENT_SCOPE)
endfunction()

describe_build(before)
if(BOXWOOD_URL)
    include(FetchContent)
    FetchContent_Declare(boxwood GIT_REPOSITORY ${BOXWOOD_URL} GIT_TAG main)
    FetchContent_MakeAvailable(boxwood)
else()
    find_package(boxwood 0.1 REQUIRED ${COMPONENTS})
endif()
describe_build(after)
if(NOT before STREQUAL after)
    message(FATAL_ERROR "Boxwood changed the game's build from ${before} to ${after}")
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE boxwood::boxwood)

# Taking in every object of the other libraries shows that each brings all that it needs.
foreach(component IN LISTS COMPONENTS)
    if(NOT component MATCHES "^(core|c)$")
        add_executable(game_with_${component} main.cpp)
        target_link_libraries(game_with_${component} PRIVATE
            -Wl,--whole-archive $<TARGET_LINKER_FILE:boxwood::${component}> -Wl,--no-whole-archive boxwood::${component})
    endif()
endforeach()
