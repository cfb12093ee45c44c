#include "platform/workers.hpp"

#include <algorithm>

namespace lintel {

int core_count() {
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
    has_parts_.notify_all();
    take_parts(lock);
    is_done_.wait(lock, [&] { return unfinished_ == 0; });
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
        lock.lock();
        if (--unfinished_ == 0) is_done_.notify_one();
    }
}

}  // namespace lintel
