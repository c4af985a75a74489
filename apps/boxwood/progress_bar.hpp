#pragma once

#include "console.hpp"

#include <chrono>
#include <cstddef>
#include <string>

namespace boxwood::app {

/// A bar on a terminal, for work that turns out to be long. It leaves no trace, and elsewhere it writes nothing.
class ProgressBar {
public:
    ProgressBar(const Console& console, std::string label,
                std::chrono::milliseconds delay = std::chrono::milliseconds(400));
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// `share` is from 0 to 1. It is cheap to call often, and the bar never goes back.
    void show(float share);

private:
    Console m_console;
    std::string m_label;
    std::chrono::steady_clock::time_point m_showFrom;
    int m_percentShown = -1;
    std::size_t m_widthShown = 0;
};

}  // namespace boxwood::app
