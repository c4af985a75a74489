# Compiles every ```cpp block of the README and the docs. One with an `int main()` is also run, in the project's top
# folder: it must exit with 0, and print the text block that follows it after "It prints:", if there is one. Any other
# is compiled as the body of a function, among the names of game.hpp.
#
# Headers cost far more to compile than the blocks, so all are in one unit, each in its own namespace. A change to a
# page makes the next build extract them again.
if(NOT BOXWOOD_BUILD_EXAMPLES)
    return()
endif()

find_package(glfw3 3.3 QUIET)
find_package(glm CONFIG QUIET)
find_package(OpenGL QUIET)
find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)

# A block that matches a pattern needs the target beside it.
set(needs
    "boxwood(/|::)io" boxwood::io
    "boxwood/render/|BoxBatch|overlay\\.|renderer\\." boxwood::render
    "(render/|::)opengl" boxwood::opengl
    "(render/|::)vulkan" boxwood::vulkan
    "(render/|::)metal" boxwood::metal
    "glfw" glfw
    "glfwInit" OpenGL::GL
    "glm" glm::glm)

add_executable(docs_programs ${CMAKE_CURRENT_BINARY_DIR}/programs.cpp)
set_target_properties(docs_programs PROPERTIES RUNTIME_OUTPUT_DIRECTORY . UNITY_BUILD OFF)
target_link_libraries(docs_programs PRIVATE boxwood::boxwood)
target_include_directories(docs_programs PRIVATE .)
if(NOT MSVC)
    target_compile_options(docs_programs PRIVATE -O0 -UNDEBUG)
endif()

# Links what the code needs, and sets `buildable`.
function(link_needs code)
    set(buildable ON PARENT_SCOPE)
    set(targets "")
    while(needs)
        list(POP_FRONT needs pattern target)
        if(code MATCHES "${pattern}")
            if(NOT TARGET ${target})
                set(buildable OFF PARENT_SCOPE)
                return()
            endif()
            list(APPEND targets ${target})
        endif()
    endwhile()
    target_link_libraries(docs_programs PRIVATE ${targets})
    list(TRANSFORM targets REPLACE ".*::" "")
    list(TRANSFORM targets TOUPPER)
    list(TRANSFORM targets PREPEND DOCS_USE_)
    target_compile_definitions(docs_programs PRIVATE ${targets})
endfunction()

function(add_program_test name code following)
    set(command ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:docs_programs> -DNAME=${name})
    if(following MATCHES "^```\n\nIt prints:\n\n```text\n([^`]*)```")
        file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt "${CMAKE_MATCH_1}")
        list(APPEND command -DEXPECTED=${CMAKE_CURRENT_BINARY_DIR}/${name}.txt)
    endif()
    # One with a window gets an X server of its own, on which the right arrow is held down.
    if(code MATCHES "glfwInit")
        list(PREPEND command ${XVFB_RUN} -a -s "-noreset -screen 0 960x540x24" ${XDOTOOL} keydown Right exec --sync)
        if(NOT XVFB_RUN OR NOT XDOTOOL)
            set(buildable OFF)
        endif()
    endif()
    add_test(NAME Docs.${name} COMMAND ${command} -P ${CMAKE_CURRENT_SOURCE_DIR}/run_program.cmake)
    set_tests_properties(Docs.${name} PROPERTIES LABELS docs TIMEOUT 60 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    if(NOT buildable)
        set_tests_properties(Docs.${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

# Moves `text` on to the next `mark`, sets `skipped` to what came before that, and keeps count in `line`.
function(skip_to mark)
    string(FIND "${text}" "${mark}" at)
    string(SUBSTRING "${text}" 0 ${at} skipped)
    string(SUBSTRING "${text}" ${at} -1 text)
    string(REGEX REPLACE "[^\n]+" "" breaks "${skipped}")
    string(LENGTH "${breaks}" count)
    math(EXPR line "${line} + ${count}")
    foreach(variable IN ITEMS text skipped line)
        set(${variable} "${${variable}}" PARENT_SCOPE)
    endforeach()
endfunction()

set(includes "")
set(blocks "")
set(programs "")
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(page IN LISTS pages)
    cmake_path(GET page STEM stem)
    string(MAKE_C_IDENTIFIER ${stem} stem)
    file(READ ${page} text)
    set(line 1)
    set(number 0)
    while(text MATCHES "```cpp\n")
        skip_to("```cpp\n")
        skip_to("\n")
        set(place "#line ${line} \"${page}\"\n")
        skip_to("```")
        set(code "${skipped}")
        math(EXPR number "${number} + 1")
        set(name ${stem}_${number})

        link_needs("${code}")
        if(code MATCHES "int main")
            add_program_test(${name} "${code}" "${text}")
        endif()
        if(NOT buildable)
            continue()
        endif()
        string(REGEX MATCHALL "#include [^ \n]+" found "${code}")
        list(APPEND includes ${found})
        string(REGEX REPLACE "#include [^\n]+" "" code "${code}")
        if(code MATCHES "int main")
            # Only the true `main` may leave out its last `return`.
            string(REGEX REPLACE "}\n$" "return 0; }\n" code "${code}")
            string(APPEND blocks "namespace ${name} {\n${place}${code}}\n")
            string(APPEND programs "{\"${name}\", ${name}::main},\n")
        else()
            string(APPEND blocks "namespace game { inline void ${name}() {\n${place}${code}} }\n")
        endif()
    endwhile()
endforeach()
list(REMOVE_DUPLICATES includes)
list(JOIN includes "\n" includes)
configure_file(programs.cpp.in programs.cpp @ONLY)
