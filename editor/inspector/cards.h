#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

/// Describes a list of collapsible cards. Only one card is expanded at a time.
struct Cards {
    std::function<std::size_t()> count;
    std::function<QString(std::size_t)> title;
    std::function<void(Form&, std::size_t)> fill;
    /// If set, this returns the controls that go before and after a card's title.
    std::function<std::pair<QWidget*, QWidget*>(Form&, std::size_t)> besideTitle{};
    std::function<QColor(std::size_t)> tint{};
    std::shared_ptr<std::optional<std::size_t>> expanded = std::make_shared<std::optional<std::size_t>>();
};

/// Adds the cards to the form. A card starts expanded if it was just added, or if it is the only one.
void addCards(Form& form, const Cards& cards);

/// Scrolls the Inspector as little as needed to show a card, once the page has been laid out.
void scrollToSoon(QWidget& card);

template <class Item>
Lens<Item> itemOf(const Lens<SharedList<Item>>& list, std::size_t index) {
    return list.template part<Item>(
        [index](SharedList<Item>& items) { return index < items.size() ? &items.editAt(index) : nullptr; });
}

/// Each selected thing has its own copy of the list. Returns the length of the shortest one.
template <class Item>
std::size_t lengthOf(const Lens<SharedList<Item>>& list) {
    const std::vector<SharedList<Item>> all = list.read();
    return all.empty() ? 0 : std::ranges::min_element(all, {}, &SharedList<Item>::size)->size();
}

/// Changes a value in every selected thing, as one undo step.
template <class Value>
void changeThrough(Document& document, const QString& label, const Lens<Value>& lens,
                   const typename Lens<Value>::Change& change) {
    document.apply(label, [&](Project& project) { lens.change(project, change); });
}

template <class Item>
QWidget* makeRemoveButton(Document& document, const QString& label, const Lens<SharedList<Item>>& list,
                          std::size_t index) {
    return makeIconButton("remove", label, [&document, label, list, index] {
        changeThrough(document, label, list, [&](SharedList<Item>& items) { items.removeAt(index); });
    });
}

} // namespace diorama
