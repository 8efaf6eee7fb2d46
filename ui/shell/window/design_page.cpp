#include "ui/shell/window/design_page.h"

#include "ui/common/canvas/design_canvas.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"
#include "ui/common/source/source_view.h"
#include "ui/console/terraform/slipstream_dialog.h"
#include "ui/designer/inspector/inspector.h"
#include "ui/designer/palette/cloud_panel.h"
#include "ui/designer/palette/palette.h"
#include "ui/designer/problems/problems_panel.h"
#include "ui/shell/window/file_banner.h"
#include "ui/shell/window/trail_bar.h"

#include <QDir>
#include <QStackedWidget>
#include <QTabBar>

namespace cyano::ui {

DesignPage::DesignPage(Workspace *workspace, Remedies *remedies, QWidget *parent)
    : PanelPage(parent),
      m_workspace(workspace),
      m_remedies(remedies),
      m_tabs(new QTabBar),
      m_centres(new QStackedWidget),
      m_palettes(new QStackedWidget),
      m_clouds(new QStackedWidget),
      m_inspectors(new QStackedWidget),
      m_sources(new QStackedWidget),
      m_problems(new QStackedWidget),
      m_left(new Panel("palette", tr("Palette"))),
      m_right(new Panel("inspector", tr("Inspector"))),
      m_bottom(new Panel("source", tr("Source and Problems")))
{
    m_tabs->setObjectName("blueprints");
    m_tabs->setAccessibleName(tr("Open blueprints"));
    m_tabs->setAutoHide(true);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    setCentralWidget(stackUp({{m_tabs, 0}, {m_centres, 1}}));
    m_left->addPage(m_palettes, tr("Palette"));
    m_left->addPage(m_clouds, tr("Cloud"));
    m_right->addPage(m_inspectors);
    m_bottom->addPage(m_sources, tr("Source"));
    m_bottom->addPage(m_problems, tr("Problems"));
    setPanels(m_left, m_right, m_bottom);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace->setActive(m_views.value(index).document); });
    connect(m_tabs, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeRequested(m_views[index].document); });
    connect(workspace, &Workspace::opened, this, &DesignPage::add);
    connect(workspace, &Workspace::aboutToClose, this, &DesignPage::remove);
    connect(workspace, &Workspace::activeChanged, this, &DesignPage::showActive);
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
    views.centre = stackUp({{views.trail, 0}, {views.banner, 0}, {views.canvas, 1}});
    views.canvas->addAction(views.trail->backAction());
    offerSlipstream(views.canvas);
    views.palette = new Palette(views.canvas);
    views.cloud = new CloudPanel(views.canvas);
    views.inspector = new Inspector(document);
    views.source = new SourceView(document);
    views.problems = new ProblemsPanel(document, m_remedies);
    m_centres->addWidget(views.centre);
    m_palettes->addWidget(views.palette);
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
    for (QWidget *view : std::initializer_list<QWidget *>{views.palette, views.cloud, views.inspector,
                                                          views.source, views.problems, views.centre})
        view->deleteLater();
}

void DesignPage::showActive()
{
    const Views active = views();
    if (!active.document)
        return;
    m_tabs->setCurrentIndex(int(indexOf(active.document)));
    m_centres->setCurrentWidget(active.centre);
    m_palettes->setCurrentWidget(active.palette);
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
        QString title = QFileInfo(document->path()).dir().dirName() + " / " + document->fileName();
        m_tabs->setTabText(index, title.replace(u'&', "&&")
                                      + (document->isModified() ? QStringLiteral(" •") : QString()));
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
