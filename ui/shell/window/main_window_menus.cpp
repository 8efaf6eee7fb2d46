#include "ui/shell/window/main_window.h"

#include "ui/common/canvas/design_canvas.h"
#include "ui/common/difference/compare_window.h"
#include "ui/common/document/document.h"
#include "ui/common/document/shared_step.h"
#include "ui/common/document/workspace.h"
#include "ui/common/outline/outline.h"
#include "ui/common/source/source_view.h"
#include "ui/common/theme/panel.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/fleet/listener_dialog.h"
#include "ui/console/pages/console.h"
#include "ui/console/pages/live_outline.h"
#include "ui/designer/library/library_dialog.h"
#include "ui/designer/migration/migrate_dialog.h"
#include "ui/designer/problems/remedies.h"
#include "ui/shell/help/about_dialog.h"
#include "ui/shell/help/manual_window.h"
#include "ui/shell/window/deployed_version.h"
#include "ui/shell/window/design_page.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/findables.h"
#include "ui/shell/window/finder.h"
#include "ui/shell/window/mending_bar.h"
#include "ui/shell/window/settings_dialog.h"
#include "ui/shell/window/starters.h"
#include "ui/shell/window/usages.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QUndoGroup>
#include <QUndoStack>

namespace cyano::ui {

using theme::icon;

namespace {

QString withoutMnemonic(const QString &text)
{
    // Chinese puts the letter in brackets after the word.
    static const QRegularExpression mark(R"(\(&\w\)|&)");
    return QString(text).remove(mark);
}

void gatherCommands(const QList<QAction *> &actions, const QString &menuName, QList<Findable> &found)
{
    for (QAction *action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible())
            continue;
        if (const QMenu *menu = QMenu::menuInAction(action)) {
            gatherCommands(menu->actions(),
                           (menuName.isEmpty() ? QString() : menuName + QStringLiteral(" › "))
                               + withoutMnemonic(menu->title()),
                           found);
        } else {
            found.append({action->icon().isNull() ? icon("command") : action->icon(),
                          withoutMnemonic(action->text()).remove(u'…'), menuName,
                          action->shortcut().toString(QKeySequence::NativeText),
                          [action = QPointer(action)] {
                              if (action)
                                  action->trigger();
                          },
                          true});
        }
    }
}

void showOutlineOf(const PanelPage *page)
{
    for (Panel *panel : page->findChildren<Panel *>()) {
        if (auto *outline = panel->findChild<Outline *>(); outline && page->isVisible()) {
            panel->showPage(outline);
            outline->setFocus();
        }
    }
}

} // namespace

QAction *MainWindow::needingBlueprint(QAction *action)
{
    m_blueprintActions.append(action);
    return action;
}

void MainWindow::makeFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(icon("new"), tr("&New Blueprint…"), QKeySequence::New, m_files, &Files::createBlueprint);
    menu->addAction(icon("open"), tr("&Open…"), QKeySequence::Open, m_files, &Files::chooseAndOpen);
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_settings.recentFiles())
            recent->addAction(friendlyPath(path).replace(u'&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu *builtIn = menu->addMenu(tr("Open E&xample"));
    for (const Starter &example : examples())
        builtIn->addAction(example.title, this, [this, example] { m_files->openExample(example.folder); });
    menu->addSeparator();
    needingBlueprint(menu->addAction(icon("save"), tr("&Save"), QKeySequence::Save, m_files, &Files::save));
    needingBlueprint(
        menu->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, m_files, &Files::saveAs));
    needingBlueprint(menu->addAction(tr("Save A&ll"), m_files, &Files::saveAll));
    menu->addSeparator();
    needingBlueprint(
        menu->addAction(tr("Compare with the Last Co&mmit"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, this,
                        [this] { CompareWindow::withLastCommit(m_workspace->active(), this)->show(); }));
    needingBlueprint(menu->addAction(tr("Compare with a &File…"), this, [this] {
        chooseFileToOpen(this, tr("Choose the Older Blueprint"),
                         QFileInfo(m_workspace->active()->path()).path(), {"YAML (*.yaml *.yml)"},
                         [this](const QString &path) { compareWith(path); });
    }));
    needingBlueprint(menu->addAction(tr("Migrate to Another &Version…"), this,
                                     [this] { (new MigrateDialog(m_workspace->active(), this))->open(); }));
    menu->addSeparator();
    needingBlueprint(menu->addAction(icon("export"), tr("Export &Picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                                     m_files, &Files::exportPicture));
    needingBlueprint(
        menu->addAction(icon("storage"), tr("Export Arc&hive…"), m_files, &Files::exportArchive));
    menu->addSeparator();
    menu->addAction(icon("plugin"), tr("Plugin Li&brary…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this,
                    [this] { m_remedies->libraryDialog()->showPage(LibraryDialog::Page::Plugins); });
    needingBlueprint(menu->addAction(tr("&Get Plugins…"), this,
                                     [this] { emit m_workspace->pluginsWanted(m_workspace->active()); }));
    menu->addSeparator();
    needingBlueprint(menu->addAction(tr("&Close Blueprint"), Qt::CTRL | Qt::Key_W, this,
                                     [this] { m_files->close({m_workspace->active()}); }));
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::makeEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_undo->createUndoAction(this, tr("&Undo"));
    undo->setIcon(icon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction *redo = m_undo->createRedoAction(this, tr("&Redo"));
    redo->setIcon(icon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (const auto &[action, step] :
         {std::pair(undo, &QUndoStack::undo), std::pair(redo, &QUndoStack::redo)}) {
        disconnect(action, &QAction::triggered, m_undo, nullptr);
        connect(action, &QAction::triggered, this, [this, step = step] {
            // A gesture that is still being worked out came first.
            afterGestures(*m_workspace, [stack = QPointer(m_undo->activeStack()), step] {
                if (stack)
                    (stack->*step)();
            });
        });
    }
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(icon("search"), tr("&Find a Node, Input, File or Command"), Qt::CTRL | Qt::Key_K, this,
                    [this] {
                        if (m_showDeployments->isChecked())
                            findInDeployment(m_console->deployment(), m_console->canvas());
                        else
                            m_finder->begin();
                    });
    menu->addAction(icon("command"), tr("Command &Palette"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, m_finder,
                    &Finder::beginWithCommands);
    needingBlueprint(menu->addAction(tr("Find Usa&ges"), Qt::SHIFT | Qt::Key_F12, this, [this] {
        if (m_showDeployments->isChecked())
            m_showDesign->trigger();
        findUsages(m_design->views());
    }));
    menu->addSeparator();
    QAction *settings =
        menu->addAction(icon("settings"), tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this, [this] {
            auto *dialog = new SettingsDialog(&m_settings, m_themes, this);
            connect(dialog, &SettingsDialog::layoutResetRequested, this, &MainWindow::resetLayout);
            dialog->open();
        });
    settings->setMenuRole(QAction::PreferencesRole);
    m_canvasMenu = menuBar()->addMenu(tr("&Canvas"));
    m_arrangeMenu = menuBar()->addMenu(tr("&Arrange"));
    m_sourceMenu = menuBar()->addMenu(tr("&Source"));
}

void MainWindow::fillViewMenus()
{
    const bool running = m_showDeployments->isChecked();
    const Views views = running ? Views() : m_design->views();
    const CanvasView *canvas = running ? m_console->canvas() : views.canvas;
    const QList<QMenu *> menus{m_zoomMenu, m_canvasMenu, m_arrangeMenu, m_sourceMenu};
    std::ranges::for_each(menus, &QMenu::clear);
    // The canvas has too many commands for one menu. Each of these begins the next.
    const QHash<QString, QMenu *> firstIn{{"findNode", m_canvasMenu}, {"alignLeft", m_arrangeMenu}};
    QMenu *menu = m_zoomMenu;
    for (QAction *action : canvas ? canvas->actions() : QList<QAction *>()) {
        menu = firstIn.value(action->objectName(), menu);
        menu->addAction(action);
    }
    if (views.source)
        m_sourceMenu->addActions(views.source->actions());
    for (QMenu *filled : menus)
        filled->setEnabled(!filled->isEmpty());
}

PanelPage *MainWindow::pageWithPanels() const
{
    return m_showDeployments->isChecked() ? m_console->panels() : m_design;
}

void MainWindow::makeViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    auto *pages = new QActionGroup(this);
    m_showDesign = menu->addAction(tr("&Design"), Qt::CTRL | Qt::Key_1, this, &MainWindow::showPage);
    m_showDeployments =
        menu->addAction(tr("De&ployments"), Qt::CTRL | Qt::Key_2, this, &MainWindow::showPage);
    for (QAction *page : {m_showDesign, m_showDeployments})
        pages->addAction(page)->setCheckable(true);
    m_showDesign->setChecked(true);

    menu->addSeparator();
    needingBlueprint(
        menu->addAction(tr("Go to the Palette"), Qt::ALT | Qt::Key_1, m_design, &DesignPage::showPalette));
    needingBlueprint(menu->addAction(tr("Go to the Canvas"), Qt::ALT | Qt::Key_2, this,
                                     [this] { m_design->views().canvas->setFocus(); }));
    needingBlueprint(menu->addAction(tr("Go to the Inspector"), Qt::ALT | Qt::Key_3, m_design,
                                     &DesignPage::showInspector));
    needingBlueprint(
        menu->addAction(tr("Go to the Source"), Qt::ALT | Qt::Key_4, m_design, &DesignPage::showSource));
    needingBlueprint(
        menu->addAction(tr("Go to the Problems"), Qt::ALT | Qt::Key_5, m_design, &DesignPage::showProblems));
    needingBlueprint(
        menu->addAction(tr("Go to the Cloud"), Qt::ALT | Qt::Key_6, m_design, &DesignPage::showCloud));
    menu->addAction(tr("Go to the Outline"), Qt::ALT | Qt::Key_7, this, [this] {
        if (m_showDeployments->isChecked())
            showOutlineOf(m_console->panels());
        else if (m_workspace->active())
            m_design->showOutline();
    });
    needingBlueprint(
        menu->addAction(tr("Go to the Files"), Qt::ALT | Qt::Key_8, m_design, &DesignPage::showFiles));
    needingBlueprint(menu->addAction(tr("&Next Blueprint"), Qt::CTRL | Qt::Key_Tab, this,
                                     [this] { m_design->activateNeighbour(1); }));
    needingBlueprint(menu->addAction(tr("Pre&vious Blueprint"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this,
                                     [this] { m_design->activateNeighbour(-1); }));

    menu->addSeparator();
    m_zoomMenu = menu->addMenu(icon("zoom-in"), tr("&Zoom and Overlays"));
    QMenu *panels = menu->addMenu(tr("P&anels"));
    connect(panels, &QMenu::aboutToShow, this, [this, panels] {
        panels->clear();
        for (const Panel *panel : pageWithPanels()->findChildren<Panel *>())
            panels->addAction(panel->toggleViewAction());
    });
    menu->addAction(needingBlueprint(m_design->sourceBesideAction()));
    menu->addAction(icon("layout"), tr("&Reset Panels"), this, [this] { pageWithPanels()->resetPanels(); });

    QMenu *themes = menu->addMenu(tr("&Theme"));
    m_themes = new QActionGroup(this);
    const std::initializer_list<std::tuple<Theme::Mode, QString, QString>> choices{
        {Theme::Mode::System, "system", tr("Follow the &System")},
        {Theme::Mode::Light, "light", tr("&Light")},
        {Theme::Mode::Dark, "dark", tr("&Dark")}};
    for (const auto &[mode, key, text] : choices) {
        QAction *action = m_themes->addAction(themes->addAction(text, this, [this, mode = mode, key = key] {
            Theme::instance()->setMode(mode);
            m_settings.setValue("theme", key);
        }));
        action->setCheckable(true);
        if (m_settings.value("theme").toString() == key)
            Theme::instance()->setMode(mode);
        action->setChecked(Theme::instance()->mode() == mode);
    }
}

void MainWindow::makeRunMenu()
{
    m_runMenu = menuBar()->addMenu(tr("&Run"));
    m_runMenu->setToolTipsVisible(true);
    m_update = m_runMenu->addAction(icon("refresh"), tr("&Update…"), this, [this] {
        if (const model::Deployment *deployment = m_deployed->deployment())
            updateDeployment(*deployment);
    });
    m_deploy = needingBlueprint(m_runMenu->addAction(icon("play"), tr("&Deploy or Rehearse…"), Qt::Key_F5,
                                                     this, &MainWindow::deploy));
    m_runMenu->addAction(m_mending->retryAction());
    m_updateMenu = m_runMenu->addMenu(tr("Update Ano&ther Deployment"));
    needingBlueprint(m_updateMenu->menuAction());
    connect(m_updateMenu, &QMenu::aboutToShow, this, [this] {
        m_deployed->refresh();
        fillUpdateMenu();
    });
    m_runMenu->addAction(icon("overview"), tr("All Dep&loyments"), Qt::CTRL | Qt::Key_3, this, [this] {
        console()->showOverview();
        m_showDeployments->trigger();
    });
    QAction *address =
        m_runMenu->addAction(icon("settings"), tr("Agents' Dial-&back Address…"), this,
                             [this] { (new ListenerDialog(m_target->fleet(), this))->open(); });
    connect(m_runMenu, &QMenu::aboutToShow, address,
            [this, address] { address->setEnabled(m_target->fleet()); });
}

void MainWindow::makeHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(icon("question"), tr("&Manual"), Qt::Key_F1, this,
                    [this] { ManualWindow::showFor(this); });
    menu->addAction(icon("step"), tr("&Tutorial"), this,
                    [this] { ManualWindow::showFor(this, "tutorial.md"); });
    menu->addAction(icon("info"), tr("&About Cyanotype"), this, [this] { (new AboutDialog(this))->open(); });
}

QList<Findable> MainWindow::findables() const
{
    QList<Findable> found = blueprintFindables(m_design);
    gatherCommands(menuBar()->actions(), {}, found);
    return found;
}

} // namespace cyano::ui
