#include "ui/designer/library/section_view.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace cyano::ui {

class SectionModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const SectionItem &itemAt(const QModelIndex &index) const { return m_items.at(index.row()); }

    void setItems(const QList<SectionItem> &items)
    {
        beginResetModel();
        m_items = items;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_items.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const SectionItem &item = itemAt(index);
        if (role == Qt::DisplayRole)
            return item.title();
        if (role == Qt::AccessibleDescriptionRole)
            return QString(item.detail + u' ' + item.badge).trimmed();
        if (role == Qt::ToolTipRole)
            return theme::plainToolTip(item.title() + u'\n' + item.detail);
        return {};
    }

private:
    QList<SectionItem> m_items;
};

namespace {

class SectionDelegate : public QStyledItemDelegate
{
public:
    SectionDelegate(theme::Glyph glyph, SectionModel *model)
        : QStyledItemDelegate(model), m_glyph(std::move(glyph)), m_model(model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, theme::nodeHeight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const SectionItem &item = m_model->itemAt(index);
        constexpr int tileSize = 8 * theme::unit;
        constexpr int gap = 3 * theme::unit;
        const QRect content = option.rect.adjusted(gap, 2 * theme::unit, -gap, -2 * theme::unit);

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        theme::paintTile(*painter,
                         QRect(content.left(), content.center().y() - tileSize / 2 + 1, tileSize, tileSize),
                         m_glyph);
        QRect text = content.adjusted(tileSize + gap, 0, 0, 0);
        if (!item.badge.isEmpty())
            text.setRight(paintChip(*painter, content, item.badge) - gap);

        QRect first = text.adjusted(0, 0, 0, -text.height() / 2 + 2);
        const int width = paintText(*painter, first, item.name, Font::Strong, Role::Text);
        first.setLeft(first.left() + width + 2 * theme::unit);
        paintText(*painter, first, item.version, Font::Body, Role::SecondaryText);
        paintText(*painter, text.adjusted(0, text.height() / 2 + 2, 0, 0), item.detail, Font::Small,
                  Role::SecondaryText);
        painter->restore();
    }

private:
    /// Returns the width used. Paths and addresses differ at both ends, so they are shortened in the middle.
    static int paintText(QPainter &painter, const QRect &rect, const QString &text, Font font, Role role)
    {
        painter.setFont(theme::font(font));
        painter.setPen(theme::color(role));
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, rect.width());
        painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine, shown);
        return painter.fontMetrics().horizontalAdvance(shown);
    }

    /// At the right of the row. Returns its left edge.
    static int paintChip(QPainter &painter, const QRect &row, const QString &text)
    {
        painter.setFont(theme::font(Font::Small));
        QRect chip(0, 0, painter.fontMetrics().horizontalAdvance(text) + 4 * theme::unit, 5 * theme::unit);
        chip.moveCenter(row.center());
        chip.moveRight(row.right());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::tint(Role::SecondaryText));
        painter.drawRoundedRect(chip, chip.height() / 2.0, chip.height() / 2.0);
        painter.setPen(theme::color(Role::SecondaryText));
        painter.drawText(chip, Qt::AlignCenter, text);
        return chip.left();
    }

    theme::Glyph m_glyph;
    const SectionModel *m_model;
};

} // namespace

SectionView::SectionView(const theme::Glyph &glyph, QWidget *parent)
    : QListView(parent), m_model(new SectionModel(this))
{
    setModel(m_model);
    setItemDelegate(new SectionDelegate(glyph, m_model));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SectionView::setItems(const QList<SectionItem> &items, const QString &selectedTitle)
{
    m_model->setItems(items);
    const auto selected = std::ranges::find(items, selectedTitle, &SectionItem::title);
    if (selected != items.end())
        setCurrentIndex(m_model->index(int(selected - items.begin())));
}

std::optional<SectionItem> SectionView::selectedItem() const
{
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? std::nullopt : std::optional(m_model->itemAt(selected.first()));
}

SectionCard::SectionCard()
{
    setContentsMargins(theme::unit, theme::unit, theme::unit, theme::unit);
}

void SectionCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(Role::Hairline));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::nodeRadius,
                            theme::nodeRadius);
}

} // namespace cyano::ui
