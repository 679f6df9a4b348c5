#include "editor/shell/viewport.h"

#include "editor/conflicts/conflict_cards.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/geometry/outline.h"
#include "model/project/schema/walk.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>

namespace diorama {

namespace {

/// Returns the tab's title and the name of its icon.
std::pair<QString, QString> describeTab(const Project& project, const Place& place) {
    if (const LevelId* level = std::get_if<LevelId>(&place))
        return {toQt(*level), "level"};
    if (const RigId* rig = std::get_if<RigId>(&place))
        return {toQt(*rig), project.rigs.find(*rig)->isSprite ? "sprite" : "rig"};
    if (const TilesetId* tileset = std::get_if<TilesetId>(&place))
        return {toQt(*tileset), "tileset"};
    return {Viewport::tr("World"), "world"};
}

} // namespace

Viewport::Viewport(Workspace& workspace, ToolBox& tools)
    : workspace_(workspace),
      tools_(tools),
      tabs_(new QTabBar),
      canvas_(new Canvas),
      play_(workspace, *canvas_),
      stateGraph_(new StateGraph(workspace)),
      runBar_(new RunBar(play_)),
      rulesPanel_(new RulesPanel(play_)),
      levelStage_(workspace, play_),
      rigStage_(workspace),
      tilesetStage_(workspace),
      worldStage_(workspace.document(), workspace.rendering()),
      conflicts_(workspace),
      minimap_(new Minimap(workspace.document(), workspace.tabs(), workspace.rendering(), *canvas_)) {
    animation_.setInterval(66);
    animationClock_.start();
    connect(&animation_, &QTimer::timeout, this, [this] {
        workspace_.rendering().setAnimationTicks(static_cast<double>(animationClock_.elapsed()) * ticksPerSecond /
                                                 1000);
        canvas_->update();
    });
    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tr("Open tabs"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    tabs_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    auto* panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->addWidget(stateGraph_);
    panes->addWidget(canvas_);
    // The splitter scales these sizes to its own.
    panes->setSizes({6200, 3800});
    layout->addWidget(panes, 1);
    layout->addWidget(runBar_);
    layout->addWidget(rulesPanel_);
    runBar_->hide();
    setFocusProxy(canvas_);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        finishTyping();
        workspace_.select(workspace_.tabs().all().at(static_cast<std::size_t>(index)).place);
    });
    connect(tabs_, &QTabBar::tabCloseRequested, this, [this](int index) {
        finishTyping();
        workspace_.closeTab(static_cast<std::size_t>(index));
    });
    connect(&workspace.document(), &Document::projectChanged, this, &Viewport::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &Viewport::refresh);
    connect(&workspace.tabs(), &Tabs::layerChanged, this, &Viewport::refresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &Viewport::refresh);
    connect(&workspace.activeTool(), &ActiveTool::changed, this, &Viewport::refresh);
    connect(&workspace.selection(), &Selection::placeChanged, this, &Viewport::refresh);
    connect(&workspace.selection(), &Selection::cellsChanged, this, &Viewport::refresh);
    connect(&workspace.palette(), &Palette::paintSettingsChanged, this, &Viewport::refresh);
    connect(&workspace.palette(), &Palette::placeablesChanged, this, &Viewport::refresh);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &Viewport::refresh);
    connect(&workspace.tabs(), &Tabs::listChanged, this, &Viewport::showTabs);
    connect(&workspace.selection(), &Selection::revealRequested, this, &Viewport::revealSelection);
    connect(&workspace.rigEditing(), &RigEditing::playheadMoved, canvas_, qOverload<>(&QWidget::update));
    connect(&workspace.rendering(), &Rendering::imagesReloaded, canvas_, qOverload<>(&QWidget::update));
    connect(&workspace.rendering(), &Rendering::imagesReloaded, this, [this] { neighbours_.forgetPicture(); });
    connect(&workspace.document(), &Document::changed, this, [this](const Project& before, const Project& after) {
        // A new level may lie outside the world view.
        if (viewedTab_ == Place(WorldPlace()) && canvas_->isFitted() && after.levels.size() > before.levels.size())
            canvas_->fit();
    });
    connect(&workspace.document(), &Document::statusChanged, this, &Viewport::refresh);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        canvas_->setTool(nullptr);
        levelStage_.forecast().clear();
        viewedTab_.reset();
        levelStage_.solverView().setShowsReach(false);
        workspace_.tabs().rememberView({});
        refresh();
    });
    connect(&play_, &PlayMode::stateChanged, this, &Viewport::refresh);
    // Showing or hiding the panel resizes the canvas, which must have its new stage by then.
    connect(&play_, &PlayMode::stateChanged, rulesPanel_, &RulesPanel::onRunChanged);
    connect(&levelStage_.forecast(), &ForecastView::changed, canvas_, qOverload<>(&QWidget::update));
    connect(&levelStage_.trail(), &TrailView::changed, canvas_, qOverload<>(&QWidget::update));
    connect(&levelStage_.solverView(), &SolverView::changed, canvas_, qOverload<>(&QWidget::update));
    connect(&play_.library(), &ReplayLibrary::changed, &levelStage_.trail(), &TrailView::refresh);
    connect(&play_.analysis(), &RunAnalysis::changed, canvas_, qOverload<>(&QWidget::update));
    connect(&conflicts_, &ConflictSelection::changed, canvas_, qOverload<>(&QWidget::update));
    connect(&conflicts_, &ConflictSelection::revealRequested, this, &Viewport::showConflictPlace);
    connect(&workspace.autoRules(), &AutoRuleEditing::hoverChanged, canvas_, qOverload<>(&QWidget::update));
    canvas_->setForeground([this](Overlay& overlay) {
        if (!play_.run())
            ruleHighlights_.paint(overlay);
        if (conflicts_.preview() && !play_.run())
            paintConflict(overlay, workspace_, *conflicts_.preview());
    });
    connect(canvas_, &Canvas::viewChanged, this, &Viewport::rememberView);
    connect(canvas_, &Canvas::escaped, this, &Viewport::escape);
}

Viewport::~Viewport() {
    // The canvas outlives the stages and still receives events while it is destroyed, so it is detached from them
    // first.
    canvas_->disconnect();
    delete stateGraph_;
    delete runBar_;
    delete rulesPanel_;
    canvas_->setForeground({});
    canvas_->setSurroundings(nullptr);
    canvas_->setStage(nullptr);
    canvas_->setTool(nullptr);
}

void Viewport::addBar(QWidget* bar) {
    layout()->addWidget(bar);
}

void Viewport::setViewOption(bool ViewOptions::*member, bool on) {
    viewOptions_.*member = on;
    levelStage_.setViewOptions(viewOptions_);
    rigStage_.setGridShown(viewOptions_.grid);
    refresh();
}

Stage* Viewport::currentStage() {
    if (!workspace_.tabs().kind())
        return nullptr;
    switch (*workspace_.tabs().kind()) {
    case TabKind::Level:
        return &levelStage_;
    case TabKind::Rig:
        return &rigStage_;
    case TabKind::Tileset:
        return &tilesetStage_;
    case TabKind::World:
        return &worldStage_;
    }
    return nullptr;
}

bool Viewport::showsAnimatedTiles() const {
    return std::ranges::any_of(workspace_.project().tilesets, [&](const Tileset& tileset) {
        return !std::ranges::all_of(tileset.tiles, [](const Tile& tile) { return tile.frames.empty(); }) &&
               (&tileset == workspace_.tabs().tileset() ||
                (workspace_.tabs().level() && containsValue(*workspace_.tabs().level(), tileset.id)));
    });
}

void Viewport::switchTab(int step) {
    if (tabs_->count() > 0)
        tabs_->setCurrentIndex((tabs_->currentIndex() + step + tabs_->count()) % tabs_->count());
}

void Viewport::refresh() {
    // The code below asks the tool for its hint, and a tool from another kind of tab cannot give one, so that tool
    // is removed first.
    if (!workspace_.tabs().kind() || canvas_->tool() != tools_.current())
        canvas_->setTool(nullptr);
    // After typing in the Inspector, the keys go back to the view that shows what was edited.
    const bool editsGraph =
        workspace_.selection().as<RigStatePlace>() || workspace_.selection().as<TransitionPlace>();
    if (QWidget* view = editsGraph && !stateGraph_->isHidden() ? &stateGraph_->canvas() : canvas_;
        focusProxy() != view)
        setFocusProxy(view);
    canvas_->setSurroundings(viewOptions_.neighbours && !play_.run() ? &neighbours_ : nullptr);
    minimap_->setTurnedOn(viewOptions_.minimap && !play_.run());
    if (const bool animates = viewOptions_.animatesTiles && !play_.run() && showsAnimatedTiles(); !animates)
        animation_.stop();
    else if (!animation_.isActive())
        animation_.start();
    if (play_.run())
        viewedTab_.reset();
    if (runBar_->isHidden() == (play_.run() != nullptr)) {
        // Showing or hiding the run bar resizes the canvas immediately. The stage is set first, so that the canvas
        // does not ask an outdated stage for its bounds.
        canvas_->setStage(play_.run() ? &play_ : currentStage());
        runBar_->setVisible(play_.run() != nullptr);
        layout()->activate();
    }
    if (play_.run()) {
        canvas_->setTool(play_.allowsTools() ? tools_.current() : nullptr);
        canvas_->setStage(&play_);
        return;
    }
    if (viewOptions_.agentPaths && workspace_.tabs().level())
        levelStage_.forecast().refresh();
    else
        levelStage_.forecast().clear();
    levelStage_.trail().refresh();
    levelStage_.solverView().refresh();
    Stage* stage = currentStage();
    levelStage_.setBanner(play_.replayBanner());
    canvas_->setTool(stage ? tools_.current() : nullptr);
    canvas_->setStage(stage);
    if (!stage)
        return;
    const Tab tab = workspace_.tabs().all()[workspace_.tabs().currentIndex()];
    const bool isOtherTab = std::exchange(viewedTab_, tab.place) != tab.place;
    const Box before = std::exchange(
        viewedBounds_, workspace_.tabs().level() || workspace_.tabs().tileset() ? stage->bounds() : Box());
    // The view is also fitted when the bounds change. Otherwise, changing a level's tile size could move the level
    // out of view.
    if ((isOtherTab && !tab.view) || (!isOtherTab && before != viewedBounds_))
        canvas_->fit();
    else if (isOtherTab)
        canvas_->setView(*tab.view);
}

void Viewport::rememberView() {
    if (viewedTab_)
        workspace_.tabs().rememberView(
            canvas_->isFitted() && !workspace_.tabs().rig() ? std::nullopt : std::optional(canvas_->view()));
}

void Viewport::showTabs() {
    const QSignalBlocker quiet(tabs_);
    const std::vector<Tab>& tabs = workspace_.tabs().all();
    const auto count = static_cast<int>(tabs.size());
    while (tabs_->count() > count)
        tabs_->removeTab(count);
    for (int index = 0; index < count; ++index) {
        const Place& place = tabs[static_cast<std::size_t>(index)].place;
        const auto [name, iconName] = describeTab(workspace_.project(), place);
        const QString text = withoutMnemonics(name);
        if (index == tabs_->count())
            tabs_->addTab({});
        if (tabs_->tabText(index) == text && tabs_->tabData(index) == iconName)
            continue;
        tabs_->setTabText(index, text);
        tabs_->setTabData(index, iconName);
        tabs_->setTabIcon(index, icon(iconName));
    }
    tabs_->setTabsClosable(count > 1);
    tabs_->setCurrentIndex(static_cast<int>(workspace_.tabs().currentIndex()));
}

void Viewport::revealSelection() {
    if (workspace_.selection().as<RigId>())
        canvas_->fit();
    if (const CellSet& cells = workspace_.selection().cells(); !cells.empty() && workspace_.tabs().level()) {
        const Vec2i tileSize = workspace_.tabs().level()->tileSize;
        if (cells.runsWithin(cellsUnder(canvas_->view().visible(), tileSize)).empty())
            canvas_->centreOn(boxOf(cells.runs().front(), tileSize).centre());
    }
    if (const auto* place = workspace_.selection().as<PrefabCopyPlace>()) {
        const Level& level = *workspace_.tabs().level();
        if (const Vec2 centre = boxOf(level.prefabCopies.find(place->copy)->cells(), level.tileSize).centre();
            !canvas_->view().visible().contains(centre))
            canvas_->centreOn(centre);
    }
    const SharedList<Object> objects = workspace_.selection().shownObjects();
    if (objects.empty())
        return;
    const Vec2 centre = boundsOf(objectShapes(workspace_.project(), objects[0])).centre();
    if (!canvas_->view().visible().contains(centre))
        canvas_->centreOn(centre);
}

/// Centres the conflict in the space below its two preview images, and zooms so that it is large enough to see.
void Viewport::showConflictPlace(const Box& place) {
    const View view = canvas_->view();
    const Box room{{0, areaOfConflictCards(view.size).max.y}, view.size};
    const Vec2 wanted = place.size() + toVec2(workspace_.tabs().level()->tileSize) * 2;
    constexpr double smallestTile = 16;
    const double scale = std::min({std::max(view.scale, smallestTile / workspace_.tabs().level()->tileSize.x),
                                   room.size().x / wanted.x, room.size().y / wanted.y});
    if (scale > 0)
        canvas_->setView({scale, roundedTo(room.centre() - place.centre() * scale, 0), view.size});
}

void Viewport::escape() {
    if (play_.run())
        play_.stop();
    else if (workspace_.activeTool().id() == ToolId::Target)
        workspace_.setTool(ToolId::Select);
    else if (workspace_.activeTool().id() == ToolId::PlaceLayout)
        workspace_.setTool(ToolId::ChooseTiles);
    else if (!workspace_.selection().cells().empty())
        workspace_.selection().selectCells({});
    else if (conflicts_.index())
        conflicts_.clearSelection();
    else
        workspace_.selectNothing();
}

} // namespace diorama
