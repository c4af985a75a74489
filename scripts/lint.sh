#!/usr/bin/env bash
# lint.sh BUILD_FOLDER JOBS < SOURCES
#
# Runs clang-tidy on each unit of a unity build, since parsing the same headers for every source would take several
# times as long, and fails if one of the sources is in no unit. Clang's analyzer follows paths through an included
# .cpp file only if the including file's path contains "UnifiedSource": hence the name of the lint preset's folder.
set -euo pipefail
folder=$1 jobs=$2
[[ $folder == *UnifiedSource* ]] || { echo "lint.sh: the analyzer would skip the sources in $folder" >&2 && exit 2; }

units=$(sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$folder/compile_commands.json" | grep -v /tests/docs/ | sort -u)
covered=$(while read -r unit; do
    echo "$unit"
    sed -n 's/^#include "\(.*\.c\(pp\)\{0,1\}\)"$/\1/p' "$unit"
done <<<"$units")

status=0
while read -r source; do
    grep -qF -- "/$source" <<<"$covered" || { echo "$source is in no target, so it is not linted" >&2 && status=1; }
done

# shellcheck disable=SC2317 # xargs calls it
lint_unit() {
    local folder=$1 unit=$2 name=${2#"$PWD"/} checks=-bugprone-suspicious-include output
    name=${name#"$folder"/}
    # The analyzer would spend minutes in GoogleTest's macros and in the templates of the benchmark's libraries.
    case $name in tests/* | bench/*) checks+=',-clang-analyzer-*' ;; esac
    # By default the analyzer spends seconds on each function with a loop. This is a tenth of its usual budget.
    local savings=(--extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=22500})
    # The checks would spend much of their time in libraries' templates that nothing here instantiates.
    savings+=(--extra-arg=-fdelayed-template-parsing)
    SECONDS=0
    if ! output=$(clang-tidy -p "$folder" --quiet --checks="$checks" "${savings[@]}" "$unit" 2>&1); then
        echo "$output" >&2
        return 1
    fi
    printf '%4d s  %s\n' "$SECONDS" "${name%/Unity/*}"
}
export -f lint_unit
tr '\n' '\0' <<<"$units" | xargs -0 -n 1 -P "$jobs" bash -c 'lint_unit "$@"' lint_unit "$folder" || status=1
exit $status
