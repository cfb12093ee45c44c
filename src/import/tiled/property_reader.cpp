#include "import/tiled/property_reader.hpp"

#include <utility>

#include "schema/limits.hpp"

namespace lintel::tiled {
namespace {

using doc::Properties;

/// Object types files put their properties straight inside the type.
template <typename Visit>
void for_each_property(const Element& owner, Visit visit) {
    const Element list = owner.child("properties");
    (list ? list : owner).for_each("property", visit);
}

/// The names that an enum stored as a number stands for. Anything else is left as it is.
std::string name_of_value(const Element& definition, const std::vector<std::string_view>& names,
                          std::string_view text) {
    const auto number = parse_int(text, 0, std::numeric_limits<int>::max());
    if (!number || definition.text("storageType") != "int") return std::string(text);
    if (!definition.flag("valuesAsFlags", false))
        return std::string(*number < std::ssize(names) ? names[*number] : text);
    std::string joined;
    for (int bit = 0; bit < std::min<std::ptrdiff_t>(std::ssize(names), 31); ++bit) {
        if ((*number >> bit & 1) != 0)
            joined += fmt::format("{}{}", joined.empty() ? "" : ",", names[bit]);
    }
    return joined;
}

}  // namespace

Properties PropertyReader::read(const Element& owner, const std::string& class_name) {
    Type* type = type_called(class_name);
    Properties properties = read_members(owner, type);
    if (type != nullptr) properties.fall_back_on(defaults_of(*type));
    return properties;
}

void PropertyReader::open_project() {
    const auto projects = files_around(map_, ".tiled-project");
    if (projects.empty()) return;
    add_types(projects.front());
    const Element project = files_.front()->root();
    if (const std::string_view older = project.text("objectTypesFile"); !older.empty()) {
        if (const auto file = sources_->find(older, project.place())) {
            add_types(*file);
        } else {
            sources_->flaw(
                project.place(),
                "object types file {} is missing, so its defaults are not used; correct the path",
                in_quotes(older));
        }
    }
}

void PropertyReader::add_types(const std::filesystem::path& file) {
    files_.push_back(std::make_unique<const File>(file, "objecttypes"));
    files_.back()->root().for_each([&](const Element& definition) {
        Type type{definition};
        definition.for_each(
            "value", [&](const Element& value) { type.enum_values.push_back(value.text("name")); });
        for_each_property(definition, [&](const Element& member) {
            type.member_types[Properties::key(member.text("name"))] =
                Properties::key(member.text("propertytype"));
        });
        types_.try_emplace(Properties::key(definition.text("name")), std::move(type));
    });
}

PropertyReader::Type* PropertyReader::type_called(const std::string& name) {
    if (name.empty()) return nullptr;
    if (!std::exchange(has_looked_for_project_, true)) open_project();
    const auto found = types_.find(name);
    return found == types_.end() ? nullptr : &found->second;
}

const Properties& PropertyReader::defaults_of(Type& type) {
    if (type.defaults) return *type.defaults;
    if (std::exchange(type.is_being_read, true)) {
        reject(type.definition.place(), "class {} holds itself in a cycle; remove that member",
               in_quotes(type.definition.text("name")));
    }
    return type.defaults.emplace(read_members(type.definition, nullptr));
}

Properties PropertyReader::read_members(const Element& owner, const Type* owner_type) {
    Properties::Table table;
    for_each_property(owner, [&](const Element& property) {
        std::string name = Properties::key(property.text("name"));
        const bool is_declared = owner_type != nullptr && owner_type->member_types.contains(name);
        doc::Property value =
            read_value(property, is_declared ? owner_type->member_types.at(name) : "");
        table.insert_or_assign(std::move(name), std::move(value));
    });
    return Properties(std::move(table));
}

doc::Property PropertyReader::read_value(const Element& holder, const std::string& declared_type) {
    Type* type = type_called(
        holder.has("propertytype") ? Properties::key(holder.text("propertytype")) : declared_type);
    const std::string_view kind = holder.text("type");
    if (kind != "class" && kind != "list" && !holder.child("properties") && !holder.child("item")) {
        const std::string_view text =
            holder.text("value", holder.text("default", holder.content()));
        return {type != nullptr ? name_of_value(type->definition, type->enum_values, text)
                                : std::string(text),
                holder.place()};
    }

    if (++depth_ > limits::nesting) {
        reject(holder.place(), "classes and lists nest deeper than the limit of {}; flatten them",
               limits::nesting);
    }
    doc::Compound parts{read_members(holder, type)};
    if (type != nullptr) parts.members.fall_back_on(defaults_of(*type));
    holder.for_each("item",
                    [&](const Element& item) { parts.items.push_back(read_value(item, "")); });
    --depth_;
    return doc::Property::compound(std::move(parts), holder.place());
}

}  // namespace lintel::tiled
