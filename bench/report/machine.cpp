#include "report/report.hpp"

#include <boxwood/boxwood.hpp>

#include <fstream>
#include <sstream>
#include <thread>

namespace bench {
namespace {

std::string processorName() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        const std::size_t colon = line.find(": ");
        if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
    }
    return "unknown processor";
}

}  // namespace

std::string describeMachine() {
    std::ostringstream out;
    out << "Boxwood " << boxwood::kVersion << " (" << boxwood::World().stats().instructionSet << "), "
        << BOXWOOD_BENCH_BUILD << ", " << processorName() << ", " << std::thread::hardware_concurrency() << " CPUs";
    return out.str();
}

}  // namespace bench
