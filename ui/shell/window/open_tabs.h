#pragma once

#include <QJsonObject>
#include <QLockFile>
#include <QTimer>

namespace cyano::ui {

class DesignPage;
class Settings;
class Workspace;

/// Remembers which blueprints and source tabs are open, for the next start. Of several windows, only the
/// one that holds a lock does so, and another takes over once that one has closed.
class OpenTabs : public QObject
{
    Q_OBJECT

public:
    OpenTabs(Workspace *workspace, DesignPage *page, Settings *settings, QObject *parent);

    /// Opens nothing while another window has the tabs. Gives the files that could not be opened.
    QStringList restore();
    QJsonObject current() const;
    /// Remembers these tabs, and no later change.
    void finish(const QJsonObject &tabs);

private:
    bool takeLock();
    void store(const QJsonObject &tabs);

    Workspace *m_workspace;
    DesignPage *m_page;
    Settings *m_settings;
    QLockFile m_lock;
    QTimer m_settled;
    bool m_isFinished = false;
};

} // namespace cyano::ui
