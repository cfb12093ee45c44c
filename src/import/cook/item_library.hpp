#pragma once

#include "import/sprite/sprite_library.hpp"

namespace lintel {

/// The items of a game, by name.
class ItemLibrary {
public:
    /// Cooks all that the project describes.
    ItemLibrary(Sources& sources, const Project& project, SpriteLibrary& sprites,
                std::vector<Item>& items);

    /// A name that nothing describes becomes a plain item that looks like a key; with a warning,
    /// unless it ends in "key". None for a blank.
    ItemId named(const doc::Property& name);

    /// Makes the `item` key run the script of that item, which need not be described.
    void give_script(const doc::Property& name);
    /// A list of `NAME`, `NAME:AMOUNT`, and either with a chance, such as "coin:5 25%".
    std::vector<Loot> loot(const doc::Property& list);

private:
    ItemId add(Item item, const SourceLocation& place);
    void warn_of_unknown(const doc::Property& name, const std::string& key);
    std::optional<Loot> read_entry(const doc::Property& entry);

    Sources* sources_;
    SpriteLibrary* sprites_;
    std::vector<Item>* items_;
    std::map<std::string, ItemId> by_name_;
    std::set<std::string> undescribed_;
    Speller speller_;
};

}  // namespace lintel
