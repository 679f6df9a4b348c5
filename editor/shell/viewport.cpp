#include "editor/shell/viewport.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/geometry/outline.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QTabBar>

namespace diorama {

Viewport::Viewport(Workspace& workspace, ToolBox& tools)
    : workspace_(workspace),
      tools_(tools),
      tabs_(new QTabBar),
      canvas_(new Canvas),
      levelStage_(workspace),
      rigStage_(workspace),
      play_(workspace, *canvas_) {
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tr("Open levels and rigs"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addWidget(canvas_, 1);
    setFocusProxy(canvas_);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        finishTyping();
        workspace_.select(workspace_.tabs().at(static_cast<std::size_t>(index)).place);
    });
    connect(tabs_, &QTabBar::tabCloseRequested, this,
            [this](int index) { workspace_.closeTab(static_cast<std::size_t>(index)); });
    connect(&workspace, &Workspace::changed, this, &Viewport::refresh);
    connect(&workspace, &Workspace::revealed, this, &Viewport::revealSelection);
    connect(&workspace, &Workspace::playheadMoved, canvas_, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::imagesReloaded, canvas_, qOverload<>(&QWidget::update));
    connect(&workspace.document(), &Document::statusChanged, this, &Viewport::refresh);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        canvas_->setTool(nullptr);
        framed_.reset();
        workspace_.rememberView({});
    });
    connect(&play_, &PlayMode::stateChanged, this, &Viewport::refresh);
    connect(canvas_, &Canvas::viewChanged, this, &Viewport::rememberView);
    connect(canvas_, &Canvas::escaped, this, &Viewport::escape);
}

Viewport::~Viewport() {
    // The canvas outlives the stages, and still gets events as it goes.
    canvas_->disconnect();
    canvas_->setStage(nullptr);
    canvas_->setTool(nullptr);
}

void Viewport::setGridShown(bool shown) {
    levelStage_.setGridShown(shown);
    rigStage_.setGridShown(shown);
    canvas_->update();
}

void Viewport::switchTab(int step) {
    if (tabs_->count() > 0)
        tabs_->setCurrentIndex((tabs_->currentIndex() + step + tabs_->count()) % tabs_->count());
}

void Viewport::refresh() {
    showTabs();
    if (play_.run()) {
        framed_.reset();
        canvas_->setTool(nullptr);
        canvas_->setStage(&play_);
        return;
    }
    Stage* stage = workspace_.level() ? static_cast<Stage*>(&levelStage_)
                   : workspace_.rig() ? &rigStage_
                                      : nullptr;
    levelStage_.setBanner(play_.replayBanner());
    canvas_->setTool(stage ? tools_.current() : nullptr);
    canvas_->setStage(stage);
    if (!stage)
        return;
    const Workspace::Tab tab = workspace_.tabs()[workspace_.currentTab()];
    const bool isOtherTab = std::exchange(framed_, tab.place) != tab.place;
    const Box before = std::exchange(framedBounds_, workspace_.level() ? stage->bounds() : Box());
    // A level whose tiles changed size would otherwise leap out of sight.
    if ((isOtherTab && !tab.view) || (!isOtherTab && before != framedBounds_))
        canvas_->fit();
    else if (isOtherTab)
        canvas_->setView(*tab.view);
}

void Viewport::rememberView() {
    if (framed_)
        workspace_.rememberView(canvas_->isFitted() && workspace_.level() ? std::nullopt
                                                                          : std::optional(canvas_->view()));
}

void Viewport::showTabs() {
    const QSignalBlocker quiet(tabs_);
    const std::vector<Workspace::Tab>& tabs = workspace_.tabs();
    const auto count = static_cast<int>(tabs.size());
    while (tabs_->count() > count)
        tabs_->removeTab(count);
    for (int index = 0; index < count; ++index) {
        const Place& place = tabs[static_cast<std::size_t>(index)].place;
        const LevelId* level = std::get_if<LevelId>(&place);
        const QString text = withoutMnemonics(level ? toQt(*level) : toQt(std::get<RigId>(place)));
        const QString iconName = level ? "level" : "rig";
        if (index == tabs_->count())
            tabs_->addTab({});
        if (tabs_->tabText(index) == text && tabs_->tabData(index) == iconName)
            continue;
        tabs_->setTabText(index, text);
        tabs_->setTabData(index, iconName);
        tabs_->setTabIcon(index, icon(iconName));
    }
    tabs_->setTabsClosable(count > 1);
    tabs_->setCurrentIndex(static_cast<int>(workspace_.currentTab()));
}

void Viewport::revealSelection() {
    const std::vector<ObjectId> ids = workspace_.selectedObjects();
    if (ids.empty())
        return;
    const Vec2 centre =
        boundsOf(objectShapes(workspace_.project(), *workspace_.level()->findObject(ids[0]))).centre();
    if (!canvas_->view().visible().contains(centre))
        canvas_->centreOn(centre);
}

void Viewport::escape() {
    if (play_.run())
        play_.stop();
    else if (workspace_.tool() == ToolId::Target)
        workspace_.setTool(ToolId::Select);
    else
        workspace_.selectNothing();
}

} // namespace diorama
