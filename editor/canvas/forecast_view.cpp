#include "editor/canvas/forecast_view.h"

#include "editor/canvas/agent_marks.h"
#include "model/project/walk.h"
#include "render/qt_types.h"

namespace diorama {

void ForecastView::clear() {
    work_.cancel();
    level_ = {};
    paths_.clear();
}

void ForecastView::refresh() {
    const Level& level = *workspace_.level();
    const std::vector<ObjectId> chosen = workspace_.selectedObjects();
    std::set<ObjectId> selected(chosen.begin(), chosen.end());
    const bool isSame = level_ == level.id && project_ == workspace_.project() &&
                        (selected == selected_ || paths_.size() < mostForecastPaths);
    selected_ = std::move(selected);
    if (isSame)
        return;
    bool hasAgents = false;
    forEachValue<AgentTypeId>(level, [&](const AgentTypeId& type) { hasAgents = hasAgents || !type.empty(); });
    if (level_ != level.id || !hasAgents)
        clear();
    project_ = workspace_.project();
    level_ = level.id;
    if (hasAgents)
        work_.start([this, project = project_, level, favoured = selected_](const std::stop_token& stop) {
            std::vector<ShownPath> paths;
            for (const AgentPath& path : forecast(project, level, favoured, stop)) {
                paths.push_back({path});
                for (const std::span<const Vec2> run : unbrokenRuns(path.points, longestStep(level)))
                    if (Box::around(run).size() != Vec2{})
                        paths.back().strokes.push_back(simplified(run, level.tileSize.x / 96.0));
            }
            return [this, paths] {
                paths_ = paths;
                emit changed();
            };
        });
}

void ForecastView::paint(Overlay& overlay) const {
    // The more there are, the fainter each is, so that the level still shows.
    constexpr std::size_t few = 12;
    const int alpha = paths_.size() <= few ? 210 : paths_.size() <= 60 ? 110 : 60;
    const bool fewAreSelected = std::ranges::count_if(paths_, [&](const ShownPath& shown) {
                                    return selected_.contains(shown.path.origin);
                                }) <= std::ptrdiff_t{few};
    for (const auto& [path, strokes] : paths_) {
        if (strokes.empty())
            continue;
        const bool isSelected = selected_.contains(path.origin);
        const bool isBold = paths_.size() <= few || (isSelected && fewAreSelected);
        const QColor color = withAlpha(toQt(path.color), isSelected ? (isBold ? 255 : alpha + 30) : alpha);
        for (const std::vector<Vec2>& stroke : strokes)
            overlay.path(stroke, color, isBold ? 2 : 1);
        if (!isBold)
            continue;
        for (std::size_t tick = ticksPerSecond; tick < path.points.size(); tick += ticksPerSecond)
            overlay.dot(path.points[tick], 3, color);
        if (const double arm = 4 / overlay.view().scale; path.endsEarly)
            for (const double slant : {-arm, arm})
                overlay.line(path.points.back() - Vec2{arm, slant}, path.points.back() + Vec2{arm, slant}, color,
                             2);
    }
}

} // namespace diorama
