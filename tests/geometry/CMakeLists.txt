find_package(glm REQUIRED)

boxwood_add_tests(geometry
    SOURCES aabb_test.cpp cast_test.cpp frustum_test.cpp glm_test.cpp pose_bounds_test.cpp screen_size_test.cpp
            transform_aabb_test.cpp vec_test.cpp
    LIBRARIES boxwood::boxwood glm::glm)
