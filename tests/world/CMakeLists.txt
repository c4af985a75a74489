boxwood_add_tests(world
    SOURCES random_edits_test.cpp
    LIBRARIES boxwood_test_support)
