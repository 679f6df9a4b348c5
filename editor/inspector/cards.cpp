#include "editor/inspector/cards.h"

#include "editor/widgets/icons.h"

#include <QLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace diorama {

namespace {

Form* makeCard(Form& list, const Cards& cards, std::size_t index) {
    auto* card = new Form(list.workspace());
    card->setObjectName("card");
    card->layout()->setContentsMargins(6, 3, 6, 3);
    QPushButton* title = makeTextButton({}, {}, [&list, cards, index] {
        *cards.expanded = *cards.expanded == index ? std::nullopt : std::optional(index);
        list.refresh();
    });
    title->setObjectName("cardTitle");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* header = title;
    if (cards.besideTitle) {
        const auto [first, last] = cards.besideTitle(*card, index);
        header = sideBySide({first, title, last});
        static_cast<QBoxLayout*>(header->layout())->setStretchFactor(title, 1);
    }
    card->addFullWidth(header);
    card->onRefresh([title, cards, index] {
        const QString text = cards.title(index);
        title->setText(withoutMnemonics(
            title->fontMetrics().elidedText(text, Qt::ElideRight, cards.besideTitle ? 134 : 208)));
        title->setAccessibleName(text);
        title->setToolTip(plainTooltip(text));
        title->setIcon(
            icon(*cards.expanded == index ? "unfolded" : "folded", cards.tint ? cards.tint(index) : QColor()));
    });
    card->addSection([cards, index] { return QStringList(*cards.expanded == index ? "unfolded" : "folded"); },
                     [cards, index](Form& body) {
                         if (*cards.expanded != index)
                             return;
                         body.layout()->setContentsMargins(0, 0, 0, 3);
                         cards.fill(body, index);
                     });
    return card;
}

} // namespace

void scrollToSoon(QWidget& card) {
    // The scroll is delayed, because each enclosing form needs one pass of the event loop to update its layout.
    QTimer::singleShot(30, &card, [&card] {
        for (QWidget* parent = card.parentWidget(); parent; parent = parent->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(parent)) {
                const int top = card.mapTo(area->widget(), QPoint()).y();
                area->ensureVisible(0, top + card.height(), 0, 8);
                area->ensureVisible(0, top, 0, 8);
            }
    });
}

void addCards(Form& form, const Cards& cards) {
    const auto previousCount = std::make_shared<std::optional<std::size_t>>();
    form.addSection([cards] { return QStringList(QString::number(cards.count())); },
                    [cards, previousCount](Form& list) {
                        const std::size_t count = cards.count();
                        const std::optional<std::size_t> before = std::exchange(*previousCount, count);
                        *cards.expanded = count == 1 || (before && *before + 1 == count) ? std::optional(count - 1)
                                                                                         : std::nullopt;
                        for (std::size_t index = 0; index < count; ++index) {
                            Form* card = makeCard(list, cards, index);
                            list.addFullWidth(card);
                            list.onRefresh([card] { card->refresh(); });
                            if (before == index && index + 1 == count)
                                scrollToSoon(*card);
                        }
                    });
}

} // namespace diorama
