# Keep the sources of the core in the order of its layers.
boxwood_add_library(boxwood
    geometry/cast.cpp
    geometry/frustum.cpp
    geometry/mat4.cpp
    geometry/pose_bounds.cpp
    geometry/screen_size.cpp)

if(NOT TARGET hwy::hwy)
    find_package(hwy 1.0 QUIET)
endif()
if(TARGET hwy::hwy)
    target_link_libraries(boxwood PRIVATE hwy::hwy)
elseif(TARGET hwy)
    target_link_libraries(boxwood PRIVATE hwy)
else()
    message(FATAL_ERROR "Boxwood needs Google's Highway 1.0 or later. Install it (Debian and Ubuntu: libhwy-dev; "
                        "Homebrew and vcpkg: highway), or add its `hwy` target to your build before Boxwood.")
endif()
find_package(Threads REQUIRED)
target_link_libraries(boxwood PRIVATE Threads::Threads)

if(NOT MSVC)
    target_compile_options(boxwood PRIVATE -fno-exceptions -fno-rtti)
endif()
