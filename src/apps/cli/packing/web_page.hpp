// Makes the web player's files into one game's page, which can be installed and played offline.
#pragma once

#include "apps/cli/packing/package.hpp"
#include "content/content.hpp"

namespace lintel {

/// What a page shows of its game before the game has loaded.
struct WebPage {
    std::string title;
    std::string language;
    PackageFiles icons;
};

WebPage page_of(const Content& content);

/// `files` has the player's files and the pack.
void add_page(const WebPage& page, PackageFiles& files);

}  // namespace lintel
