#include "model/exchange/ldtk/ldtk_json.h"

#include "model/core/box.h"

namespace diorama {

std::vector<Element> itemsUnder(const Element& owner, const std::string& key) {
    std::vector<Element> items;
    for (const Element& child : owner.all(key)) {
        child.markRead();
        items.push_back(child);
    }
    const Attribute* plain = owner.find(key);
    if (!plain)
        return items;
    const Element blank{.tag = key, .file = owner.file, .line = plain->line};
    if (plain->kind != Attribute::Kind::Numbers) {
        items.emplace_back(blank).set("value", plain->text, plain->kind);
        return items;
    }
    for (std::size_t start = 0, end = 0; start < plain->text.size(); start = end + 1) {
        end = std::min(plain->text.find(',', start), plain->text.size());
        items.emplace_back(blank).set("value", plain->text.substr(start, end - start), Attribute::Kind::Number);
    }
    return items;
}

std::vector<std::string> textsUnder(const Element& owner, const std::string& key) {
    std::vector<std::string> texts;
    for (const Element& item : itemsUnder(owner, key))
        if (item.has("value"))
            texts.push_back(item.text("value"));
    return texts;
}

std::vector<int> integersUnder(const Element& owner, const std::string& key) {
    std::vector<int> integers;
    for (const Element& item : itemsUnder(owner, key))
        if (item.has("value"))
            integers.push_back(item.integer("value"));
    return integers;
}

Vec2 pairUnder(const Element& owner, std::string_view key, Vec2 fallback) {
    const std::vector<double> numbers = owner.numbers(key);
    if (owner.has(key) && (numbers.size() != 2 || std::max(std::abs(numbers[0]), std::abs(numbers[1])) > 1e8))
        owner.rejectValue(key, "two numbers");
    return numbers.empty() ? fallback : Vec2{numbers[0], numbers[1]};
}

Vec2i wholePairUnder(const Element& owner, std::string_view key) {
    return cellAt(pairUnder(owner, key), {1, 1});
}

const Element* findByUid(const Element& definitions, std::string_view list, int uid) {
    for (const Element& definition : definitions.all(list))
        if (definition.integer("uid") == uid)
            return &definition;
    return nullptr;
}

Vec2 tilePivotOf(const Element& definition) {
    return definition.pair("tilePivotX", "tilePivotY", {}, {-100, 100});
}

int gridSizeOf(const Element& layer) {
    return layer.integer("__gridSize", 16, {1, limits::tileSide});
}

} // namespace diorama
