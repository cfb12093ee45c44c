#include "support/scratch.hpp"

#include <stb_image.h>

#include <cstring>
#include <fstream>
#include <random>
#include <sstream>

#include "apps/common/capture/png_writer.hpp"

namespace lintel::test {

Scratch::Scratch() {
    std::random_device random;
    do {
        folder_ =
            std::filesystem::temp_directory_path() / ("lintel-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(folder_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::make_room_for(std::string_view name) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    return path(name);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
    std::ofstream(std::filesystem::path(make_room_for(name)), std::ios::binary) << bytes;
    return path(name);
}

std::string Scratch::write(std::string_view name, const Image& png) const {
    const auto written = write_png(make_room_for(name), png.size, png.pixels);
    if (!written) throw std::runtime_error(written.error().message);
    return path(name);
}

std::string read_file(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

Image read_image(const std::filesystem::path& file) {
    Size size;
    stbi_uc* bytes =
        stbi_load(file.string().c_str(), &size.width, &size.height, nullptr, STBI_rgb_alpha);
    if (bytes == nullptr) throw std::runtime_error("cannot read " + file.string());
    Image image(size);
    std::memcpy(image.pixels.data(), bytes, image.pixels.size() * sizeof(Pixel));
    stbi_image_free(bytes);
    return image;
}

}  // namespace lintel::test
