# Inside a game's build only the core is on. On its own, Boxwood builds everything.
set(developing OFF)
if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests, the examples and the benchmark" ON)
    set(developing ${BUILD_TESTING})
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
endif()

include(CMakeDependentOption)
cmake_dependent_option(BOXWOOD_BUILD_TESTS "Build the tests" ON developing OFF)
option(BOXWOOD_WARNINGS_AS_ERRORS "Fail on a compiler warning in Boxwood's own code" OFF)
