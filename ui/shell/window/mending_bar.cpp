#include "ui/shell/window/mending_bar.h"

#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"
#include "ui/console/pages/console.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/mending.h"
#include "ui/console/run/run_words.h"
#include "ui/shell/window/files.h"

#include <QAction>
#include <QDir>
#include <QPushButton>

namespace cyano::ui {

MendingBar::MendingBar(Workspace *workspace, Files *files, QWidget *parent)
    : Banner(parent),
      m_workspace(workspace),
      m_files(files),
      m_retry(new QAction(theme::icon("refresh"), tr("Retr&y with My Edits"), this))
{
    setObjectName("mendingBar");
    setOneLine();
    m_retry->setShortcut(Qt::CTRL | Qt::Key_R);
    m_retry->setToolTip(tr("Save, and go on from the failure with the edited files (Ctrl+R)"));
    connect(m_retry, &QAction::triggered, this, &MendingBar::retry);
    refresh();
}

void MendingBar::setConsole(Console *console)
{
    m_console = console;
    const OpenDeployment *deployment = console->deployment();
    connect(deployment, &OpenDeployment::changed, this, &MendingBar::refresh);
    connect(deployment, &OpenDeployment::blueprintChanged, this, &MendingBar::refresh);
    connect(deployment, &OpenDeployment::momentChanged, this, &MendingBar::refresh);
    connect(deployment, &OpenDeployment::scriptRequested, this, &MendingBar::openScript);
    connect(deployment, &OpenDeployment::retryRequested, m_retry, &QAction::trigger);
}

void MendingBar::setDesigning(bool isDesigning)
{
    m_isDesigning = isDesigning;
    refresh();
}

void MendingBar::refresh()
{
    const OpenDeployment *deployment = m_console ? m_console->deployment() : nullptr;
    const Document *document = m_workspace->active();
    // In the designer, never for the deployment of another blueprint than the one on show.
    const bool isInView =
        deployment && (!m_isDesigning || (document && document->path() == deployment->blueprintFile()));
    m_retry->setEnabled(isInView && canRetryWithEdits(*deployment));
    const model::TaskRecord *task = isInView && m_isDesigning ? failureToMend(*deployment) : nullptr;
    if (!task)
        return hide();
    const QString message =
        tr("In %1, %2 failed: %3")
            .arg(deployment->id(),
                 nodeOfInstance(task->instanceId) + separator + shortOperation(task->operation),
                 shortened(stripAnsi(task->error.section(u'\n', 0, 0)), 200));
    if (!isHidden() && text() == message)
        return;
    showMessage(Role::Failed, message);
    QPushButton *button = addButton(m_retry->iconText());
    button->setToolTip(m_retry->toolTip());
    connect(button, &QPushButton::clicked, m_retry, &QAction::trigger);
}

void MendingBar::openScript(const model::ScriptPlace &place)
{
    const QString blueprint = m_console->deployment()->blueprintFile();
    m_files->open(blueprint);
    auto *document = qobject_cast<Document *>(m_workspace->find(blueprint));
    if (!document)
        return;
    const Result<TextDocument *> script = m_workspace->openText(place.path);
    if (!script)
        return document->notify(script.error());
    const SourceFilePtr file = (*script)->file();
    const int start = file->lineStart(std::clamp(place.line, 1, file->lineCount()));
    document->reveal({file, start, start});
}

void MendingBar::retry()
{
    const QString blueprint = m_console->deployment()->blueprintFile();
    auto *document = qobject_cast<Document *>(m_workspace->find(blueprint));
    QList<TextDocument *> unsaved = document ? m_files->unsavedFor(document) : QList<TextDocument *>();
    // A script may have been opened beside another blueprint.
    const QString folder = QFileInfo(blueprint).path() + u'/';
    for (TextDocument *other : m_workspace->documents()) {
        if (other->isModified() && !qobject_cast<Document *>(other) && other->path().startsWith(folder)
            && !unsaved.contains(other))
            unsaved.append(other);
    }
    if (const Result<> saved = Files::write(unsaved); !saved)
        return showError(window(), tr("Nothing was retried"), saved.error());
    library::ImportOptions options = m_workspace->importOptions();
    options.unsaved.clear();
    m_console->retryWithEdits([options]() -> Result<std::unique_ptr<dsl::ImportResolver>> {
        return {std::make_unique<library::ImportChain>(options)};
    });
}

} // namespace cyano::ui
