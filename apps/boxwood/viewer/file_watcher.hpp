#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>

namespace boxwood::app {

/// Notices when files are written, replaced, removed or made, by their times and sizes.
class FileWatcher {
public:
    /// Replaces the files. For those that it watched already, a change since the last poll is still noticed.
    void watch(std::span<const std::filesystem::path> files);

    /// True once after each change, when the files are as they were at the poll before: an editor may take a while
    /// to write them.
    bool poll();

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        static Stamp of(const std::filesystem::path& file);
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    std::map<std::filesystem::path, Stamp> m_stamps;
    bool m_wasChanging = false;
};

}  // namespace boxwood::app
