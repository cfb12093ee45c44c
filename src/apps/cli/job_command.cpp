#include "apps/cli/commands.hpp"
#include "platform/child_process.hpp"

namespace lintel {
namespace {

std::vector<std::string> own_command(std::vector<std::string> first,
                                     const std::vector<std::string>& rest) {
    first.insert(first.begin(), program_file().string());
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

}  // namespace

Result<void> start_job(const JobRequest& request) {
    return ChildProcess::start(
               own_command({"--finish-job", request.name, request.folder}, request.words))
        .map([](const ChildProcess&) {});
}

Result<void> finish_job(const JobRequest& request) {
    // In a program of its own, so that a crash is reported too.
    const Result<ChildProcess> job = ChildProcess::start(
        own_command({}, request.words), request.name + ".out", request.name + ".err");
    if (!job) {
        Disk::real().remove(request.name + ".out");
        Disk::real().write(request.name + ".err", describe(job.error(), "error"));
    }
    if (job && job->wait() == 0 && request.words[0] != "check") return {};
    const std::filesystem::path signal = std::filesystem::path(request.folder) / ".reload";
    return write_file(request.name + ".done", request.words[1])
        .and_then([&] { return write_file(signal, ""); })
        .map([&] { Disk::real().remove(signal); });
}

}  // namespace lintel
