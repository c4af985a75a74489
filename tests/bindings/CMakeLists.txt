if(NOT TARGET boxwood::c)
    return()
endif()

function(add_c99_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE boxwood::c)
    # The C++ linker brings a sanitizer's runtime where the library needs one.
    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF LINKER_LANGUAGE CXX)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE -O0 -pedantic -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes
            $<$<BOOL:${BOXWOOD_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

add_c99_program(c99_tests main.c bad_arguments_test.c bad_handles_test.c colliders_test.c geometry_test.c motion_test.c
    overlay_test.c queries_test.c terrain_test.c)
target_compile_definitions(c99_tests PRIVATE BOXWOOD_PROJECT_VERSION="${PROJECT_VERSION}")
foreach(group IN ITEMS Geometry Colliders Queries Motion Terrain Overlay BadHandles BadArguments)
    add_test(NAME C99.${group} COMMAND c99_tests ${group})
endforeach()

set(page ${PROJECT_SOURCE_DIR}/docs/c-api.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```c\n([^`]*)```" block "${text}")
file(CONFIGURE OUTPUT c_api_page.c CONTENT "@CMAKE_MATCH_1@" @ONLY)
add_c99_program(c_api_page ${CMAKE_CURRENT_BINARY_DIR}/c_api_page.c)
add_test(NAME C99.TheProgramInTheDocsPrintsWhatTheyShow COMMAND c_api_page)
string(REGEX MATCH "```text\n([^`]*)```" block "${text}")
set_tests_properties(C99.TheProgramInTheDocsPrintsWhatTheyShow PROPERTIES PASS_REGULAR_EXPRESSION "^${CMAKE_MATCH_1}$")

find_package(Python3 3.9 COMPONENTS Interpreter)
add_test(NAME CApi.ExportsAreTheHeadersAndAllAreTested
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_exports.py
        ${PROJECT_SOURCE_DIR}/include/boxwood/boxwood.h ${CMAKE_NM} $<TARGET_FILE:boxwood::c>)
if(NOT Python3_FOUND OR NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set_tests_properties(CApi.ExportsAreTheHeadersAndAllAreTested PROPERTIES DISABLED ON)
endif()

get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES LABELS bindings TIMEOUT 300)

boxwood_add_tests(bindings SOURCES agreement_test.cpp LIBRARIES boxwood::c boxwood::boxwood)
