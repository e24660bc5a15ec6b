#include "pixels.hpp"

#include <algorithm>
#include <stdexcept>

#include <png.h>

namespace campaign::testing {

Pixels::Pixels(const std::string& png) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    png_image_begin_read_from_memory(&image, png.data(), png.size());
    image.format = PNG_FORMAT_RGB;
    std::vector<std::uint8_t> bytes(PNG_IMAGE_SIZE(image));
    if (png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr) == 0) {
        throw std::runtime_error{image.message};
    }
    width = static_cast<int>(image.width);
    height = static_cast<int>(image.height);
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        values.push_back(bytes[i] * 0x10000U + bytes[i + 1] * 0x100U + bytes[i + 2]);
    }
}

std::ptrdiff_t Pixels::count(std::uint32_t rgb) const { return std::count(values.begin(), values.end(), rgb); }

}  // namespace campaign::testing
