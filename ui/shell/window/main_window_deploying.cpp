#include "ui/shell/window/main_window.h"

#include "core/targets/updates.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"
#include "ui/console/pages/console.h"
#include "ui/console/pages/update_dialog.h"
#include "ui/designer/library/library_dialog.h"
#include "ui/shell/window/deployed_version.h"
#include "ui/shell/window/design_breakpoints.h"
#include "ui/shell/window/design_page.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/status_bar.h"
#include "ui/shell/window/top_bar.h"

#include <QMenu>

namespace cyano::ui {

void MainWindow::followDeployments()
{
    delete m_deployed;
    for (const Document *document : m_workspace->blueprints())
        m_design->viewsOf(document).canvas->canvasScene().setMarks({});
    m_deployed = new DeployedVersion(m_target, this);
    connect(m_deployed, &DeployedVersion::changed, this, &MainWindow::offerUpdate);
}

void MainWindow::offerUpdate()
{
    const model::Deployment *deployment = m_deployed->deployment();
    m_update->setVisible(deployment);
    m_update->setShortcut(deployment ? QKeySequence(Qt::Key_F5) : QKeySequence());
    m_deploy->setShortcut(deployment ? QKeySequence(Qt::SHIFT | Qt::Key_F5) : QKeySequence(Qt::Key_F5));
    m_topBar->showDeployment(deployment ? deployment->id : QString());
    if (m_updateMenu->isVisible())
        fillUpdateMenu();
}

void MainWindow::fillUpdateMenu()
{
    m_updateMenu->clear();
    for (const targets::DeploymentSummary &each : m_deployed->all()) {
        m_updateMenu->addAction(QString(each.deployment.id).replace(u'&', "&&") + u'…', this,
                                [this, deployment = each.deployment] { updateDeployment(deployment); });
    }
    if (m_updateMenu->isEmpty())
        m_updateMenu->addAction(tr("No deployment is listed"))->setEnabled(false);
}

void MainWindow::deploy()
{
    withSource([this](const DeploySource &source) { return new DeployDialog(m_target, source, this); });
}

void MainWindow::updateDeployment(const model::Deployment &deployment)
{
    const auto open = [this, id = deployment.id](const ValueMap &inputs) {
        withSource([this, id, inputs](const DeploySource &source) {
            return new UpdateDialog(tr("Update %1").arg(id), m_target, id, source, inputs, 0, this);
        });
    };
    if (!m_target->manager())
        return open(deployment.inputs);
    // A manager's list has no inputs. If they cannot be read, the preview says why.
    m_target->updates()
        .revision(deployment.id, 0)
        .then(this, [this, open, target = m_target,
                     document = m_workspace->active()](const Result<model::RevisionPtr> &revision) {
            if (target == m_target && document == m_workspace->active())
                open(revision ? (*revision)->inputs : ValueMap());
        });
}

void MainWindow::withSource(const std::function<LaunchDialog *(const DeploySource &)> &makeDialog)
{
    Document *document = m_workspace->active();
    m_design->views().canvas->setFocus();
    if (!document->isCurrent()) {
        const auto again = [this, open = QPointer(document), makeDialog] {
            if (open && open == m_workspace->active() && m_deploy->isEnabled())
                withSource(makeDialog);
        };
        connect(document, &Document::snapshotChanged, this, again,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    if (document->isBroken() || !document->blueprint()->isValid()) {
        m_design->showProblems();
        m_status->notify(
            tr("A blueprint with errors cannot be deployed. Correct the errors under Problems first."));
        return;
    }
    if (std::ranges::any_of(findChildren<LaunchDialog *>(), &QWidget::isVisible))
        return;
    library::ImportOptions options = m_workspace->importOptions();
    options.unsaved.clear();
    const auto importsWith = [](const library::ImportOptions &chosen) {
        return [chosen]() -> Result<std::unique_ptr<dsl::ImportResolver>> {
            return {std::make_unique<library::ImportChain>(chosen)};
        };
    };
    DeploySource source{document->blueprint(), importsWith(options)};
    for (const TextDocument *unsaved : m_files->unsavedFor(document))
        options.unsaved.insert(unsaved->path(), unsaved->file());
    if (!options.unsaved.isEmpty()) {
        source.save = [this, document] { return Files::write(m_files->unsavedFor(document)); };
        source.unsavedImports = importsWith(options);
    }
    source.breakpoints = DesignBreakpoints::of(m_design->viewsOf(document).canvas)->filters();
    LaunchDialog *dialog = makeDialog(source);
    connect(dialog, &LaunchDialog::editRequested, this,
            [this, path = document->path()](const SourceRange &range) { showInDesign(path, range); });
    connect(dialog, &LaunchDialog::libraryRequested, this,
            [this, dialog](const std::function<void()> &closed) {
                // The window's own would be blocked by the dialog.
                auto *plugins = new LibraryDialog(m_workspace->importOptions().offline, dialog);
                plugins->setAttribute(Qt::WA_DeleteOnClose);
                plugins->setWindowModality(Qt::WindowModal);
                connect(plugins, &LibraryDialog::changed, m_workspace, &Workspace::importsChanged);
                connect(plugins, &QDialog::finished, dialog, closed);
                plugins->showPage(LibraryDialog::Page::Plugins);
            });
    connect(dialog, &LaunchDialog::refused, document, [this, document](const Diagnostics &findings) {
        document->setFindings(findings);
        if (hasErrors(document->diagnostics()))
            m_design->showProblems();
    });
    connect(dialog, &LaunchDialog::launched, document, [document] { document->setFindings({}); });
    connect(dialog, &LaunchDialog::launched, this, [this, path = document->path()](const Launched &run) {
        if (!run.rehearsal) {
            m_deployed->choose(path, run.deploymentId);
            m_deployed->refresh();
        }
        console()->showRun(run);
        m_showDeployments->trigger();
    });
    dialog->open();
}

} // namespace cyano::ui
