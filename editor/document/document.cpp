#include "editor/document/document.h"

#include "model/autotile/auto_layers.h"
#include "model/core/assertion.h"
#include "model/edit/prefabs/originals.h"
#include "model/edit/unique_ids.h"
#include "model/exchange/files.h"

namespace diorama {

void Document::reset(const Project& project, const QString& path) {
    openGesture_ = nullptr;
    project_ = saved_ = project;
    ++changeCount_;
    isFileLost_ = false;
    path_ = path;
    undo_.clear();
    redo_.clear();
    emit replaced();
    emit projectChanged();
    emit statusChanged();
}

void Document::setProject(Project project) {
    if (project == project_)
        return;
    const Project before = std::exchange(project_, std::move(project));
    ++changeCount_;
    emit changed(before, Project(project_));
    emit projectChanged();
}

void Document::commitOpenGesture() {
    if (openGesture_)
        openGesture_->commit();
    DIORAMA_ASSERT(openGesture_ == nullptr);
}

void Document::apply(const QString& label, const Edit& edit) {
    Gesture gesture(*this, label);
    gesture.update(edit);
    gesture.commit();
}

void Document::undoOrRedo(std::vector<Step>& from, std::vector<Step>& to) {
    commitOpenGesture();
    if (from.empty())
        return;
    const Step step = from.back();
    from.pop_back();
    const Project before = project_;
    to.push_back({step.label, before});
    setProject(step.project);
    emit undoneOrRedone(before, step.project);
    emit statusChanged();
}

void Document::undo() {
    undoOrRedo(undo_, redo_);
}
void Document::redo() {
    undoOrRedo(redo_, undo_);
}

QStringList Document::history() const {
    QStringList labels;
    for (const Step& step : undo_)
        labels << step.label;
    for (auto step = redo_.rbegin(); step != redo_.rend(); ++step)
        labels << step->label;
    return labels;
}

void Document::goToStep(std::size_t stepsDone) {
    while (undo_.size() > stepsDone)
        undo();
    while (undo_.size() < stepsDone && !redo_.empty())
        redo();
}

void Document::amendHistory(const Edit& edit) {
    commitOpenGesture();
    for (std::vector<Step>* steps : {&undo_, &redo_})
        for (Step& step : *steps)
            edit(step.project);
    Project amended = project_;
    edit(amended);
    setProject(amended);
    emit statusChanged();
}

void Document::markSaved(const Project& saved, const QString& path) {
    const Project current = withBuiltInArtRelocated(project_, path);
    if (current != project_)
        for (std::vector<Step>* steps : {&undo_, &redo_})
            for (Step& step : *steps)
                step.project = withBuiltInArtRelocated(step.project, path);
    path_ = path;
    saved_ = saved;
    setProject(current);
    setSavedProject(saved);
}

void Document::setSavedProject(const Project& project) {
    saved_ = project;
    isFileLost_ = false;
    emit statusChanged();
}

void Document::markFileLost() {
    isFileLost_ = true;
    emit statusChanged();
}

Gesture::Gesture(Document& document, QString label)
    : document_(document), label_(std::move(label)), start_(document.project_) {
    document.commitOpenGesture();
    DIORAMA_ASSERT(start_ == document.project_);
    document.openGesture_ = this;
}

Gesture::~Gesture() {
    if (!isOpen())
        return;
    document_.openGesture_ = nullptr;
    document_.setProject(start_);
}

void Gesture::applyEdit(Project project, const Edit& edit) {
    if (!isOpen())
        return;
    const Revision revision = document_.revision();
    try {
        const Project before = project;
        edit(project);
        updatePrefabs(before, project);
        separateIids(before, project);
        updateAutoLayers(before, project);
    } catch (const std::bad_alloc&) {
        emit document_.ranOutOfMemory();
        return;
    }
    // An edit must change only its own copy of the project. Any change that it made to the document would be
    // overwritten here.
    DIORAMA_ASSERT(isOpen() && document_.revision() == revision);
    document_.setProject(std::move(project));
}

void Gesture::commit() {
    if (!isOpen())
        return;
    document_.openGesture_ = nullptr;
    if (document_.project_ == start_)
        return;
    document_.undo_.push_back({label_, start_});
    document_.redo_.clear();
    emit document_.statusChanged();
}

} // namespace diorama
