add_executable(boxwood_bench_rewind rewind.cpp)
boxwood_configure(boxwood_bench_rewind)
target_include_directories(boxwood_bench_rewind PRIVATE ..)
target_link_libraries(boxwood_bench_rewind PRIVATE boxwood::boxwood)

add_test(NAME Bench.RewindsReplayTheSameFrames COMMAND boxwood_bench_rewind --smoke)
set_tests_properties(Bench.RewindsReplayTheSameFrames PROPERTIES LABELS bench)
