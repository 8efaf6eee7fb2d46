#pragma once

#include "ui/common/theme/widgets.h"

#include <QPointer>

class QAction;

namespace cyano::model {
struct ScriptPlace;
}

namespace cyano::ui {

class Console;
class Files;
class Workspace;

/// Joins the console to the designer for mending a failed script. It opens the script at its line, says above
/// the designer what failed, and does Retry with My Edits wherever that is asked for.
class MendingBar : public Banner
{
    Q_OBJECT

public:
    MendingBar(Workspace *workspace, Files *files, QWidget *parent = nullptr);

    QAction *retryAction() const { return m_retry; }
    void setConsole(Console *console);
    void setDesigning(bool isDesigning);

private:
    void openScript(const model::ScriptPlace &place);
    void retry();
    void refresh();

    Workspace *m_workspace;
    Files *m_files;
    QAction *m_retry;
    QPointer<Console> m_console;
    bool m_isDesigning = false;
};

} // namespace cyano::ui
