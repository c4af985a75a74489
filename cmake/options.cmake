# Inside a game's build only the core is on. On its own, Boxwood builds everything.
include(CMakeDependentOption)

set(developing OFF)
if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Allow the tests, the examples and the benchmark" ON)
    set(developing ${BUILD_TESTING})
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
endif()

option(BOXWOOD_CORE_ONLY "Turn the default of every optional library and of the command off" OFF)
set(everything OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT BOXWOOD_CORE_ONLY)
    set(everything ON)
endif()

option(BOXWOOD_BUILD_IO "Build boxwood::io, which reads scenes and models" ${everything})
option(BOXWOOD_BUILD_OPENGL "Build boxwood::opengl, the overlay's OpenGL back end" ${everything})
option(BOXWOOD_BUILD_VULKAN "Build boxwood::vulkan, the overlay's Vulkan back end" ${everything})
option(BOXWOOD_BUILD_METAL "Build boxwood::metal, the overlay's Metal back end" OFF)
option(BOXWOOD_BUILD_RENDER "Build boxwood::render, the overlay's part that needs no graphics API" ${everything})
option(BOXWOOD_BUILD_C "Build boxwood::c, the C API" ${everything})
option(BOXWOOD_BUILD_APP "Build the boxwood command" ${everything})

cmake_dependent_option(BOXWOOD_BUILD_TESTS "Build the tests" ON developing OFF)
cmake_dependent_option(BOXWOOD_BUILD_EXAMPLES "Build the examples" ON developing OFF)
cmake_dependent_option(BOXWOOD_BUILD_BENCH "Build the benchmark" ON developing OFF)
option(BOXWOOD_INSTALL "Add the rules that install Boxwood" ${PROJECT_IS_TOP_LEVEL})
option(BOXWOOD_WARNINGS_AS_ERRORS "Fail on a compiler warning in Boxwood's own code" OFF)

# A part brings in the parts that it stands on.
if(BOXWOOD_BUILD_APP)
    set(BOXWOOD_BUILD_IO ON)
endif()
if(BOXWOOD_BUILD_OPENGL OR BOXWOOD_BUILD_VULKAN OR BOXWOOD_BUILD_METAL OR BOXWOOD_BUILD_C)
    set(BOXWOOD_BUILD_RENDER ON)
endif()
