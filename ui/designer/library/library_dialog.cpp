#include "ui/designer/library/library_dialog.h"

#include "ui/designer/library/catalogue_page.h"
#include "ui/designer/library/section_page.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QTabWidget>

namespace cyano::ui {

namespace {

std::optional<LibraryDialog::Page> pageFor(const Diagnostic &diagnostic)
{
    if (diagnostic.code == u"plugin-unavailable" || diagnostic.code == u"plugin-lock"
        || (diagnostic.code == u"unknown-type" && diagnostic.subject.startsWith(u"plugin:")))
        return LibraryDialog::Page::Plugins;
    if (diagnostic.code == u"blueprint-unavailable")
        return LibraryDialog::Page::Blueprints;
    const QStringList mappable{"import-not-found", "import-unreachable", "import-web-page",
                               "import-unreadable", "import-stale"};
    if (mappable.contains(diagnostic.code) && !diagnostic.subject.isEmpty())
        return LibraryDialog::Page::Mappings;
    return {};
}

} // namespace

LibraryDialog::LibraryDialog(bool offline, QWidget *parent) : QDialog(parent), m_tabs(new QTabWidget)
{
    setWindowTitle(tr("Library"));
    setAcceptDrops(true);
    for (const Section &section : {pluginSection(offline), blueprintSection(offline), mappingSection()}) {
        auto *page = new SectionPage(section);
        connect(page, &SectionPage::changed, this, &LibraryDialog::changed);
        connect(page, &SectionPage::closeRequested, this, &QDialog::reject);
        m_tabs->addTab(page, section.title);
    }
    auto *catalogue = new CataloguePage(offline);
    connect(catalogue, &CataloguePage::changed, this, &LibraryDialog::changed);
    connect(catalogue, &CataloguePage::closeRequested, this, &QDialog::reject);
    connect(catalogue, &CataloguePage::otherSourceWanted, this, [this] { showPage(Page::Plugins); });
    m_tabs->addTab(catalogue, tr("Catalogue"));
    m_tabs->setDocumentMode(true);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4 * theme::unit, 2 * theme::unit, 4 * theme::unit, 4 * theme::unit);
    layout->addWidget(m_tabs);
    resize(680, 560);
}

void LibraryDialog::showPage(Page page)
{
    m_tabs->setCurrentIndex(int(page));
    show();
    raise();
    activateWindow();
    if (currentPage())
        currentPage()->focusFirstEmptyField();
    else
        m_tabs->currentWidget()->setFocus();
}

QString LibraryDialog::remedyTitle(const Diagnostic &diagnostic)
{
    const std::optional<Page> page = pageFor(diagnostic);
    if (!page)
        return {};
    const QStringList titles{tr("Add the plugin to the library…"), tr("Add the blueprint to the library…"),
                             tr("Map the address to a local file…")};
    return titles.at(int(*page));
}

void LibraryDialog::showRemedy(const Diagnostic &diagnostic)
{
    const Page page = pageFor(diagnostic).value_or(Page::Plugins);
    m_tabs->setCurrentIndex(int(page));
    if (page == Page::Mappings)
        currentPage()->setField("address", diagnostic.subject);
    else if (page == Page::Blueprints)
        currentPage()->setField("id", diagnostic.subject.section(u':', 1).trimmed());
    showPage(page);
}

void LibraryDialog::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().size() == 1)
        event->acceptProposedAction();
}

void LibraryDialog::dropEvent(QDropEvent *event)
{
    if (!currentPage())
        m_tabs->setCurrentIndex(int(Page::Plugins));
    currentPage()->takeLocation(event->mimeData()->urls().value(0).toString(QUrl::PreferLocalFile));
    event->acceptProposedAction();
}

SectionPage *LibraryDialog::currentPage() const
{
    return qobject_cast<SectionPage *>(m_tabs->currentWidget());
}

} // namespace cyano::ui
