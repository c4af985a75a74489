# WebAssembly with SIMD and without threads, through the Emscripten whose em++ is on the PATH.
find_program(BOXWOOD_EMXX em++ REQUIRED)
file(REAL_PATH ${BOXWOOD_EMXX} emxx)
cmake_path(GET emxx PARENT_PATH emscripten)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT -msimd128)
set(CMAKE_CXX_FLAGS_INIT -msimd128)
