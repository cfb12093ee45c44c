#include "measure.hpp"
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <utility>
#include "crowd.hpp"

namespace lintel::bench {

Child::Child(const std::vector<std::string>& command)
    : name_(fmt::format("{}", fmt::join(command, " "))) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    // A child that shared our memory until it ran, as a spawned one does, would report our peak.
    id_ = fork();
    if (id_ == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execvp(arguments[0], arguments.data());
        _exit(127);
    }
    close(ends[1]);
    output_ = fdopen(ends[0], "r");
    if (id_ < 0) throw std::runtime_error("cannot run " + name_);
}

Child::~Child() {
    if (id_ > 0) kill(id_, SIGTERM);
    std::fclose(output_);
    if (id_ > 0) waitpid(id_, nullptr, 0);
}

std::string Child::read_line() {
    std::string line;
    for (int letter = 0; (letter = std::fgetc(output_)) != '\n';
         line += static_cast<char>(letter)) {
        if (letter == EOF) throw std::runtime_error("no answer from " + name_);
    }
    return line;
}

double Child::wait() {
    int status = 0;
    rusage usage{};
    wait4(std::exchange(id_, 0), &status, 0, &usage);
    if (status != 0) throw std::runtime_error(name_ + " failed");
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

double Child::memory(std::string_view field) const {
    std::ifstream status(fmt::format("/proc/{}/status", id_));
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field)) return std::stod(line.substr(field.size() + 1)) / 1024;
    }
    throw std::runtime_error("cannot read the memory of " + name_);
}

Memory memory_of(const std::filesystem::path& game) {
    // The program waits on its unread trace while it is measured.
    Child lintel({LINTEL_PROGRAM, "run", game, "--ticks", "1000000", "--trace"});
    for (int tick = 0; tick < 10; ++tick) lintel.read_line();
    return {lintel.memory("VmRSS"), lintel.memory("VmHWM")};
}

Stages bench_lintel(const std::filesystem::path& map, int ticks,
                    const std::vector<std::string>& options) {
    std::vector<std::string> command{LINTEL_PROGRAM,
                                     "bench",
                                     map,
                                     "--ticks",
                                     std::to_string(ticks),
                                     "--view",
                                     fmt::format("{}x{}", Crowd::view.width, Crowd::view.height)};
    command.insert(command.end(), options.begin(), options.end());
    Child lintel(command);
    const auto result = nlohmann::json::parse(lintel.read_line());
    lintel.wait();
    return {result["drawn"],   result["sim_ms"],  result["gather_ms"],
            result["sort_ms"], result["draw_ms"], result["frame_ms"]};
}

}  // namespace lintel::bench
