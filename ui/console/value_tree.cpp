#include "ui/console/value_tree.h"

#include "ui/console/run_words.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>

namespace cyano::ui {

using theme::unit;

namespace {

enum Column { NameColumn, ValueColumn, MarginColumn };
constexpr int wholeTextRole = Qt::UserRole;
constexpr qsizetype longestShown = 2000;

/// Only the web is opened: a script's output must not be able to start a program.
QUrl webAddress(const QString &text)
{
    const QUrl url(text, QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"http" || url.scheme() == u"https")
               ? url
               : QUrl();
}

ValueMap childrenOf(const Value &value)
{
    ValueMap children = value.map();
    for (const Value &item : value.list())
        children.insert({QString::number(children.size()), item});
    return children;
}

} // namespace

ValueTree::ValueTree(const QString &accessibleName, QWidget *parent) : QTreeWidget(parent)
{
    setAccessibleName(accessibleName);
    setColumnCount(3);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(3 * unit);
    setFont(theme::font(Font::Mono));
    setTextElideMode(Qt::ElideMiddle);
    setMouseTracking(true);
    header()->setSectionResizeMode(NameColumn, QHeaderView::ResizeToContents);
    header()->setMaximumSectionSize(40 * unit);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(2 * unit);
    header()->resizeSection(MarginColumn, 2 * unit);
    header()->setSectionResizeMode(ValueColumn, QHeaderView::Stretch);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(theme::icon("copy"), tr("&Copy Value"), QKeySequence::Copy, this, [this] {
        if (currentItem())
            QGuiApplication::clipboard()->setText(currentItem()->data(ValueColumn, wholeTextRole).toString());
    })->setShortcutContext(Qt::WidgetShortcut);

    const auto linkOf = [](const QTreeWidgetItem *item) {
        return webAddress(item->data(ValueColumn, wholeTextRole).toString());
    };
    const auto open = [linkOf](const QTreeWidgetItem *item) {
        if (item && linkOf(item).isValid())
            QDesktopServices::openUrl(linkOf(item));
    };
    addAction(theme::icon("external"), tr("&Open Link"), Qt::Key_Return, this, [this, open] {
        open(currentItem());
    })->setShortcutContext(Qt::WidgetShortcut);
    connect(this, &QTreeWidget::itemClicked, this, [open](const QTreeWidgetItem *item, int column) {
        if (column == ValueColumn)
            open(item);
    });
    connect(this, &QTreeWidget::itemEntered, this, [this, linkOf](const QTreeWidgetItem *item, int column) {
        viewport()->setCursor(column == ValueColumn && linkOf(item).isValid() ? Qt::PointingHandCursor
                                                                              : Qt::ArrowCursor);
    });
    connect(Theme::instance(), &Theme::changed, this,
            [this] { fill(invisibleRootItem(), m_values, std::nullopt); });
}

void ValueTree::setValues(const QString &subject, const ValueMap &values)
{
    const bool same = std::exchange(m_subject, subject) == subject;
    if (same && m_values == Value(values))
        return;
    if (!same)
        clear();
    const Value before = std::exchange(m_values, values);
    fill(invisibleRootItem(), m_values, same ? std::optional(before) : std::nullopt);
}

void ValueTree::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void ValueTree::fill(QTreeWidgetItem *parent, const Value &values, const std::optional<Value> &before)
{
    const ValueMap entries = childrenOf(values);
    const ValueMap earlier = childrenOf(before.value_or(Value()));
    while (parent->childCount() > entries.size())
        delete parent->takeChild(parent->childCount() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        QTreeWidgetItem *item = row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        const Entry &entry = entries.at(row);
        const Entry *old = earlier.find(entry.name);
        const bool changed = before && (!old || old->value != entry.value);
        item->setText(NameColumn, entry.name);
        item->setForeground(NameColumn, theme::color(changed ? Role::Accent : Role::SecondaryText));
        item->setToolTip(NameColumn, theme::plainToolTip(changed ? tr("%1 has just changed").arg(entry.name)
                                                                 : entry.name));
        QFont name = font();
        name.setBold(changed);
        item->setFont(NameColumn, name);
        describe(item, entry.value);
        fill(item, entry.value, before ? std::optional(old ? old->value : Value()) : std::nullopt);
    }
}

void ValueTree::describe(QTreeWidgetItem *item, const Value &value)
{
    const QString text = valueText(value);
    const bool unknown = value.isNull() && !item->parent() && !m_nullText.isEmpty();
    const Role role = webAddress(text).isValid()            ? Role::Accent
                      : value.isNull() || !value.isScalar() ? Role::SecondaryText
                                                            : Role::Text;
    item->setText(ValueColumn, unknown ? m_nullText : text.left(longestShown).simplified());
    item->setData(ValueColumn, wholeTextRole, text);
    item->setToolTip(ValueColumn, theme::plainToolTip(text.left(longestShown)));
    item->setForeground(ValueColumn, theme::color(role));
    item->setFont(ValueColumn, theme::font(unknown ? Font::Body : Font::Mono));
    item->setTextAlignment(ValueColumn, Qt::AlignRight | Qt::AlignVCenter);
}

void ValueTree::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setFont(theme::font(Font::Body));
    painter.setPen(theme::color(Role::SecondaryText));
    painter.drawText(viewport()->rect().adjusted(4 * unit, unit, -2 * unit, 0), Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace cyano::ui
