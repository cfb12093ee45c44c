// A program of its own, because it replaces operator new in order to count.

#include <gtest/gtest.h>

#include <cstdlib>

#include "lintel/game.hpp"

namespace {

std::size_t allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    ++allocations;
    return std::aligned_alloc(static_cast<std::size_t>(alignment), size);
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return operator new(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::align_val_t) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept {
    std::free(memory);
}

namespace lintel::test {
namespace {

/// Walks a square, with a swing, a jump and a shot on each side.
void play_a_lap(Game& game) {
    for (const Key way : {Key::right, Key::up, Key::left, Key::down}) {
        for (const Key verb : {Key::attack, Key::jump, Key::item}) {
            for (int tick = 0; tick < 24; ++tick) {
                game.step(tick == 0 ? Keys{way, verb} : Keys{way});
                game.draw();
            }
        }
    }
}

TEST(Allocation, ASteadyTickAndFrameAllocateNothing) {
    for (const char* path : {"games/lantern", "examples/bridge", "examples/enemies",
                             "examples/roofs", "examples/platforms"}) {
        Game game = Game::open(std::filesystem::path(LINTEL_SOURCE_DIR) / path,
                               {.settings = {"hero.health=999", "game.title_screen=false",
                                             "hero.items=sword,boots,bow,arrow:99"}})
                        .value();
        const std::size_t on_loading = allocations;
        for (int lap = 0; lap < 8; ++lap) play_a_lap(game);
        const std::size_t before = allocations;
        for (int lap = 0; lap < 2; ++lap) play_a_lap(game);
        EXPECT_GT(on_loading, 0);
        EXPECT_EQ(allocations - before, 0) << path;
    }
}

}  // namespace
}  // namespace lintel::test
