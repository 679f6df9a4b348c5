#pragma once

#include "model/project/project.h"

#include <QObject>
#include <QStringList>

#include <functional>

namespace diorama {

using Edit = std::function<void(Project&)>;

class Gesture;

/// The open project and its history. Undo keeps old values; they share all that an edit left alone.
class Document : public QObject {
    Q_OBJECT

public:
    /// A reference into it dies at the next edit; keep ids.
    const Project& project() const { return project_; }

    /// Empty until it is saved.
    const QString& path() const { return path_; }
    /// As it was last read or written.
    const Project& savedProject() const { return saved_; }
    bool hasEdits() const { return project_ != saved_; }
    bool isModified() const { return isFileLost_ || hasEdits(); }

    /// Starts afresh, with no history.
    void reset(const Project& project, const QString& path);

    /// One undo step, or none if the edit changes nothing.
    void apply(const QString& label, const Edit& edit);

    void undo();
    void redo();
    /// Empty when there is no such step.
    QString undoLabel() const { return undo_.empty() ? QString() : undo_.back().label; }
    QString redoLabel() const { return redo_.empty() ? QString() : redo_.back().label; }

    /// The labels of all steps, the oldest first, and how many of them are done rather than undone.
    QStringList history() const;
    std::size_t stepsDone() const { return undo_.size(); }
    void travelTo(std::size_t stepsDone);

    /// Makes an edit in the project and in every step of its history, as if it had always been so.
    void amendHistory(const Edit& edit);

    /// It was written there, with its built-in art beside it.
    void noteSaved(const Project& saved, const QString& path);
    /// Another program wrote this to its file.
    void noteOnDisk(const Project& project);
    /// No file holds it, so it counts as modified until it is saved.
    void noteFileLost();
    void commitOpenGesture();

signals:
    void changed(const diorama::Project& before, const diorama::Project& after);
    /// After `changed`, when the cause was an undo or a redo.
    void travelled(const diorama::Project& before, const diorama::Project& after);
    void replaced();
    /// The history, the path or the saved state changed.
    void statusChanged();
    /// An edit failed for that reason, and was not made.
    void ranOutOfMemory();

private:
    friend class Gesture;

    struct Step {
        QString label;
        Project project;
    };

    void show(Project project);
    void travel(std::vector<Step>& from, std::vector<Step>& to);

    Project project_;
    Project saved_;
    bool isFileLost_ = false;
    QString path_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
    Gesture* openGesture_ = nullptr;
};

/// A drag: its edits show at once, and become one undo step on commit. Destroying it uncommitted takes them back.
/// Any other edit, undo or save commits it first, after which it does nothing.
class Gesture {
public:
    Gesture(Document& document, QString label);
    ~Gesture();
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;

    /// Replaces the gesture's edits so far.
    void update(const Edit& edit) { showEdited(start_, edit); }
    /// Adds to them.
    void extend(const Edit& edit) { showEdited(document_.project_, edit); }
    void commit();
    bool isOpen() const { return document_.openGesture_ == this; }

private:
    void showEdited(Project project, const Edit& edit);

    Document& document_;
    QString label_;
    Project start_;
};

} // namespace diorama
