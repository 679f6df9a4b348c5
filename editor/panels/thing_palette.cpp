#include "editor/panels/thing_palette.h"

#include "editor/tileset/sheet_layout.h"
#include "editor/widgets/controls.h"
#include "model/edit/objects/ready_made.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace diorama {

namespace {

QString describeThing(ReadyMade thing) {
    switch (thing) {
    case ReadyMade::Key:
        return ThingPalette::tr("The player picks it up. Each key opens one locked door.");
    case ReadyMade::LockedDoor:
        return ThingPalette::tr("It blocks the way until the player brings a key.");
    case ReadyMade::Switch:
        return ThingPalette::tr("A touch opens the gates that it is wired to.");
    case ReadyMade::Gate:
        return ThingPalette::tr("It blocks the way until a switch opens it.");
    case ReadyMade::Spring:
        return ThingPalette::tr("It throws the player higher than a jump.");
    case ReadyMade::CrumblingBlock:
        return ThingPalette::tr("It gives way soon after the player lands on it.");
    case ReadyMade::PushableBlock:
        return ThingPalette::tr("The player pushes it one tile at a time.");
    case ReadyMade::Heart:
        return ThingPalette::tr("It heals the player. The first heart gives the player three hearts of health.");
    case ReadyMade::Sign:
        return ThingPalette::tr("It shows its text when the player touches it.");
    case ReadyMade::Turret:
        return ThingPalette::tr("It shoots in one direction, or at the player.");
    case ReadyMade::Teleporter:
        return ThingPalette::tr("It sends the player to the object that it is wired to.");
    case ReadyMade::Conveyor:
        return ThingPalette::tr("It carries the player along.");
    }
    return {};
}

/// Two of the names are too long for a button.
QString shortNameOfThing(ReadyMade thing) {
    return thing == ReadyMade::CrumblingBlock  ? ThingPalette::tr("Crumbling")
           : thing == ReadyMade::PushableBlock ? ThingPalette::tr("Pushable")
                                               : translated(choiceOf(thing).label);
}

QIcon iconOfThing(ImageStore& images, ReadyMade thing) {
    Project sample;
    const EntityTypeId id = addReadyMade(sample, nullptr, thing);
    const Picture& picture = *sample.entityTypes.find(id)->icon;
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintTileIn(painter, pixmap.rect(), images, sample.tilesets.find(picture.tileset), picture.tile);
    painter.end();
    return {pixmap};
}

} // namespace

ThingPalette::ThingPalette(Workspace& workspace) {
    constexpr int columns = 4;
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(0);
    int count = 0;
    for (const Choice<ReadyMade>& choice : Choices<ReadyMade>::all) {
        const ReadyMade thing = choice.value;
        auto* button = new QToolButton;
        button->setObjectName("thing");
        button->setText(shortNameOfThing(thing));
        button->setAccessibleName(translated(choice.label));
        button->setToolTip(tr("%1: %2").arg(translated(choice.label), describeThing(thing)));
        button->setIcon(iconOfThing(workspace.rendering().renderer().images(), thing));
        button->setIconSize({32, 32});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        const auto showChoice = [&workspace, button, thing] {
            button->setChecked(workspace.palette().thing() == thing);
        };
        showChoice();
        connect(&workspace.palette(), &Palette::placeablesChanged, button, showChoice);
        connect(button, &QToolButton::clicked, this, [&workspace, thing] {
            finishTyping();
            workspace.palette().chooseThing(thing);
            workspace.setTool(ToolId::Thing);
        });
        grid->addWidget(button, count / columns, count % columns);
        ++count;
    }
    QLabel* description = makeLabel(describeThing(workspace.palette().thing()), TextStyle::Muted);
    description->setWordWrap(true);
    description->setContentsMargins(6, 4, 6, 0);
    connect(&workspace.palette(), &Palette::placeablesChanged, description,
            [&workspace, description] { description->setText(describeThing(workspace.palette().thing())); });
    grid->addWidget(description, grid->rowCount(), 0, 1, columns);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

} // namespace diorama
