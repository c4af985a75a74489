# Another platform plays the long game, which needs no GoogleTest built for it.
if(CMAKE_CROSSCOMPILING)
    add_subdirectory(determinism)
    return()
endif()

find_package(GTest REQUIRED)
include(GoogleTest)

# boxwood_add_tests(NAME SOURCES... LIBRARIES...) makes the program NAME_tests, whose tests carry the label NAME.
# Its sources compile as one unit, since GoogleTest's headers cost more than the tests: keep their helpers' names apart.
function(boxwood_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${arg_SOURCES})
    boxwood_configure(${name}_tests)
    set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${name}_tests PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
    if(NOT MSVC AND NOT BOXWOOD_UNOPTIMIZED_PROGRAMS)
        target_compile_options(${name}_tests PRIVATE -O1)
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

option(BOXWOOD_THREAD_TESTS_ONLY "Leave out the folders of tests in which the word Thread does not occur" OFF)

function(boxwood_mentions_threads folder result)
    file(GLOB files ${folder}/*.c ${folder}/*pp ${folder}/CMakeLists.txt)
    foreach(file IN LISTS files)
        file(STRINGS ${file} lines REGEX Thread)
        list(APPEND found ${lines})
    endforeach()
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Each folder brings its own CMakeLists.txt. One that is named after a part, as io/ is after BOXWOOD_BUILD_IO, is left
# out when that part is.
file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    if(BOXWOOD_THREAD_TESTS_ONLY AND NOT folder STREQUAL "support")
        boxwood_mentions_threads(${folder} mentions)
        if(mentions STREQUAL "")
            continue()
        endif()
    endif()
    string(TOUPPER ${folder} part)
    string(REGEX REPLACE "^APPS$" "APP" part ${part})
    if(BOXWOOD_BUILD_${part} OR NOT DEFINED BOXWOOD_BUILD_${part})
        add_subdirectory(${folder})
    endif()
endforeach()
