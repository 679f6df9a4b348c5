#pragma once

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

class QCheckBox;
class QLabel;
class QPushButton;

namespace diorama {

/// The frame of an export's dialog: a line about it, its own rows, and where it goes.
class ExportForm : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportForm)

public:
    ExportForm(QWidget* parent, const QString& title, const QString& about);

    QComboBox* addChoice(const QString& name, const QStringList& entries, int current);
    QCheckBox* addSwitch(const QString& name, bool isOn);
    void addField(const QString& name, QWidget* field);
    void showRow(QWidget* field, bool isShown) { rows_->setRowVisible(field, isShown); }

    /// With no suffix, it asks for a folder, which need not exist yet.
    void suggest(const QString& folder, const QString& stem, const QString& suffix);
    /// Keeps a stem that the user typed.
    void rename(const QString& stem, const QString& suffix);
    /// The absolute path, with its suffix. Empty if the user cancels.
    std::optional<QString> ask(const QString& verb = tr("Export"));

private:
    QString path() const;
    void browse();
    void check();

    QFormLayout* rows_;
    QLineEdit* path_;
    QLabel* fault_;
    QPushButton* accept_ = nullptr;
    QString folder_;
    QString suffix_;
};

} // namespace diorama
