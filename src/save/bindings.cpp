#include "save/bindings.hpp"

namespace lintel {

Bindings bindings_in_force(const Content& content, DeviceKind device, const Bindings& chosen) {
    const std::vector<const Control*> offered = offered_controls(content);
    Bindings bindings;
    ButtonNames taken;
    for (const Control* control : offered) {
        const auto found = chosen.find(control->name);
        if (found == chosen.end()) continue;
        bindings.insert(*found);
        std::ranges::transform(found->second, std::back_inserter(taken), lower);
    }
    for (const Control* control : offered) {
        ButtonNames left = control->*device;
        std::erase_if(left, [&](const std::string& name) {
            return std::ranges::count(taken, lower(name)) > 0;
        });
        const bool is_stranded = left.empty() && is_essential(control->id);
        bindings.try_emplace(control->name, is_stranded ? control->*device : left);
    }
    return bindings;
}

void bind_control(const Content& content, DeviceKind device, Bindings& chosen,
                  const std::string& control, const std::string& button) {
    Bindings bindings = bindings_in_force(content, device, chosen);
    ButtonNames given_up = std::exchange(bindings[control], {});
    std::erase(given_up, button);
    for (auto& [other, buttons] : bindings) {
        if (std::erase(buttons, button) == 0) continue;
        if (buttons.empty()) buttons = given_up.empty() ? ButtonNames{button} : given_up;
        chosen[other] = buttons;
    }
    chosen[control] = {button};
}

}  // namespace lintel
