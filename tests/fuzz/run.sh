#!/usr/bin/env bash
# run.sh NAME SECONDS [LIBFUZZER_OPTION...]   fuzzes one target under ASan and UBSan; at 0 seconds it only builds it
# run.sh NAME keep                            rewrites corpus/NAME as the inputs that between them reach all code seen
#
# What it finds stays in build/fuzz/corpus/NAME for the next run, and an input that fails goes to build/fuzz/failures.
set -euo pipefail
cd "$(dirname "$0")/../.."
name=${1-} seconds=${2-} build=build/fuzz
if [[ ! -f tests/fuzz/${name}_fuzzer.cpp || ! $seconds =~ ^([0-9]+|keep)$ ]]; then
    echo "usage: tests/fuzz/run.sh NAME SECONDS|keep, where tests/fuzz has a NAME_fuzzer.cpp" >&2
    exit 2
fi
shift 2

if [[ ! -f $build/build.ninja ]]; then
    cmake --preset asan -B $build -DBOXWOOD_FUZZ=ON -DBOXWOOD_CORE_ONLY=ON -DBOXWOOD_UNOPTIMIZED_PROGRAMS=OFF \
        --log-level=WARNING
fi
if grep -Eq '^#include .(boxwood/)?io/' "tests/fuzz/${name}_fuzzer.cpp" &&
    ! grep -q '^BOXWOOD_BUILD_IO:BOOL=ON' $build/CMakeCache.txt; then
    cmake $build -DBOXWOOD_BUILD_IO=ON --log-level=WARNING
fi
cmake --build $build --target "${name}_fuzzer"

found=$build/corpus/$name kept=tests/fuzz/corpus/$name
mkdir -p "$found" "$kept" $build/failures
fuzzer=("$build/bin/${name}_fuzzer" -timeout=10 -entropic_scale_per_exec_time=1 -malloc_limit_mb=512 "-artifact_prefix=$build/failures/$name-")
[[ ! -f tests/fuzz/$name.dict ]] || fuzzer+=("-dict=tests/fuzz/$name.dict")

if [[ $seconds == keep ]]; then
    # Inputs that libFuzzer named are chosen afresh, and those with any other name stay.
    find "$kept" -type f | { grep -E '/[0-9a-f]{40}$' || true; } | xargs -I {} mv {} "$found"
    "${fuzzer[@]}" -set_cover_merge=1 -use_counters=0 "$@" "$kept" "$found"
elif ((seconds > 0)); then
    "${fuzzer[@]}" "-max_total_time=$seconds" -print_final_stats=1 "$@" "$found" "$kept"
fi
