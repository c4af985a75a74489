boxwood_add_tests(world
    SOURCES bad_input_test.cpp colliders_test.cpp cost_test.cpp events_test.cpp queries_test.cpp random_edits_test.cpp
            threads_test.cpp
    LIBRARIES boxwood_test_support)
