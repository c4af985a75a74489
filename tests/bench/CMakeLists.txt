boxwood_add_tests(bench
    SOURCES contest_test.cpp report_test.cpp scenes_test.cpp
    LIBRARIES boxwood_bench_core)

add_test(NAME Bench.AllEnginesAgreeOnEveryMeasure COMMAND boxwood_bench --smoke --json smoke.json)
add_test(NAME Bench.DrawsTheChartFromSavedResults COMMAND boxwood_bench --from smoke.json --svg smoke.svg)
set_tests_properties(Bench.AllEnginesAgreeOnEveryMeasure PROPERTIES LABELS bench FIXTURES_SETUP bench_results)
set_tests_properties(Bench.DrawsTheChartFromSavedResults PROPERTIES LABELS bench FIXTURES_REQUIRED bench_results)
