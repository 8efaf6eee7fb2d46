#include "ui/common/outline/outline.h"

#include "ui/common/outline/outline_delegate.h"
#include "ui/common/theme/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeView>

namespace cyano::ui {

using theme::unit;

Outline::Outline(QWidget *parent)
    : QWidget(parent),
      m_model(new OutlineModel(this)),
      m_search(makeSearchField(tr("Search the outline"))),
      m_tree(new QTreeView),
      m_empty(new EmptyState({"search"}, tr("Nothing matches")))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_search->setObjectName("outlineSearch");
    m_search->installEventFilter(this);
    m_tree->setObjectName("outline");
    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new OutlineDelegate(this));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->expandAll();
    m_empty->hide();
    setFocusProxy(m_tree);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(3 * unit, 3 * unit, 3 * unit, 2 * unit);
    top->addWidget(m_search);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_tree, 1);
    column->addWidget(m_empty, 1);

    m_tree->addAction(tr("Search the outline"), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus))
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        refresh();
        m_tree->expandAll();
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::takeSelection);
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (const OutlineEntry *entry = m_model->entryAt(index))
            emit activated(DefinitionId(entry->id));
    });
    connect(m_tree, &QTreeView::clicked, this, &Outline::takeClick);
}

void Outline::takeClick(const QModelIndex &index)
{
    const OutlineEntry *entry = m_model->entryAt(index);
    if (!entry)
        m_tree->setExpanded(index, !m_tree->isExpanded(index));
    else if (entry->id.section == filesSection)
        emit activated(DefinitionId(entry->id));
}

void Outline::setBlueprint(const dsl::BlueprintPtr &blueprint)
{
    if (std::exchange(m_blueprint, blueprint) != blueprint && isVisible())
        refresh();
}

void Outline::setSelected(const QList<DefinitionId> &ids)
{
    if (std::exchange(m_selected, ids) != ids && isVisible())
        showSelected(true);
}

void Outline::statesChanged()
{
    m_tree->viewport()->update();
}

void Outline::showEvent(QShowEvent *)
{
    refresh();
    showSelected(true);
}

void Outline::refresh()
{
    OutlineEntries entries = m_blueprint ? outlineOf(*m_blueprint) : OutlineEntries();
    for (const QString &word : m_search->text().split(u' ', Qt::SkipEmptyParts)) {
        for (QList<OutlineEntry> &part : entries) {
            part.removeIf([&](const OutlineEntry &entry) {
                return !entry.text().contains(word, Qt::CaseInsensitive)
                       && !entry.type.contains(word, Qt::CaseInsensitive);
            });
        }
    }
    const bool findsNothing =
        !m_search->text().isEmpty() && std::ranges::all_of(entries, &QList<OutlineEntry>::isEmpty);
    m_empty->setVisible(findsNothing);
    m_tree->setVisible(!findsNothing);
    if (entries == m_model->entries())
        return;
    const QScopedValueRollback guard(m_isShowing, true);
    m_model->setEntries(entries);
    for (int part = 0; part < outlinePartCount; ++part) {
        if (const bool isEmpty = entries.at(part).isEmpty(); m_tree->isRowHidden(part, {}) != isEmpty)
            m_tree->setRowHidden(part, {}, isEmpty);
    }
    showSelected(false);
}

void Outline::showSelected(bool scrolls)
{
    QMultiHash<QString, QString> sectionsByName;
    for (const DefinitionId &id : std::as_const(m_selected))
        sectionsByName.insert(id.name, id.section);
    QItemSelection rows;
    for (int part = 0; part < outlinePartCount; ++part) {
        const QList<OutlineEntry> &entries = m_model->entries().at(part);
        const auto isSelected = [&](int row) {
            return row < entries.size()
                   && sectionsByName.contains(entries.at(row).id.name, entries.at(row).id.section);
        };
        const QModelIndex heading = m_model->index(part, 0);
        // Neighbours share one range, since Qt is slow with thousands.
        for (int row = 0; row < entries.size(); ++row) {
            if (!isSelected(row))
                continue;
            const int first = row;
            while (isSelected(row + 1))
                ++row;
            rows.select(m_model->index(first, 0, heading), m_model->index(row, 0, heading));
        }
    }
    const QScopedValueRollback guard(m_isShowing, true);
    m_tree->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (scrolls && !rows.isEmpty()) {
        m_tree->selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
        m_tree->scrollTo(rows.first().topLeft());
    }
}

void Outline::takeSelection()
{
    if (m_isShowing)
        return;
    QList<DefinitionId> ids;
    for (const QModelIndex &index : m_tree->selectionModel()->selectedIndexes())
        ids.append(m_model->entryAt(index)->id);
    // Only nodes can be selected together.
    const auto isOther = [](const DefinitionId &id) { return id.section != nodesSection; };
    const bool isMixed = ids.size() > 1 && std::ranges::any_of(ids, isOther);
    if (isMixed && std::ranges::all_of(ids, isOther))
        ids = {ids.last()};
    else if (isMixed)
        ids.removeIf(isOther);
    m_selected = ids;
    if (isMixed)
        showSelected(false);
    emit selected(ids);
}

bool Outline::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        m_search->clear();
    if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    for (int part = 0; part < outlinePartCount; ++part) {
        if (const QModelIndex first = m_model->index(0, 0, m_model->index(part, 0)); first.isValid()) {
            m_tree->setFocus();
            m_tree->selectionModel()->setCurrentIndex(first, QItemSelectionModel::ClearAndSelect);
            break;
        }
    }
    return true;
}

} // namespace cyano::ui
