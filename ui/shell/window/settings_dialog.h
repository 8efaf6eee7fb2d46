#pragma once

#include <QDialog>

class QActionGroup;

namespace cyano::ui {

class Settings;

/// Each choice is kept as soon as it is made.
class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    /// `themes` are the View menu's.
    SettingsDialog(Settings *settings, const QActionGroup *themes, QWidget *parent);

signals:
    void layoutResetRequested();

private:
    QWidget *makeLanguageChoice();
    QWidget *makeFolderField();

    Settings *m_settings;
};

} // namespace cyano::ui
