#include "ui/designer/inspector/row_label.h"

#include "core/base/tr.h"
#include "ui/common/theme/icons.h"

#include <QKeyEvent>
#include <QPainter>

namespace cyano::ui {

RowLabel::RowLabel(QWidget *parent) : QAbstractButton(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
}

void RowLabel::configure(const Row &row)
{
    const bool changesHeight = row.box.has_value() != m_row.box.has_value();
    const auto looks = [](const Row &each) {
        return std::tie(each.label, each.note, each.icon, each.isRequired, each.isStrong, each.isOpen);
    };
    if (looks(row) != looks(m_row) || bool(row.activate) != bool(m_row.activate))
        update();
    m_row = row;
    setObjectName("label:" + row.id);
    setAccessibleName(row.label);
    setAccessibleDescription(
        !row.isOpen ? row.note : (*row.isOpen ? Tr::tr("Expanded") : Tr::tr("Collapsed")) + u'\n' + row.note);
    setToolTip(row.toolTip.isEmpty() ? QString() : theme::plainToolTip(row.toolTip));
    setFocusPolicy(row.activate ? Qt::TabFocus : Qt::NoFocus);
    setCursor(row.activate ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (changesHeight)
        updateGeometry();
}

QSize RowLabel::sizeHint() const
{
    return {0, m_row.box ? 5 * theme::unit + 2 : theme::controlHeight};
}

void RowLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(theme::color(Role::Accent));
        painter.setBrush(theme::color(Role::SelectedRow));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::unit, theme::unit);
    }
    QRect area = rect();
    const QString icon = !m_row.isOpen   ? m_row.icon
                         : *m_row.isOpen ? QString("chevron-down")
                                         : QString("chevron-right");
    if (!icon.isEmpty()) {
        theme::paintIcon(painter,
                         QRectF(m_row.isOpen ? -3 : 0, (height() - theme::iconSize) / 2.0, theme::iconSize,
                                theme::iconSize),
                         icon, theme::color(Role::SecondaryText));
        area.setLeft(theme::iconSize + (m_row.isOpen ? 2 : 2 * theme::unit));
    }

    painter.setFont(theme::font(m_row.isStrong ? Font::Strong : Font::Body));
    const QString mark = m_row.isRequired ? QString(" *") : QString();
    const int markWidth = painter.fontMetrics().horizontalAdvance(mark);
    const QString label =
        painter.fontMetrics().elidedText(m_row.label, Qt::ElideMiddle, area.width() - markWidth);
    painter.setPen(theme::color(m_row.activate && underMouse() ? Role::Accent : Role::Text));
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, label);
    area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(label));
    painter.setPen(theme::color(Role::Failed));
    painter.drawText(area, Qt::AlignVCenter, mark);

    area.setLeft(area.left() + markWidth + 2 * theme::unit);
    painter.setFont(theme::font(Font::Small));
    painter.setPen(theme::color(Role::SecondaryText));
    if (area.width() > 6 * theme::unit) {
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(m_row.note, Qt::ElideLeft, area.width()));
    }
}

void RowLabel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace cyano::ui
