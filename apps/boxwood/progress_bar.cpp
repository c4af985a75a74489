#include "progress_bar.hpp"

#include <algorithm>
#include <utility>

namespace boxwood::app {

ProgressBar::ProgressBar(const Console& console, std::string label, std::chrono::milliseconds delay)
    : m_console(console), m_label(std::move(label)), m_showFrom(std::chrono::steady_clock::now() + delay) {}

ProgressBar::~ProgressBar() {
    if (m_widthShown > 0) m_console.err << '\r' << std::string(m_widthShown, ' ') << '\r' << std::flush;
}

void ProgressBar::show(float share) {
    const int percent = int(std::clamp(share, 0.0f, 1.0f) * 100);
    if (!m_console.errIsTerminal || percent <= m_percentShown || std::chrono::steady_clock::now() < m_showFrom) return;

    constexpr std::size_t kCells = 25;
    const std::size_t full = std::size_t(percent) * kCells / 100;
    const std::string line = m_label + " [" + std::string(full, '#') + std::string(kCells - full, '.') + "] " +
                             std::to_string(percent) + "%";
    m_console.err << '\r' << line << std::flush;
    m_percentShown = percent;
    m_widthShown = line.size();
}

}  // namespace boxwood::app
