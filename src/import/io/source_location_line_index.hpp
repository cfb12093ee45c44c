#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace lintel {

/// Turns byte offsets into line numbers, whether lines end in LF, CRLF or CR.
class LineIndex {
public:
    explicit LineIndex(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool lone_return = text[at] == '\r' && text.substr(at + 1, 1) != "\n";
            if (text[at] == '\n' || lone_return) line_ends_.push_back(at);
        }
    }

    int line_of(std::size_t offset) const {
        const auto end = std::lower_bound(line_ends_.begin(), line_ends_.end(), offset);
        return static_cast<int>(end - line_ends_.begin()) + 1;
    }

private:
    std::vector<std::size_t> line_ends_;
};

}  // namespace lintel
