#include "platform/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <cerrno>
#include <csignal>
#include "core/diagnostics.hpp"

#ifndef __GLIBC__
extern "C" char** environ;
#endif

namespace lintel {

Result<ChildProcess> ChildProcess::start(const std::vector<std::string>& words,
                                         const std::filesystem::path& out,
                                         const std::filesystem::path& errors) {
    std::vector<std::string> copies = words;
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t at = 0; at < words.size(); ++at) arguments[at] = copies[at].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    const auto redirect = [&](int stream, const std::filesystem::path& file, int flags) {
        posix_spawn_file_actions_addopen(&actions, stream,
                                         file.empty() ? "/dev/null" : file.c_str(), flags, 0666);
    };
    redirect(STDIN_FILENO, {}, O_RDONLY);
    redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC);
    redirect(STDERR_FILENO, errors, O_WRONLY | O_CREAT | O_TRUNC);
    pid_t id = 0;
    const int error = posix_spawnp(&id, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error == 0) return ChildProcess(id);
    return fail(words[0], "the program cannot be started ({}); check that it is installed",
                std::generic_category().message(error));
}

int ChildProcess::wait() const {
    int status = 0;
    while (waitpid(static_cast<pid_t>(id_), &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void ChildProcess::stop() const {
    kill(static_cast<pid_t>(id_), SIGTERM);
}

}  // namespace lintel
