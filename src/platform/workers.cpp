#include "platform/workers.hpp"

#include <algorithm>

#ifdef __linux__
#include <sched.h>
#endif

namespace lintel {

int core_count() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

Workers::~Workers() {
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
    }
    has_parts_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Workers::run(int count, const std::function<void(int)>& work) {
    if (count == 1) return work(0);
    while (std::ssize(threads_) < count - 1) threads_.emplace_back([this] { serve(); });
    std::unique_lock lock(mutex_);
    work_ = &work;
    untaken_ = unfinished_ = count;
    lock.unlock();
    has_parts_.notify_all();
    lock.lock();
    take_parts(lock);
    lock.unlock();
    // The others are about to finish, and waking from a sleep would take longer than that.
    while (unfinished_ > 0) std::this_thread::yield();
}

void Workers::serve() {
    std::unique_lock lock(mutex_);
    while (!is_closing_) {
        take_parts(lock);
        has_parts_.wait(lock, [&] { return untaken_ > 0 || is_closing_; });
    }
}

void Workers::take_parts(std::unique_lock<std::mutex>& lock) {
    while (untaken_ > 0) {
        const int part = --untaken_;
        lock.unlock();
        (*work_)(part);
        --unfinished_;
        lock.lock();
    }
}

}  // namespace lintel
