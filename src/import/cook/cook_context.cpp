#include "import/cook/cook_context.hpp"

#include "core/text.hpp"

namespace lintel {

FlagId CookContext::new_flag(const doc::Object& object, std::string_view purpose) {
    std::string name = object.reference;
    if (name.empty())
        name = object.id != 0
                   ? std::to_string(object.id)
                   : fmt::format("{}@{},{}", object.name, object.position.x, object.position.y);
    name += purpose;
    // Only a file written by hand gives two objects one id.
    if (const int earlier = flag_name_counts[name]++; earlier > 0)
        name += fmt::format("+{}", earlier);
    content.flag_names.push_back(
        {static_cast<std::uint32_t>(content.maps.size()), std::move(name)});
    return static_cast<FlagId>(content.flag_names.size() - 1);
}

MessageId CookContext::add_message(const doc::Property& says) {
    sources.spend(std::ssize(says.value) / 8, says.place);
    const auto [entry, is_new] =
        messages.try_emplace(says.value, static_cast<MessageId>(content.messages.size()));
    if (!is_new) return entry->second;
    std::string text(trim(says.value));
    std::erase(text, '\r');
    message_sources.push_back({text, says.place});
    content.messages.push_back(std::move(text));
    return entry->second;
}

}  // namespace lintel
