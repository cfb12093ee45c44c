#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>
#include "platform/disk.hpp"

namespace lintel {

/// A game's files, held in memory because a browser's storage cannot be waited for. The page fills
/// it at the start, and stores what has changed after each frame.
class MemoryDisk final : public Disk {
public:
    struct Change {
        std::string name;
        std::optional<std::string> bytes;  ///< Unset if the file has gone.
    };

    /// Takes a file as it is in storage, which is no change. Returns false if it has a newer one.
    bool mirror(const std::string& name, std::string bytes);
    std::vector<Change> take_changes();
    /// How storing the changes that have been taken is going.
    void report(bool is_pending, std::string failure);
    /// For a file that was stored over another tab's `theirs`, in the belief that storage held
    /// `expected`. It makes the changes that the engine would have made, had it known.
    void reconcile(const std::string& name, const std::string& expected, const std::string& theirs);

    // There is one folder, so a file is known by the last part of its path.
    std::error_code read(const std::filesystem::path& file, std::string& bytes) override;
    std::error_code make_folder(const std::filesystem::path&) override { return {}; }
    std::error_code write(const std::filesystem::path& file, std::string_view bytes) override;
    std::error_code flush(const std::filesystem::path&) override { return {}; }
    std::error_code rename(const std::filesystem::path& from,
                           const std::filesystem::path& to) override;
    void remove(const std::filesystem::path& file) override;
    std::vector<std::string> list(const std::filesystem::path& folder) override;
    /// A page cannot wait for another tab, so a clash is mended afterwards, by `reconcile`.
    void alone_in(const std::filesystem::path&, const std::function<void()>& work) override {
        work();
    }
    Keeping keeping() const override;

private:
    std::map<std::string, std::string> files_;
    std::set<std::string> changed_;
    Keeping reported_;
};

}  // namespace lintel
