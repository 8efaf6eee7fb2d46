#include "ui/designer/inspector/inspector.h"

#include "ui/common/canvas/retype_dialog.h"
#include "ui/common/document/document.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/inspector/pages.h"
#include "ui/designer/inspector/row_list.h"
#include "ui/designer/inspector/sharing_question.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QTabBar>
#include <QToolButton>

namespace cyano::ui {

Inspector::Inspector(Document *document, QWidget *parent)
    : QWidget(parent),
      m_document(document),
      m_state(new FormState(document, this)),
      m_tile(new Tile),
      m_title(new QLineEdit),
      m_subtitle(new Label({}, Font::Small, Role::Accent)),
      m_retype(makeIconButton("edit", tr("Change Type…"))),
      m_tabs(new QTabBar),
      m_rows(new RowList(m_tabs)),
      m_question(new SharingQuestion)
{
    setObjectName("inspector");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_tabs->setObjectName("inspectorTabs");
    m_tabs->setAccessibleName(tr("Inspector pages"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setProperty("isCompact", true);

    auto *tabs = new QHBoxLayout;
    tabs->setContentsMargins(2 * theme::unit, 0, 0, 0);
    tabs->addWidget(m_tabs);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeHeader());
    layout->addLayout(tabs);
    layout->addWidget(m_rows, 1);
    layout->addWidget(m_question);

    QAction *definition = addAction(tr("Go to the Type's Definition"), Qt::Key_F12, this, [this] {
        if (m_openDefinition)
            m_openDefinition();
    });
    definition->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    connect(document, &Document::snapshotChanged, this, &Inspector::scheduleRefresh);
    connect(document, &Document::selectionChanged, this, &Inspector::scheduleRefresh);
    connect(document, &Document::pathChanged, this, &Inspector::scheduleRefresh);
    connect(m_state, &FormState::changed, this, &Inspector::scheduleRefresh);
    connect(m_state, &FormState::questionRaised, m_question, &SharingQuestion::ask);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_chosenTabs.insert(m_subject.section(u' ', 0, 0), tab);
        m_rows->clear();
        refresh();
    });
}

Inspector::~Inspector()
{
    // Losing the focus as it goes must not rename anything.
    m_title->disconnect(this);
}

QSize Inspector::sizeHint() const
{
    return {312, 600};
}

QLayout *Inspector::makeHeader()
{
    m_title->setObjectName("inspectorTitle");
    m_title->setAccessibleName(tr("Name"));
    m_title->setFrame(false);
    m_title->setFont(theme::font(Font::Title));
    m_title->setFixedHeight(5 * theme::unit + 2);
    m_title->setTextMargins(-2, 0, 0, 0);
    m_title->installEventFilter(this);
    m_subtitle->setObjectName("inspectorSubtitle");
    m_subtitle->setElideMode(Qt::ElideLeft);
    m_subtitle->installEventFilter(this);
    connect(m_title, &QLineEdit::editingFinished, this, [this] {
        const bool wasEdited = m_title->isModified();
        m_title->setModified(false);
        if (wasEdited && m_rename)
            m_rename(m_title->text().trimmed());
    });

    m_retype->setObjectName("inspectorRetype");
    connect(m_retype, &QToolButton::clicked, this,
            [this] { RetypeDialog::ask(m_document, m_retypedNode, this); });

    auto *names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_title);
    names->addWidget(m_subtitle);
    auto *header = new QHBoxLayout;
    header->setContentsMargins(4 * theme::unit, 3 * theme::unit, 4 * theme::unit, 2 * theme::unit);
    header->setSpacing(2 * theme::unit + 2);
    header->addWidget(m_tile);
    header->addLayout(names, 1);
    header->addWidget(m_retype);
    return header;
}

void Inspector::paintEvent(QPaintEvent *)
{
    // In line with the tabs' own, and across the whole width.
    QPainter(this).fillRect(0, m_rows->y() - 1, width(), 1, theme::color(Role::Hairline));
}

void Inspector::showEvent(QShowEvent *)
{
    refresh();
}

bool Inspector::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_title && event->type() == QEvent::Paint && !m_title->hasFocus()) {
        // A line edit would cut a long name off.
        QPainter painter(m_title);
        painter.setPen(theme::color(Role::Text));
        painter.drawText(
            m_title->rect(), Qt::AlignVCenter | Qt::TextSingleLine,
            m_title->fontMetrics().elidedText(m_title->text(), Qt::ElideMiddle, m_title->width()));
        return true;
    }
    if (watched == m_subtitle && event->type() == QEvent::MouseButtonRelease && m_openDefinition)
        m_openDefinition();
    if (watched == m_title && event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        m_title->setModified(false);
        scheduleRefresh();
    }
    return false;
}

void Inspector::scheduleRefresh()
{
    // Later, since the cause may be a row that is about to be replaced, and several often come together.
    if (!std::exchange(m_isRefreshDue, true))
        QMetaObject::invokeMethod(this, &Inspector::refresh, Qt::QueuedConnection);
}

std::optional<Page> Inspector::currentPage() const
{
    const dsl::Blueprint &blueprint = *m_document->blueprint();
    const Selection &selection = m_document->selection();
    const EdgeId edge = selection.edges.value(0);
    if (selection.size() > 1)
        return selectionPage(m_state, selection);
    if (const dsl::Node *node = blueprint.nodes.find(selection.nodes.value(0)))
        return nodePage(m_state, *node, m_chosenTabs.value("node"));
    if (const dsl::Node *source = blueprint.nodes.find(edge.source);
        source && edge.index < source->relationships.size())
        return relationshipPage(m_state, *source, edge.index, m_chosenTabs.value("relationship"));
    if (const QString name = selection.nodes.value(0, edge.source); m_document->layout()->isInner(name))
        return innerNodePage(m_state, *m_document->layout()->drawn(blueprint).nodes.find(name));
    if (const dsl::Group *group = blueprint.groups.find(selection.groups.value(0)))
        return groupPage(m_state, *group);
    if (const DefinitionId &id = selection.definition; !id.name.isEmpty()) {
        if (std::optional<Page> page = definitionPage(m_state, id, m_chosenTabs.value(id.section)))
            return page;
    }
    if (selection != Selection() && !m_document->isCurrent())
        return {};
    return blueprintPage(m_state, m_chosenTabs.value("blueprint"));
}

void Inspector::refresh()
{
    m_isRefreshDue = false;
    std::optional<Page> page = isVisible() ? currentPage() : std::nullopt;
    if (!page)
        return;
    const bool isNewSubject = page->subject != m_subject;
    if (isNewSubject) {
        m_title->clearFocus();
        m_rows->clear();
        m_subject = page->subject;
        m_state->forget();
        page = currentPage().value_or(*page);
    }
    if (m_document->isBroken()) {
        Row note{"broken"};
        note.problem = tr("The source has a syntax error. This is the last valid version.");
        note.problemRole = Role::Warning;
        page->rows.prepend(note);
    }
    if (page->isReadOnly || m_document->isReadOnly())
        page->rows.removeIf([](const Row &row) { return row.onlyEdits; });
    page->isReadOnly = page->isReadOnly || m_document->isReadOnly() || m_document->isBroken();
    showHeader(*page, isNewSubject);
    m_rows->follow(m_state->renaming, page->rows);
    if (m_document->isCurrent())
        m_state->renaming = {};
    m_rows->present(page->rows, page->isReadOnly, m_document->isCurrent());
    if (!m_state->pendingFocus.isEmpty() && m_rows->focusRow(m_state->pendingFocus))
        m_state->pendingFocus.clear();
}

void Inspector::showHeader(const Page &page, bool isNewSubject)
{
    m_tile->setGlyph(page.glyph);
    m_rename = page.isReadOnly ? nullptr : page.rename;
    m_title->setReadOnly(!m_rename);
    m_title->setFocusPolicy(m_rename ? Qt::StrongFocus : Qt::NoFocus);
    m_title->setToolTip(m_rename ? tr("Type to rename it, and every reference to it") : QString());
    if (m_title->text() != page.title
        && (isNewSubject || (!m_title->isModified() && m_document->isCurrent()))) {
        m_title->setText(page.title);
        m_title->setCursorPosition(0);
    }

    m_retypedNode = page.isReadOnly ? QString() : page.retypedNode;
    m_retype->setVisible(!m_retypedNode.isEmpty());

    const bool isLink = page.definition.isValid();
    m_openDefinition = nullptr;
    if (isLink)
        m_openDefinition = [this, range = page.definition] { m_document->reveal(range); };
    m_subtitle->setText(page.subtitle);
    m_subtitle->setRole(isLink ? Role::Accent : Role::SecondaryText);
    m_subtitle->setCursor(isLink ? Qt::PointingHandCursor : Qt::ArrowCursor);

    if (!isNewSubject)
        return;
    const QSignalBlocker blocker(m_tabs);
    while (m_tabs->count() > 0)
        m_tabs->removeTab(0);
    for (const QString &tab : page.tabs)
        m_tabs->addTab(tab);
    m_tabs->setCurrentIndex(m_chosenTabs.value(m_subject.section(u' ', 0, 0)));
    m_tabs->setVisible(!page.tabs.isEmpty());
    setFocusProxy(page.tabs.isEmpty() ? static_cast<QWidget *>(m_rows) : m_tabs);
    update();
}

} // namespace cyano::ui
