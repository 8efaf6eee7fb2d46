#include "ui/console/run/value_tree.h"

#include "ui/common/theme/names.h"
#include "ui/console/run/run_words.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cyano::ui {

using theme::unit;

namespace {

enum Column { NameColumn, ValueColumn, MarginColumn };
constexpr int wholeTextRole = Qt::UserRole;
constexpr qsizetype longestShown = 2000;
constexpr int valueLineHeight = 6 * unit;
constexpr int remarkHeight = 4 * unit;
constexpr int mostRows = 1000;

/// Only the web is opened: a script's output must not be able to start a program.
QUrl webAddress(const QString &text)
{
    const QUrl url(text, QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"http" || url.scheme() == u"https")
               ? url
               : QUrl();
}

/// Keeps a row's text in its first line, clear of any remark beneath.
class FirstLineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return index.siblingAtColumn(NameColumn).data(Qt::SizeHintRole).toSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem line = option;
        line.rect.setHeight(valueLineHeight);
        line.state &= ~(QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus);
        QStyledItemDelegate::paint(painter, line, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == NameColumn)
            option->text =
                theme::elidedName(option->text, QFontMetricsF(option->font), option->rect.width() - 2 * unit);
    }
};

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
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(3 * unit);
    setFont(theme::font(Font::Mono));
    setTextElideMode(Qt::ElideMiddle);
    setMouseTracking(true);
    setItemDelegate(new FirstLineDelegate(this));
    header()->setSectionResizeMode(NameColumn, QHeaderView::ResizeToContents);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(2 * unit);
    header()->resizeSection(MarginColumn, 2 * unit);
    header()->setSectionResizeMode(ValueColumn, QHeaderView::Stretch);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(theme::icon("copy"), tr("&Copy Value"), QKeySequence::Copy, this, [this] {
        if (currentItem())
            QGuiApplication::clipboard()->setText(currentItem()->data(ValueColumn, wholeTextRole).toString());
    })->setShortcutContext(Qt::WidgetShortcut);

    addLinkActions();
    const auto choose = [this] {
        if (!selectedItems().isEmpty())
            emit nameChosen(currentName());
    };
    connect(this, &QTreeWidget::itemSelectionChanged, this, choose);
    connect(this, &QTreeWidget::itemExpanded, this, &ValueTree::updateHeight);
    connect(this, &QTreeWidget::itemCollapsed, this, &ValueTree::updateHeight);
    connect(Theme::instance(), &Theme::changed, this,
            [this] { fill(invisibleRootItem(), m_values, std::nullopt); });
}

void ValueTree::addLinkActions()
{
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
}

void ValueTree::setValues(const QString &subject, const ValueMap &values,
                          const QHash<QString, Remark> &remarks)
{
    const bool same = std::exchange(m_subject, subject) == subject;
    if (std::exchange(m_remarks, remarks) == remarks && same && m_values == Value(values))
        return;
    const QSignalBlocker quiet(this);
    if (!same)
        clear();
    const Value before = std::exchange(m_values, values);
    fill(invisibleRootItem(), m_values, same && remarks.isEmpty() ? std::optional(before) : std::nullopt);
    updateHeight();
}

void ValueTree::fitToRows()
{
    m_fitsRows = true;
    updateHeight();
}

void ValueTree::updateHeight()
{
    if (!m_fitsRows)
        return;
    constexpr int tallest = 150 * unit;
    int height = 0;
    for (const QTreeWidgetItem *item = topLevelItem(0); item && height < tallest; item = itemBelow(item))
        height += item->sizeHint(NameColumn).height();
    setFixedHeight(std::max(height, valueLineHeight));
}

QString ValueTree::currentName() const
{
    const QTreeWidgetItem *item = currentItem();
    while (item && item->parent())
        item = item->parent();
    return item ? item->text(NameColumn) : QString();
}

void ValueTree::setCurrentName(const QString &name)
{
    const QSignalBlocker quiet(this);
    if (name != currentName())
        setCurrentItem(findItems(name, Qt::MatchExactly).value(0));
}

void ValueTree::setNullText(const QString &text)
{
    if (std::exchange(m_nullText, text) == text)
        return;
    const QSignalBlocker quiet(this);
    fill(invisibleRootItem(), m_values, std::nullopt);
}

void ValueTree::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void ValueTree::fill(QTreeWidgetItem *parent, const Value &values, const std::optional<Value> &before)
{
    ValueMap entries = childrenOf(values);
    if (entries.size() > mostRows) {
        const ValueMap all = std::exchange(entries, {});
        for (int row = 0; row < mostRows; ++row)
            entries.insert(all.at(row));
        entries.insert(
            {QStringLiteral("…"), tr("%1 more; copy the whole to see them").arg(all.size() - mostRows)});
    }
    const ValueMap earlier = childrenOf(before.value_or(Value()));
    while (parent->childCount() > entries.size())
        delete parent->takeChild(parent->childCount() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        QTreeWidgetItem *item = row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        const Entry &entry = entries.at(row);
        const Entry *old = earlier.find(entry.name);
        const Remark remark = item->parent() ? Remark() : m_remarks.value(entry.name);
        const bool changed = remark.isMarked || (before && (!old || old->value != entry.value));
        item->setData(NameColumn, Qt::AccessibleDescriptionRole, remark.text);
        item->setText(NameColumn, entry.name);
        item->setForeground(NameColumn, theme::color(changed ? Role::Accent : Role::SecondaryText));
        item->setToolTip(NameColumn, theme::plainToolTip(changed ? tr("%1 has just changed").arg(entry.name)
                                                                 : entry.name));
        QFont name = font();
        name.setBold(changed);
        item->setFont(NameColumn, name);
        item->setSizeHint(NameColumn, {QFontMetrics(name).horizontalAdvance(entry.name) + 4 * unit,
                                       valueLineHeight + (remark.text.isEmpty() ? 0 : remarkHeight)});
        describe(item, entry.value);
        if (remark.isFailure) {
            item->setText(ValueColumn, tr("no value"));
            item->setForeground(ValueColumn, theme::color(Role::Warning));
            for (const Column column : {NameColumn, ValueColumn})
                item->setToolTip(column, theme::plainToolTip(remark.text));
        }
        fill(item, entry.value, before ? std::optional(old ? old->value : Value()) : std::nullopt);
    }
}

void ValueTree::describe(QTreeWidgetItem *item, const Value &value)
{
    const QString text = valueText(value);
    const bool unknown = value.isNull() && !item->parent() && !m_nullText.isEmpty();
    const Role role = webAddress(text).isValid()     ? Role::Accent
                      : value.isNull() && !unknown   ? Role::Warning
                      : unknown || !value.isScalar() ? Role::SecondaryText
                                                     : Role::Text;
    item->setText(ValueColumn, unknown ? m_nullText : text.left(longestShown).simplified());
    item->setData(ValueColumn, wholeTextRole, text);
    item->setToolTip(ValueColumn, theme::plainToolTip(text.left(longestShown)));
    item->setForeground(ValueColumn, theme::color(role));
    item->setFont(ValueColumn, theme::font(unknown ? Font::Body : Font::Mono));
    item->setTextAlignment(ValueColumn, Qt::AlignRight | Qt::AlignVCenter);
}

void ValueTree::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (selectionModel()->isSelected(index))
        painter->fillRect(option.rect, theme::color(Role::SelectedRow));
    QStyleOptionViewItem line = option;
    line.rect.setHeight(valueLineHeight);
    QTreeWidget::drawRow(painter, line, index);
    const QRect below = option.rect.adjusted(indentation() + unit, valueLineHeight - 3, -2 * unit, 0);
    painter->save();
    painter->setFont(theme::font(Font::Small));
    painter->setPen(theme::color(Role::SecondaryText));
    painter->drawText(below, Qt::AlignTop | Qt::TextSingleLine,
                      painter->fontMetrics().elidedText(index.data(Qt::AccessibleDescriptionRole).toString(),
                                                        Qt::ElideMiddle, below.width()));
    painter->restore();
}

void ValueTree::resizeEvent(QResizeEvent *event)
{
    header()->setMaximumSectionSize(std::max(viewport()->width() * 3 / 5, 20 * unit));
    QTreeWidget::resizeEvent(event);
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
