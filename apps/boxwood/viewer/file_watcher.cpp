#include "viewer/file_watcher.hpp"

#include <utility>

namespace boxwood::app {

FileWatcher::Stamp FileWatcher::Stamp::of(const std::filesystem::path& file) {
    // A missing file gives fixed values.
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

void FileWatcher::watch(std::span<const std::filesystem::path> files) {
    const std::map before = std::exchange(m_stamps, {});
    for (const std::filesystem::path& file : files)
        m_stamps[file] = before.contains(file) ? before.at(file) : Stamp::of(file);
}

bool FileWatcher::poll() {
    bool isChanging = false;
    for (auto& [file, stamp] : m_stamps) {
        const Stamp now = Stamp::of(file);
        if (std::exchange(stamp, now) != now) isChanging = true;
    }
    return std::exchange(m_wasChanging, isChanging) && !isChanging;
}

}  // namespace boxwood::app
