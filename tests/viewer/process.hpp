#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace boxwood::app {

inline std::string contentsOf(const std::filesystem::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

/// A program that runs beside the test, and writes stdout and stderr to a file. It is stopped when this goes.
class Process {
public:
    Process(std::vector<std::string> arguments, std::filesystem::path log) : m_log(std::move(log)) {
        std::vector<char*> pointers(arguments.size() + 1);
        for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, m_log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
        if (posix_spawnp(&m_id, pointers[0], &actions, nullptr, pointers.data(), environ) != 0) m_id = 0;
        posix_spawn_file_actions_destroy(&actions);
    }

    ~Process() {
        if (m_id != 0) kill(m_id, SIGTERM);
        wait();
    }

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Its exit status, or -1 if it did not start or did not exit.
    int wait() {
        int status = 0;
        if (m_id == 0 || waitpid(std::exchange(m_id, 0), &status, 0) < 0) return -1;
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    std::string output() const { return contentsOf(m_log); }

private:
    std::filesystem::path m_log;
    pid_t m_id = 0;
};

}  // namespace boxwood::app
