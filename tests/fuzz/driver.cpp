// What feeds the targets: libFuzzer in a fuzzing build, and the corpus in any other.
#include "fuzz/fuzz_target.hpp"

#include <filesystem>
#include <fstream>

namespace boxwood::fuzz {

#ifdef BOXWOOD_FUZZ

/// libFuzzer keeps the input only if the program ends.
class AbortOnFailure final : public testing::EmptyTestEventListener {
    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.failed()) return;
        std::cerr << result << std::endl;
        std::abort();
    }
};

extern "C" int LLVMFuzzerInitialize(int*, char***) {
    testing::UnitTest::GetInstance()->listeners().Append(new AbortOnFailure);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    runTarget(std::as_bytes(std::span(data, size)));
    return 0;
}

#else

void replayCorpus(const char* name, Target target) {
    std::size_t count = 0;
    std::error_code missing;
    for (const auto& entry :
         std::filesystem::directory_iterator(std::filesystem::path(BOXWOOD_CORPUS) / name, missing)) {
        SCOPED_TRACE(entry.path().string());
        std::vector<char> input(entry.file_size());
        ASSERT_TRUE(std::ifstream(entry.path(), std::ios::binary).read(input.data(), std::streamsize(input.size())));
        target(std::as_bytes(std::span(input)));
        ++count;
    }
    EXPECT_GT(count, 0U) << "there is no input in corpus/" << name;
}

#endif

}  // namespace boxwood::fuzz
