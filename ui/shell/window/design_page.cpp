#include "ui/shell/window/design_page.h"

#include "core/base/threads.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/document/document.h"
#include "ui/common/document/file_names.h"
#include "ui/common/document/workspace.h"
#include "ui/common/source/source_view.h"
#include "ui/console/terraform/slipstream_dialog.h"
#include "ui/designer/inspector/inspector.h"
#include "ui/designer/palette/cloud_panel.h"
#include "ui/designer/palette/palette.h"
#include "ui/designer/problems/problems_panel.h"
#include "ui/shell/window/design_outline.h"
#include "ui/shell/window/file_banner.h"
#include "ui/shell/window/file_tree.h"
#include "ui/shell/window/starters.h"
#include "ui/shell/window/trail_bar.h"

#include <QAction>
#include <QDir>
#include <QLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace cyano::ui {

DesignPage::DesignPage(Workspace *workspace, Remedies *remedies, QWidget *parent)
    : PanelPage(parent),
      m_workspace(workspace),
      m_remedies(remedies),
      m_tabs(new QTabBar),
      m_centres(new QStackedWidget),
      m_palettes(new QStackedWidget),
      m_outlines(new QStackedWidget),
      m_fileTrees(new QStackedWidget),
      m_clouds(new QStackedWidget),
      m_inspectors(new QStackedWidget),
      m_sources(new QStackedWidget),
      m_problems(new QStackedWidget),
      m_left(new Panel("palette", tr("Palette"))),
      m_right(new Panel("inspector", tr("Inspector"))),
      m_bottom(new Panel("source", tr("Source and Problems"))),
      m_notices(stackUp({})),
      m_sourceBeside(new QAction(theme::icon("beside"), tr("Source &Beside the Canvas"), this))
{
    m_tabs->setObjectName("blueprints");
    m_tabs->setAccessibleName(tr("Open blueprints"));
    m_tabs->setAutoHide(true);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    setCentralWidget(stackUp({{m_tabs, 0}, {m_centres, 1}}));
    m_left->setCompactTabs();
    m_left->addPage(m_palettes, tr("Palette"));
    m_left->addPage(m_outlines, tr("Outline"));
    m_left->addPage(m_fileTrees, tr("Files"));
    m_left->addPage(m_clouds, tr("Cloud"));
    m_right->addPage(m_inspectors);
    m_bottom->addPage(m_sources, tr("Source"));
    m_bottom->addPage(m_problems, tr("Problems"));
    setPanels(m_left, m_right, m_bottom);
    makeSourceMovable();

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace->setActive(m_views.value(index).document); });
    connect(m_tabs, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeRequested(m_views[index].document); });
    connect(workspace, &Workspace::opened, this, &DesignPage::add);
    connect(workspace, &Workspace::aboutToClose, this, &DesignPage::remove);
    connect(workspace, &Workspace::activeChanged, this, &DesignPage::showActive);
}

void DesignPage::makeSourceMovable()
{
    m_sourceBeside->setCheckable(true);
    m_sourceBeside->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
    QToolButton *beside = makeIconButton("beside", m_sourceBeside->iconText());
    beside->setDefaultAction(m_sourceBeside);
    beside->setFocusPolicy(Qt::NoFocus);
    m_bottom->addTool(beside);
    m_bottom->setFoldable();
    connect(m_sourceBeside, &QAction::triggered, this, &DesignPage::placeSource);
    connect(m_bottom, &Panel::dockLocationChanged, this, [this](Qt::DockWidgetArea area) {
        m_sourceBeside->setChecked(area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea);
    });
}

void DesignPage::placeSource(bool beside)
{
    const int shared = centralWidget()->width();
    const QList<int> sides{m_left->width(), m_right->width()};
    m_bottom->setFloating(false);
    addDockWidget(beside ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea, m_bottom);
    m_bottom->showPage(m_sources);
    if (!beside) {
        resizeDocks({m_left, m_right}, sides, Qt::Horizontal);
        return resizeDocks({m_bottom}, {height() * 3 / 10}, Qt::Vertical);
    }
    if (!m_right->isFloating() && dockWidgetArea(m_right) == Qt::RightDockWidgetArea)
        splitDockWidget(m_bottom, m_right, Qt::Horizontal);
    resizeDocks({m_left, m_right, m_bottom}, sides + QList{shared / 2}, Qt::Horizontal);
}

void DesignPage::resetPanels()
{
    PanelPage::resetPanels();
    // In a low window the canvas would be left with less than half of the room.
    constexpr int lowWindow = 760;
    m_bottom->setFolded(window()->height() < lowWindow);
    m_foldsSource.reset();
}

void DesignPage::showEvent(QShowEvent *event)
{
    PanelPage::showEvent(event);
    if (const std::optional<bool> folds = std::exchange(m_foldsSource, {}))
        m_bottom->setFolded(*folds);
}

qsizetype DesignPage::indexOf(const TextDocument *document) const
{
    const auto found = std::ranges::find(m_views, document, &Views::document);
    return found == m_views.end() ? -1 : found - m_views.begin();
}

Views DesignPage::viewsOf(const Document *document) const
{
    return m_views.value(indexOf(document));
}

Views DesignPage::views() const
{
    return viewsOf(m_workspace->active());
}

void DesignPage::add(TextDocument *opened)
{
    auto *document = qobject_cast<Document *>(opened);
    if (!document)
        return;
    Views views{.document = document,
                .trail = new TrailBar,
                .banner = new FileBanner(document),
                .canvas = new DesignCanvas(document)};
    views.centre = stackUp({{views.trail, 0}, {views.canvas, 1}});
    views.notice = stackUp({{views.banner, 0}});
    views.notice->hide();
    m_notices->layout()->addWidget(views.notice);
    views.canvas->addAction(views.trail->backAction());
    offerSlipstream(views.canvas);
    views.palette = new Palette(views.canvas);
    views.outline = makeDesignOutline(document, views.canvas);
    views.files = new FileTree(document);
    views.cloud = new CloudPanel(views.canvas);
    views.inspector = new Inspector(document);
    views.source = new SourceView(document);
    views.problems = new ProblemsPanel(document, m_remedies);
    m_centres->addWidget(views.centre);
    m_palettes->addWidget(views.palette);
    m_outlines->addWidget(views.outline);
    m_fileTrees->addWidget(views.files);
    m_clouds->addWidget(views.cloud);
    m_inspectors->addWidget(views.inspector);
    m_sources->addWidget(views.source);
    m_problems->addWidget(views.problems);
    m_views.append(views);
    {
        const QSignalBlocker quiet(m_tabs);
        m_tabs->addTab(QString());
    }

    connect(document, &Document::snapshotChanged, this, &DesignPage::updateTitles);
    connect(document, &Document::modifiedChanged, this, &DesignPage::updateTitles);
    connect(document, &Document::pathChanged, this, &DesignPage::updateTitles);
    connect(document, &Document::revealRequested, this, &DesignPage::showSource);
    connect(document, &Document::openRequested, this, &DesignPage::showSource);
    connect(views.trail, &TrailBar::parentRequested, this, &DesignPage::goTo);
    connect(document, &Document::childRequested, this,
            [this, bar = views.trail](const QString &path, const QList<ChildStep> &steps,
                                      const QString &node) { goTo(path, bar->trail() + steps, node); });
    for (const QAction *command : views.source->actions())
        connect(command, &QAction::triggered, this, [this] { m_bottom->showPage(m_sources); });
    connect(views.source, &SourceView::currentDocumentChanged, this, &DesignPage::sourceTabChanged);
    connect(views.source, &SourceView::currentDocumentChanged, views.files,
            [tree = views.files](const TextDocument *source) { tree->setCurrentFile(source->path()); });
    connect(views.files, &FileTree::fileChosen, this, &DesignPage::openFromFolder);
    connect(views.source, &SourceView::cursorMoved, this, [this, document](int line, int column) {
        if (document == m_workspace->active())
            emit cursorMoved(line, column);
    });
    updateTitles();
}

void DesignPage::remove(const TextDocument *closing)
{
    const qsizetype index = indexOf(closing);
    if (index < 0)
        return;
    const Views views = m_views.takeAt(index);
    const QSignalBlocker quiet(m_tabs);
    m_tabs->removeTab(int(index));
    // The palette goes before the canvas that it uses, and all of them before their document.
    for (QWidget *view : std::initializer_list<QWidget *>{views.palette, views.outline, views.files,
                                                          views.notice, views.cloud, views.inspector,
                                                          views.source, views.problems, views.centre})
        view->deleteLater();
    views.notice->hide();
    updateTitles();
}

void DesignPage::showActive()
{
    const Views active = views();
    if (!active.document)
        return;
    m_tabs->setCurrentIndex(int(indexOf(active.document)));
    m_centres->setCurrentWidget(active.centre);
    m_palettes->setCurrentWidget(active.palette);
    m_outlines->setCurrentWidget(active.outline);
    m_fileTrees->setCurrentWidget(active.files);
    for (const Views &each : std::as_const(m_views))
        each.notice->setVisible(each.document == active.document);
    m_clouds->setCurrentWidget(active.cloud);
    m_inspectors->setCurrentWidget(active.inspector);
    m_sources->setCurrentWidget(active.source);
    m_problems->setCurrentWidget(active.problems);
    active.canvas->setFocus();
    updateTitles();
}

void DesignPage::goTo(const QString &path, const QList<ChildStep> &trail, const QString &node)
{
    const Result<Document *> document = m_workspace->openBlueprint(path);
    if (!document)
        return m_workspace->active()->notify(document.error());
    viewsOf(*document).trail->setTrail(trail);
    m_workspace->setActive(*document);
    if (!node.isEmpty())
        (*document)->select({{node}});
}

void DesignPage::updateTitles()
{
    for (int index = 0; index < m_views.size(); ++index) {
        const Document *document = m_views[index].document;
        // Most are called blueprint.yaml, so the folder tells them apart.
        QString title = distinctName(document, 1).replace(u'/', " / ");
        m_tabs->setTabText(index, title.replace(u'&', "&&")
                                      + (document->isModified() ? QStringLiteral(" •") : QString()));
        if (document->isReadOnly() == m_tabs->tabIcon(index).isNull())
            m_tabs->setTabIcon(index, document->isReadOnly() ? theme::icon("lock") : QIcon());
        m_tabs->setTabToolTip(index, theme::plainToolTip(document->path()));
    }
    const qsizetype count = m_workspace->active() ? m_workspace->active()->diagnostics().size() : 0;
    m_bottom->setPageTitle(m_problems, count ? tr("Problems  %1").arg(count) : tr("Problems"));
}

void DesignPage::showPalette()
{
    m_left->showPage(m_palettes);
    views().palette->setFocus();
}

void DesignPage::showOutline()
{
    m_left->showPage(m_outlines);
    views().outline->setFocus();
}

void DesignPage::showFiles()
{
    m_left->showPage(m_fileTrees);
    views().files->setFocus();
}

void DesignPage::openFromFolder(const QString &path)
{
    Document *document = m_workspace->active();
    if (!document)
        return;
    const auto isThatFile = [&](const dsl::BlueprintFile &file) {
        return file.document->file()->path() == path;
    };
    if (path == document->path() || std::ranges::any_of(document->blueprint()->files, isThatFile))
        return document->openFile(path);
    runInBackground(
        this, [path] { return isBlueprintFile(path); },
        [this, path, document = QPointer(document)](bool isBlueprint) {
            if (isBlueprint)
                emit blueprintRequested(path);
            else if (document && document == m_workspace->active())
                document->openFile(path);
        });
}

void DesignPage::showCloud()
{
    m_left->showPage(m_clouds);
    views().cloud->setFocus();
}

void DesignPage::showInspector()
{
    m_right->showPage(m_inspectors);
    views().inspector->setFocus();
}

void DesignPage::showSource()
{
    m_bottom->showPage(m_sources);
    views().source->setFocus();
}

void DesignPage::showProblems()
{
    m_bottom->showPage(m_problems);
    views().problems->setFocus();
}

void DesignPage::activateNeighbour(int step)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count());
}

} // namespace cyano::ui
