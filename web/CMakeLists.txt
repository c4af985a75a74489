# Links the C API into bin/boxwood_web.wasm, which needs none of Emscripten's JavaScript: src/native/module.ts loads it.
set(export_list ${CMAKE_CURRENT_SOURCE_DIR}/src/native/exports.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${export_list})
file(STRINGS ${export_list} exports REGEX "^  \\| '")
list(TRANSFORM exports REPLACE "^[^']*'([A-Za-z]+)'.*$" "_\\1")
list(JOIN exports "," exports)

# The download is to stay under 150 kB. With less inlining, unrolling and copying of blocks, the core is a fifth smaller
# than at -O3, and about as fast. Still less inlining costs a tenth of its speed, and at -Os it is up to three times as
# slow. A game that builds Boxwood inside itself keeps its own flags.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_BUILD_TYPE STREQUAL "Release")
    target_compile_options(boxwood PRIVATE -O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize
        "SHELL:-mllvm -inline-threshold=30" "SHELL:-mllvm -inlinehint-threshold=110"
        "SHELL:-mllvm -jump-threading-threshold=0" "SHELL:-mllvm -enable-pre=false" "SHELL:-mllvm -tail-dup-size=0")
    target_compile_options(boxwood_c PRIVATE -Oz)
    set_target_properties(boxwood boxwood_render boxwood_c PROPERTIES POSITION_INDEPENDENT_CODE OFF)
endif()

add_executable(boxwood_web native/advance_bodies.cpp native/snprintf.cpp)
boxwood_configure(boxwood_web)
set_target_properties(boxwood_web PROPERTIES SUFFIX .wasm)
target_link_libraries(boxwood_web PRIVATE boxwood::c)
target_link_options(boxwood_web PRIVATE
    -O2 --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=${exports}
    # `beforeStep` comes from the loader, of which the linker knows nothing.
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
    # Below 2 GB every address is a positive 32-bit integer.
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=1MB
    # Splits each 64-bit argument in two, since a BigInt is garbage, and shrinks the whole.
    -sBINARYEN_EXTRA_PASSES=--legalize-js-interface,-Oz)
