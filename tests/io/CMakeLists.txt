boxwood_add_tests(io
    SOURCES model_test.cpp motion_keys_test.cpp pose_test.cpp scene_errors_test.cpp scene_file_test.cpp text_test.cpp
        vox_test.cpp
    LIBRARIES boxwood::io)
target_compile_definitions(io_tests PRIVATE BOXWOOD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
