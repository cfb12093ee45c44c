#include "platform/program_folder.hpp"

#include <sys/auxv.h>

namespace lintel {

std::filesystem::path program_folder() {
    std::error_code error;
    std::filesystem::path file = std::filesystem::read_symlink("/proc/self/exe", error);
    // A bare root may have no /proc. This is the path that the program was started by.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
    if (error && started_as != nullptr) file = std::filesystem::canonical(started_as, error);
    return file.parent_path();
}

}  // namespace lintel
