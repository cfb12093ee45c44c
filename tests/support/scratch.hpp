#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/image.hpp"

namespace lintel::test {

/// A folder that lasts as long as the test.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(std::string_view name = "") const { return (folder_ / name).generic_string(); }

    /// Each makes any folders in `name`, and returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;
    std::string write(std::string_view name, const Image& png) const;

private:
    std::string make_room_for(std::string_view name) const;

    std::filesystem::path folder_;
};

std::string read_file(const std::filesystem::path& file);

/// Decoded by a different library from the one that the engine reads and writes PNGs with.
Image read_image(const std::filesystem::path& file);

}  // namespace lintel::test
