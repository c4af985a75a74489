#pragma once

#include <ostream>

namespace boxwood::app {

/// Where the command writes: results to `out`, and errors and progress to `err`.
struct Console {
    std::ostream& out;
    std::ostream& err;
    bool errIsTerminal = false;
};

}  // namespace boxwood::app
