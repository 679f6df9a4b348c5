#include "model/merge/conflicts/change_summary.h"

#include "model/edit/level_map.h"
#include "model/io/value_text.h"
#include "model/merge/align/match_contents.h"
#include "model/merge/nested_items.h"
#include "model/merge/versions.h"
#include "model/project/rules/rule_names.h"
#include "model/project/schema/record_kinds.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

template <class Kind>
std::string listedNamesOf(const std::vector<Id<Kind>>& ids) {
    std::string text;
    for (const Id<Kind>& id : ids)
        text += (text.empty() ? "" : ", ") + id.text();
    return text.empty() ? "none" : text;
}

template <class Value>
std::string plainText(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>)
        return value ? "on" : "off";
    else if constexpr (std::is_same_v<Value, std::string>)
        return value.empty() ? "none" : value;
    else if constexpr (isA<Value, Id>)
        return plainText(value.text());
    else if constexpr (std::is_same_v<Value, Expression>)
        return plainText(value.text);
    else if constexpr (std::is_same_v<Value, ImagePath>)
        return plainText(value.text.substr(value.text.rfind('/') + 1));
    else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Vec2i>)
        return numberText(value.x) + ", " + numberText(value.y);
    else if constexpr (std::is_same_v<Value, Color>)
        return valueText(value).substr(1, valueText(value).size() - 2);
    else if constexpr (std::is_same_v<Value, Key>)
        return plainText(value.value) + (value.easing == Easing::Linear ? "" : ", " + plainText(value.easing));
    else if constexpr (std::is_same_v<Value, UnknownKey>)
        return value.yaml;
    else if constexpr (HasChoices<Value>)
        return std::string(choiceOf(value).label);
    else if constexpr (isA<Value, std::optional>)
        return value ? plainText(*value) : "none";
    else if constexpr (isA<Value, std::variant>)
        return std::visit([](const auto& kind) { return plainText(kind); }, value);
    else if constexpr (std::is_same_v<Value, CellTests>)
        return cellTestsText(value);
    else if constexpr (std::is_same_v<Value, CellBlock>)
        return cellBlockText(value);
    else if constexpr (std::is_same_v<Value, std::vector<LayerId>> ||
                       std::is_same_v<Value, std::vector<AutoGroupId>>)
        return listedNamesOf(value);
    else if constexpr (AnyList<Value>)
        return "a list of " + std::to_string(value.size());
    else if constexpr (HasSchema<Value>)
        return lowerCase(Schema<Value>::title);
    else
        return valueText(value);
}

template <class Item>
std::string titleOf(const Item& item) {
    if constexpr (std::is_same_v<Item, AutoRule>)
        return "rule " + labelOf(item);
    else if constexpr (std::is_same_v<Item, AutoGroup>)
        return "group " + labelOf(item);
    else if constexpr (Record<Item>)
        return lowerCase(Schema<Item>::title) + ' ' + labelOf(item);
    else
        return labelOf(item);
}

/// Returns the `Place` of a record, given that of the record which contains it.
template <class Item>
Place placeOf(const Item& item, const Place& owner) {
    const LevelId* level = std::get_if<LevelId>(&owner);
    const LayerPlace* layer = std::get_if<LayerPlace>(&owner);
    const RigId* rig = std::get_if<RigId>(&owner);
    if constexpr (std::is_same_v<Item, Layer>)
        return level ? LayerPlace{*level, item.id} : owner;
    else if constexpr (std::is_same_v<Item, Object>)
        return layer ? ObjectsPlace{layer->level, {item.id}} : owner;
    else if constexpr (std::is_same_v<Item, Tile>)
        return std::holds_alternative<TilesetId>(owner) ? TilePlace{std::get<TilesetId>(owner), item.id} : owner;
    else if constexpr (std::is_constructible_v<Place, RigPlace<Item>>)
        return rig ? RigPlace<Item>{*rig, item.id} : owner;
    else if constexpr (std::is_constructible_v<Place, Id<Item>>)
        return item.id;
    else
        return owner;
}

class Summarizer {
public:
    ChangeSummary run(const Project& current, const Project& incoming) {
        compare(current, incoming, {"", ProjectPlace(), true}, {});
        if (keys_ == "`at`")
            summary_.cause = "each side moved it to another place";
        else if (!keys_.empty())
            summary_.cause = "each side changed " + keys_ + " in another way";
        return summary_;
    }

private:
    /// The record that a value belongs to.
    struct Owner {
        std::string name;
        Place place;
        /// False inside a record that is written on one line, such as an object. The parts of such a record count
        /// as its fields.
        bool isContainer = false;
    };

    void note(const Owner& owner, const std::string& cause, const std::string& current,
              const std::string& incoming) {
        if (summary_.current.empty()) {
            summary_.subject = owner.name.empty() ? summary_.subject : owner.name;
            summary_.place = owner.place;
            summary_.cause = cause;
            firstOwner_ = owner.name;
        }
        constexpr std::size_t maxLines = 4;
        if (summary_.current.size() < maxLines) {
            summary_.current.push_back(current);
            summary_.incoming.push_back(incoming);
        }
    }

    void noteField(const Owner& owner, const FieldInfo& info, const std::string& current,
                   const std::string& incoming) {
        const std::string label = std::string(info.label) + ": ";
        note(owner, {}, label + current, label + incoming + (current == incoming ? " (contents differ)" : ""));
        const std::string key = '`' + std::string(info.key) + '`';
        if (owner.name == firstOwner_ && summary_.cause.empty() && keys_.find(key) == std::string::npos)
            keys_ += (keys_.empty() ? "" : " and ") + key;
    }

    template <class Value>
    void compare(const Value& current, const Value& incoming, const Owner& owner, const FieldInfo& info) {
        if (current == incoming)
            return;
        if constexpr (std::is_same_v<Value, AutoRuleSet>)
            if (noteMovedRules(current, incoming, owner))
                return;
        if constexpr (std::is_same_v<Value, TileLayer>) {
            compareTiles(current, incoming, owner);
        } else if constexpr (HasSchema<Value> && !isIndivisible<Value>) {
            forEachField<Value>([&](const auto& field) {
                this->compare(current.*field.member, incoming.*field.member, owner, field.info);
            });
            if constexpr (Record<Value>)
                compare(current.source.unknown, incoming.source.unknown, owner, {});
        } else if constexpr (isA<Value, std::variant>) {
            if (current.index() == incoming.index())
                std::visit([&]<class Kind>(
                               const Kind& kind) { this->compare(kind, std::get<Kind>(incoming), owner, info); },
                           current);
            else
                noteField(owner, info, plainText(current), plainText(incoming));
        } else if constexpr (ListWithIdentities<Value>) {
            compareLists(current, incoming, owner, info);
        } else if constexpr (std::is_same_v<Value, Rules> || std::is_same_v<Value, SharedList<RuleAction>> ||
                             std::is_same_v<Value, SharedList<HudItem>>) {
            compareByContents(current, incoming, owner, info);
        } else {
            if constexpr (isA<Value, SharedList>)
                if (current.size() == incoming.size()) {
                    for (std::size_t index = 0; index < current.size(); ++index)
                        compare(current[index], incoming[index], owner, info);
                    return;
                }
            noteField(owner, info, plainText(current), plainText(incoming));
        }
    }

    /// Returns whether any rule is in another group on each side.
    bool noteMovedRules(const AutoRuleSet& current, const AutoRuleSet& incoming, const Owner& owner) {
        const std::vector<int> moved = itemsThatChangedList(current, incoming);
        for (const int id : moved) {
            const auto describe = [&](const AutoRuleSet& set) {
                return "Rule " + std::to_string(id) + " in " + titleOf(*set.groupOf(id));
            };
            note({nameInside(owner, titleOf(*current.findRule(id))), owner.place},
                 "each side put it in another group", describe(current), describe(incoming));
        }
        return !moved.empty();
    }

    void compareTiles(const TileLayer& current, const TileLayer& incoming, const Owner& owner) {
        const std::vector<Vec2i> cells = changedCells(current, incoming);
        if (cells.empty()) {
            forEachField<TileLayer>([&]<class Member>(const Field<TileLayer, Member>& field) {
                if constexpr (!std::is_same_v<Member, TileGrid> && !std::is_same_v<Member, DrawnTiles>)
                    this->compare(current.*field.member, incoming.*field.member, owner, field.info);
            });
            return;
        }
        const auto describe = [&](const TileLayer& layer) {
            const std::size_t count = layer.cells.filledCount();
            return count == 0 ? "No tiles" : count == 1 ? "1 tile" : std::to_string(count) + " tiles";
        };
        note(owner, "each side painted another tile at " + cellsText(cells), describe(current),
             describe(incoming));
    }

    template <class List>
    void compareLists(const List& current, const List& incoming, const Owner& owner, const FieldInfo& info) {
        using Item = typename List::value_type;
        const ListMatch match = matchItems(current, incoming);
        if (match.hasDuplicates()) {
            noteField(owner, info, plainText(current), plainText(incoming));
            return;
        }
        for (std::size_t index = 0; index < current.size(); ++index) {
            const std::optional<std::size_t> theirs = match.indexAfter(index);
            compareItems(&current[index], theirs ? &incoming[*theirs] : nullptr, owner, info);
        }
        for (std::size_t index = 0; index < incoming.size(); ++index)
            if (!match.indexBefore(index))
                compareItems<Item>(nullptr, &incoming[index], owner, info);
        if (const ListMatch::Reordering order = match.reordering(); !order.before.empty())
            noteOrder(owner, info, labelOf(current[order.before[0]]), labelOf(incoming[order.after[0]]));
    }

    template <class Item>
    void compareByContents(const SharedList<Item>& current, const SharedList<Item>& incoming, const Owner& owner,
                           const FieldInfo& info) {
        const auto ownerOf = [&](const std::string& title) {
            return Owner{nameInside(owner, title), owner.place};
        };
        const ItemMatches matches = matchContents(current, incoming);
        std::vector<std::size_t> order;
        for (std::size_t index = 0; index < current.size(); ++index) {
            const std::string title = describeItem(current[index], index);
            if (matches[index]) {
                order.push_back(*matches[index]);
                compare(current[index], incoming[*matches[index]], ownerOf(title), info);
            } else {
                noteDeletion(ownerOf(title), title, Side::Current);
            }
        }
        for (std::size_t index = 0; index < incoming.size(); ++index)
            if (const std::string title = describeItem(incoming[index], index);
                std::ranges::count(order, index) == 0)
                noteDeletion(ownerOf(title), title, Side::Incoming);
        if (const auto early = std::ranges::adjacent_find(order, std::ranges::greater()); early != order.end())
            noteOrder(owner, info, describeItem(incoming[early[0]], early[0]),
                      describeItem(incoming[early[1]], early[1]));
    }

    /// The labels name the first item that each side has where the two orders differ.
    void noteOrder(const Owner& owner, const FieldInfo& info, const std::string& ours, const std::string& theirs) {
        note(owner, "each side put `" + std::string(info.key) + "` in another order", ours + " before " + theirs,
             theirs + " before " + ours);
    }

    void noteDeletion(const Owner& record, const std::string& title, Side keeper) {
        note(record, nameOf(opposite(keeper)) + " deleted it, and " + nameOf(keeper) + " changed it",
             (keeper == Side::Current ? "Has " : "No ") + title,
             (keeper == Side::Incoming ? "Has " : "No ") + title);
    }

    static std::string nameInside(const Owner& owner, const std::string& title) {
        return owner.name.empty() ? title : owner.name + ", " + title;
    }

    /// `current` or `incoming` is null if that side lacks the item.
    template <class Item>
    void compareItems(const Item* current, const Item* incoming, const Owner& owner, const FieldInfo& info) {
        const Item& any = current ? *current : *incoming;
        if (current && incoming && *current == *incoming)
            return;
        if constexpr (!Record<Item>) {
            std::string label = labelOf(any);
            if constexpr (std::is_same_v<Item, Key>) {
                label = "Key at tick " + numberText(any.tick);
                summary_.tick = summary_.tick.value_or(any.tick);
            }
            noteField(owner, {info.key.empty() ? "an unknown key" : info.key, label, {}},
                      current ? plainText(*current) : "none", incoming ? plainText(*incoming) : "none");
        } else {
            const std::string title = titleOf(any);
            const Owner inner{nameInside(owner, title), placeOf(any, owner.place), Container<Item>};
            if (current && incoming)
                compare(*current, *incoming, owner.isContainer ? inner : owner, info);
            else
                noteDeletion(inner, title, current ? Side::Current : Side::Incoming);
        }
    }

    ChangeSummary summary_;
    std::string firstOwner_;
    std::string keys_;
};

} // namespace

ChangeSummary summarize(const Project& current, const Project& incoming) {
    return Summarizer().run(current, incoming);
}

ChangeSummary summarize(const Conflict& conflict) {
    ChangeSummary summary = summarize(*conflict.current, *conflict.incoming);
    if (conflict.isRename && summary.current.size() == 2) {
        // A rename gives two lines: one for the current name and one for the incoming name. Each side keeps only
        // the line about its own name.
        summary.current.pop_back();
        summary.incoming.erase(summary.incoming.begin());
    } else if (!conflict.strips.empty() && !conflict.current->levels.empty()) {
        const Level& level = conflict.current->levels[0];
        const auto describe = [&](Side side) {
            const LevelMap map = mapToSide(conflict.strips, level.size, side);
            return std::vector{"Size: " + plainText(Vec2i{map.columns.newSize(), map.rows.newSize()})};
        };
        return {"level " + labelOf(level), level.id, {}, describe(Side::Current), describe(Side::Incoming)};
    }
    return summary;
}

std::string cellsText(const std::vector<Vec2i>& cells) {
    constexpr std::size_t maxNamed = 5;
    std::string text;
    for (const Vec2i at : std::span(cells).first(std::min(cells.size(), maxNamed)))
        text += (text.empty() ? "" : " ") + valueText(at);
    return cells.size() > maxNamed ? text + " and " + std::to_string(cells.size() - maxNamed) + " more" : text;
}

} // namespace diorama
