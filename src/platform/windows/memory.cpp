#include "platform/memory.hpp"

#include <new>
#include <vector>
#include "platform/windows/api.hpp"

namespace lintel {

void* reserve_memory(std::size_t bytes) {
    void* start = VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_READWRITE);
    if (start == nullptr) throw std::bad_alloc();
    return start;
}

bool commit_memory(void* start, std::size_t bytes) {
    return VirtualAlloc(start, bytes, MEM_COMMIT, PAGE_READWRITE) != nullptr;
}

void release_memory(void* start, std::size_t /*bytes*/) {
    VirtualFree(start, 0, MEM_RELEASE);
}

// Large pages need a privilege that players do not have.
void prefer_large_pages(void* /*start*/, std::size_t /*bytes*/) {}

void release_freed_memory() {}

// Windows has no `memmem`, so this is Knuth, Morris and Pratt's search.
std::size_t find_bytes(std::string_view subject, std::string_view text) {
    constexpr std::size_t short_text = 16;
    if (text.size() <= short_text || text.size() > subject.size()) return subject.find(text);
    std::vector<std::size_t> border(text.size());
    const auto extend = [&](std::size_t matched, char letter) {
        while (matched > 0 && text[matched] != letter) matched = border[matched - 1];
        return text[matched] == letter ? matched + 1 : matched;
    };
    for (std::size_t at = 1; at < text.size(); ++at) border[at] = extend(border[at - 1], text[at]);
    for (std::size_t at = 0, matched = 0; at < subject.size(); ++at) {
        matched = extend(matched, subject[at]);
        if (matched == text.size()) return at + 1 - matched;
    }
    return std::string_view::npos;
}

}  // namespace lintel
