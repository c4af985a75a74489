// NAME_fuzzer.cpp holds one `BOXWOOD_FUZZ_TARGET(NAME, input) { ... }`, which checks with GoogleTest's EXPECT and
// ASSERT. In a fuzzing build that is libFuzzer's entry, and in any other a test that replays corpus/NAME. The tests
// compile as one unit, so keep a target's helpers in a namespace of its own.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <span>

namespace boxwood::fuzz {

using Bytes = std::span<const std::byte>;
using Target = void (*)(Bytes input);

/// In a fuzzing build, the program's one target.
void runTarget(Bytes input);

/// In any other, runs the target on each file in corpus/NAME, and fails if there is none.
void replayCorpus(const char* name, Target target);

}  // namespace boxwood::fuzz

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#ifdef BOXWOOD_FUZZ
#define BOXWOOD_FUZZ_TARGET(name, input) void runTarget(Bytes input)
#else
#define BOXWOOD_FUZZ_TARGET(name, input)   \
    void name##Target(Bytes input);        \
    TEST(Corpus, name) {                   \
        replayCorpus(#name, name##Target); \
    }                                      \
    void name##Target(Bytes input)
#endif
// NOLINTEND(bugprone-macro-parentheses)
