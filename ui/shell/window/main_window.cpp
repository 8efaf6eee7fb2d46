#include "ui/shell/window/main_window.h"

#include "core/blueprint/edit/relationships.h"
#include "core/deployment/debugger/relations.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/difference/compare_window.h"
#include "ui/common/document/document.h"
#include "ui/common/document/file_names.h"
#include "ui/common/document/workspace.h"
#include "ui/common/installing/install_dialog.h"
#include "ui/common/source/source_view.h"
#include "ui/common/theme/panel.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/pages/console.h"
#include "ui/console/run/open_deployment.h"
#include "ui/designer/problems/remedies.h"
#include "ui/shell/window/deployed_version.h"
#include "ui/shell/window/design_breakpoints.h"
#include "ui/shell/window/design_page.h"
#include "ui/shell/window/file_banner.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/findables.h"
#include "ui/shell/window/finder.h"
#include "ui/shell/window/includes.h"
#include "ui/shell/window/mending_bar.h"
#include "ui/shell/window/open_tabs.h"
#include "ui/shell/window/starters.h"
#include "ui/shell/window/status_bar.h"
#include "ui/shell/window/top_bar.h"
#include "ui/shell/window/welcome_page.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QUndoGroup>
#include <QUndoStack>

namespace cyano::ui {

namespace {

QSize usualSizeOn(const QScreen *screen)
{
    // The frame, whose size is not known yet, needs room too.
    return QSize(1440, 900).boundedTo(screen->availableSize().shrunkBy({8, 40, 8, 8}));
}

} // namespace

MainWindow::MainWindow(Workspace *workspace, targets::Target *target)
    : m_workspace(workspace),
      m_target(target),
      m_recovery(workspace),
      m_files(new Files(workspace, &m_settings, this)),
      m_remedies(new Remedies(workspace, this)),
      m_undo(new QUndoGroup(this)),
      m_pages(new QStackedWidget),
      m_design(new DesignPage(workspace, m_remedies)),
      m_welcome(new WelcomePage(m_files, &m_settings)),
      m_status(new StatusBar(m_remedies)),
      m_finder(new Finder([this] { return findables(); })),
      m_mending(new MendingBar(workspace, m_files)),
      m_openTabs(new OpenTabs(workspace, m_design, &m_settings, this))
{
    InstallDialog::setOffline(workspace->importOptions().offline);
    setWindowIcon(theme::icon("cyanotype"));
    setAcceptDrops(true);
    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    makeRunMenu();
    makeHelpMenu();
    m_topBar = new TopBar(m_finder, m_showDesign, m_showDeployments, m_deploy, m_update);
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_design);
    setCentralWidget(stackUp({{m_topBar, 0}, {m_pages, 1}}));
    setStatusBar(m_status);
    m_status->addBanner(m_mending);
    m_status->addBanner(m_design->notices());
    m_finder->setSlowGather([this](const Finder::Found &found) { findFolderFiles(m_design, found); });

    if (!restoreGeometry(m_settings.value("geometry").toByteArray()))
        resize(usualSizeOn(screen()));
    m_design->restorePanels(m_settings.value("designPanels").toByteArray());
    m_design->restoreSourceFolded(m_settings.value("sourceFolded").toBool());

    connect(workspace, &Workspace::opened, this, &MainWindow::follow);
    connect(workspace, &Workspace::activeChanged, this, &MainWindow::showPage);
    connect(m_files, &Files::opened, m_showDesign, &QAction::trigger);
    auto *includes = new Includes(workspace, m_files, m_design, m_design);
    connect(m_files, &Files::opened, includes,
            [this, includes] { includes->consider(m_workspace->active()); });
    connect(workspace, &Workspace::aboutToClose, this, &MainWindow::showTitle);
    connect(m_design, &DesignPage::blueprintRequested, m_files, &Files::open);
    connect(m_files, &Files::notified, m_status, &StatusBar::notify);
    connect(&m_recovery, &Recovery::failed, m_status, &StatusBar::notify);
    connect(m_design, &DesignPage::closeRequested, this,
            [this](Document *document) { m_files->close({document}); });
    connect(m_design, &DesignPage::cursorMoved, m_status, &StatusBar::showCursor);
    connect(m_design, &DesignPage::sourceTabChanged, this, &MainWindow::chooseUndoStack);
    connect(m_status, &StatusBar::problemsRequested, this, [this] {
        if (m_pages->currentWidget() == m_design)
            m_design->showProblems();
    });
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::chooseUndoStack);
    followDeployments();
    showPage();
}

MainWindow::~MainWindow()
{
    // The views go while the members that their last signals reach still exist.
    qApp->disconnect(this);
    m_design->disconnect(this);
    m_workspace->disconnect(this);
    delete m_openTabs;
    delete m_mending;
    delete m_design->notices();
    delete m_deployed;
    delete takeCentralWidget();
}

void MainWindow::open(const QString &path)
{
    m_files->open(path);
}

void MainWindow::compareWith(const QString &olderPath)
{
    if (Document *document = m_workspace->active())
        CompareWindow::withFile(document, olderPath, this)->show();
}

void MainWindow::restoreTabs()
{
    QStringList lost = m_openTabs->restore();
    std::ranges::transform(lost, lost.begin(), friendlyPath);
    if (!lost.isEmpty())
        m_status->notify(
            tr("Some files that were open last time are gone or cannot be read: %1").arg(lost.join(", ")));
}

void MainWindow::recover()
{
    for (const Recovery::Restored &restored : m_recovery.restore()) {
        auto *blueprint = qobject_cast<Document *>(restored.document);
        if (!blueprint) {
            blueprint = m_workspace->ownerOf(restored.document);
            m_workspace->setActive(blueprint);
            blueprint->openFile(restored.document->path());
        }
        m_design->viewsOf(blueprint).banner->addRecovered(restored);
    }
}

void MainWindow::follow(TextDocument *document)
{
    m_undo->addStack(document->undoStack());
    connect(document, &TextDocument::modifiedChanged, this, &MainWindow::showTitle);
    connect(document, &TextDocument::pathChanged, this, &MainWindow::showTitle);
    if (const auto *blueprint = qobject_cast<Document *>(document)) {
        connect(blueprint, &Document::notified, m_status, &StatusBar::notify);
        connect(blueprint, &Document::confirmationWanted, this,
                [this](const QString &title, const QString &reason, const std::function<void()> &proceed) {
                    // The question says it all, and the refusal would outlast the answer.
                    m_status->notify({});
                    ask(this, tr("%1?").arg(title), reason,
                        {{tr("Change Anyway"), proceed, ButtonKind::Danger}});
                });
    }
}

void MainWindow::setTarget(targets::Target *target)
{
    if (std::exchange(m_target, target) == target)
        return;
    saveLayout();
    delete std::exchange(m_console, nullptr);
    followDeployments();
    showPage();
}

void MainWindow::addToTopBar(QWidget *widget)
{
    m_topBar->addWidget(widget);
}

Console *MainWindow::console()
{
    if (!m_console) {
        m_console = new Console(m_target);
        m_pages->addWidget(m_console);
        m_console->panels()->restorePanels(m_settings.value("consolePanels").toByteArray());
        m_runMenu->addSeparator();
        m_runMenu->addActions(m_console->commands());
        connect(m_console, &Console::viewChanged, this, &MainWindow::showConsoleStatus);
        m_mending->setConsole(m_console);
        connect(m_console, &Console::retried, m_showDeployments, &QAction::trigger);
        connect(m_console, &Console::notified, m_status, &StatusBar::notify);
        connect(m_console, &Console::designRequested, this, &MainWindow::showInDesign);
        connect(m_console, &Console::orderRequested, this, &MainWindow::addOrder);
        connect(m_console, &Console::updateRequested, this, [this](const model::Deployment &deployment) {
            if (showInDesign(deployment.blueprintPath, {}))
                updateDeployment(deployment);
        });
    }
    return m_console;
}

Document *MainWindow::showInDesign(const QString &path, const SourceRange &range)
{
    if (path.isEmpty()) {
        m_showDesign->trigger();
        return nullptr;
    }
    open(path);
    auto *document = qobject_cast<Document *>(m_workspace->find(path));
    if (document && range.isValid())
        document->reveal(range);
    return document;
}

void MainWindow::addOrder(const QString &path, const debugger::MissingOrder &order)
{
    Document *document = showInDesign(path, {});
    if (!document)
        return;
    const auto edit = [order](const dsl::Blueprint &blueprint) -> edit::EditResult {
        if (debugger::waitsFor(blueprint, order.reader, order.writer))
            return fail(tr("%1 already waits for %2 here. Update the deployment to use this version.")
                            .arg(order.reader, order.writer));
        return edit::addRelationship(blueprint, order.reader, order.writer,
                                     blueprint.spelled(dsl::names::dependsOn));
    };
    const auto report = [document, order](const Result<> &added) {
        document->select({.nodes = {order.reader}});
        document->notify(
            added
                ? tr("%1 now waits for %2. Update the deployment to try it.").arg(order.reader, order.writer)
                : added.error());
    };
    document->run(
        {.title = tr("Make %1 Depend on %2").arg(order.reader, order.writer), .edit = edit, .done = report});
}

void MainWindow::showPage()
{
    Document *document = m_workspace->active();
    const bool running = m_showDeployments->isChecked();
    m_pages->setCurrentWidget(running ? console() : document ? static_cast<QWidget *>(m_design) : m_welcome);
    m_mending->setDesigning(!running);
    m_design->notices()->setVisible(!running);
    m_topBar->showRunBar(running ? m_console->runBar() : nullptr);
    for (QAction *action : std::as_const(m_blueprintActions))
        action->setEnabled(document && !running);
    m_deployed->follow(running ? nullptr : document, running ? nullptr : m_design->views().canvas);
    m_status->showDocument(running ? nullptr : document);
    if (running && m_console->canvas()->isVisible()) {
        m_console->canvas()->setFocus();
    } else if (!running && document) {
        DesignBreakpoints::of(m_design->views().canvas);
        m_design->views().canvas->setFocus();
    }
    showConsoleStatus();
    showTitle();
    fillViewMenus();
    chooseUndoStack();
}

void MainWindow::showTitle()
{
    Document *document = m_workspace->active();
    const bool modified = document && !m_files->unsavedFor(document).isEmpty();
    const QString name = document ? distinctName(document, 1) : QString();
    m_topBar->showFile(document ? document->path() : QString(), name, modified);
    setWindowTitle(document ? tr("%1[*] — Cyanotype").arg(name) : QStringLiteral("Cyanotype[*]"));
    setWindowModified(modified);
}

void MainWindow::showConsoleStatus()
{
    if (!m_showDeployments->isChecked())
        return;
    const QList<model::Instance> &instances = m_console->view().instances;
    const qsizetype started = std::ranges::count(instances, model::State::Started, &model::Instance::state);
    const targets::Target *shown = m_console->deployment()->target();
    m_status->showFacts((shown ? shown : m_target)->name(),
                        instances.isEmpty()
                            ? QString()
                            : tr("%1 of %n instances started", nullptr, int(instances.size())).arg(started));
}

void MainWindow::chooseUndoStack()
{
    const Views views = m_design->views();
    if (!views.document || m_showDeployments->isChecked())
        return m_undo->setActiveStack(nullptr);
    // A script has a history of its own, but only while it has the keyboard.
    const bool inSource = views.source->isAncestorOf(focusWidget());
    m_undo->setActiveStack((inSource ? views.source->currentDocument() : views.document)->undoStack());
}

void MainWindow::saveLayout()
{
    m_settings.setValue("geometry", saveGeometry());
    m_settings.setValue("designPanels", m_design->savePanels());
    m_settings.setValue("sourceFolded", m_design->isSourceFolded());
    if (m_console)
        m_settings.setValue("consolePanels", m_console->panels()->savePanels());
}

void MainWindow::resetLayout()
{
    showNormal();
    resize(usualSizeOn(screen()));
    m_settings.setValue("consolePanels", QByteArray());
    for (PanelPage *page : findChildren<PanelPage *>()) {
        page->restorePanels({});
        page->resetPanels();
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    saveLayout();
    const bool unsaved = std::ranges::any_of(m_workspace->documents(), &TextDocument::isModified)
                         || std::ranges::any_of(m_workspace->blueprints(), &Document::isChanging);
    event->setAccepted(!unsaved);
    // As they are before the question about unsaved changes closes them.
    const QJsonObject tabs = m_openTabs->current();
    if (!unsaved)
        return m_openTabs->finish(tabs);
    m_files->close(m_workspace->blueprints(), [this, tabs] {
        m_openTabs->finish(tabs);
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            open(url.toLocalFile());
    }
}

} // namespace cyano::ui
