#include "support/process.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <map>
#include <thread>
#include <utility>

namespace lintel::test {
namespace {

/// Does what `env` would, and returns the values that the variables had.
std::map<std::string, std::string> take_variables(Command& command) {
    std::map<std::string, std::string> before;
    auto word = command.begin() + 1;
    for (; *word == "-u" || word->find('=') != std::string::npos; ++word) {
        const std::string setting = *word == "-u" ? *++word + '=' : *word;
        const std::string name = setting.substr(0, setting.find('='));
        const char* value = std::getenv(name.c_str());
        before.emplace(name, value != nullptr ? value : "");
        set_variable(name, setting.substr(name.size() + 1));
    }
    command.erase(command.begin(), word);
    return before;
}

}  // namespace

void set_variable(const std::string& name, const std::string& value) {
#ifdef _WIN32
    _putenv_s(name.c_str(), value.c_str());
#else
    value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
#endif
}

Process::Process(const Command& command) {
    Command words = command;
    std::map<std::string, std::string> before;
    if (is_windows && words[0] == "env") before = take_variables(words);
    const auto child = ChildProcess::start(words, files_.path("out"), files_.path("err"));
    for (const auto& [name, value] : before) set_variable(name, value);
    if (!child) throw std::runtime_error("cannot start " + words[0] + "; ./dev test installs it");
    child_ = *child;
}

Process::~Process() {
    if (!child_) return;
    child_->stop();
    child_->wait();
}

#ifndef _WIN32
void Process::signal(int number) const {
    if (child_) kill(static_cast<pid_t>(child_->id()), number);
}
#endif

Outcome Process::wait() {
    const int status = std::exchange(child_, std::nullopt)->wait();
    return {status, out(), err()};
}

Outcome run(const Command& command) {
    return Process(command).wait();
}

Outcome lintel(Command arguments) {
    arguments.insert(arguments.begin(), LINTEL_PROGRAM);
    return run(arguments);
}

bool eventually(const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

}  // namespace lintel::test
