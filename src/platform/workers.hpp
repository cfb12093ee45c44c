#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lintel {

/// How many threads this program can run at once.
int core_count();

/// Threads that help the caller with the parts of a job. Each starts when it is first wanted, and
/// sleeps between jobs.
class Workers {
public:
    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Calls `work(part)` for each part below `count`, and returns when all are done. The caller
    /// takes any part that no worker has woken for. `work` must not throw.
    void run(int count, const std::function<void(int)>& work);

private:
    void serve();
    void take_parts(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable has_parts_;
    const std::function<void(int)>* work_ = nullptr;
    int untaken_ = 0;
    std::atomic<int> unfinished_ = 0;
    bool is_closing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace lintel
