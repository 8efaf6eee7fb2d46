#include "ui/console/pages/input_group_heading.h"

#include "ui/common/theme/icons.h"

#include <QKeyEvent>
#include <QPainter>

namespace cyano::ui {

using theme::unit;

InputGroupHeading::InputGroupHeading(const QString &title, bool folds, QWidget *parent)
    : QAbstractButton(parent)
{
    // Not the button's text, in which an ampersand would make a shortcut.
    setAccessibleName(title);
    setToolTip(theme::plainToolTip(title));
    setCheckable(folds);
    setFocusPolicy(folds ? Qt::StrongFocus : Qt::NoFocus);
    setCursor(folds ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void InputGroupHeading::setCounts(int fields, int missing, int wrong)
{
    m_hasWrong = wrong > 0;
    setAccessibleDescription(wrong > 0     ? tr("%1 to correct").arg(wrong)
                             : missing > 0 ? tr("%1 to fill in").arg(missing)
                                           : QString::number(fields));
    update();
}

QSize InputGroupHeading::sizeHint() const
{
    return {40 * unit, 8 * unit};
}

void InputGroupHeading::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::color(Role::Accent)) : QPen(Qt::NoPen));
    painter.setBrush(theme::color(Role::SelectedRow));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::controlRadius,
                            theme::controlRadius);

    QRect room = rect().adjusted(2 * unit, 0, -2 * unit, 0);
    if (isCheckable()) {
        theme::icon(isChecked() ? QString("chevron-down") : QString("chevron-right"))
            .paint(&painter,
                   QRect(room.left(), (height() - theme::iconSize) / 2, theme::iconSize, theme::iconSize));
        room.setLeft(room.left() + theme::iconSize + unit);
    }
    painter.setFont(theme::font(Font::Small));
    painter.setPen(theme::color(m_hasWrong ? Role::Failed : Role::SecondaryText));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, accessibleDescription());
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(accessibleDescription()) - 2 * unit);
    painter.setFont(theme::font(Font::Strong));
    painter.setPen(theme::color(Role::Text));
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, room.width()));
}

void InputGroupHeading::keyPressEvent(QKeyEvent *event)
{
    // Return would otherwise reach the dialog, and deploy.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        toggle();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        setChecked(event->key() == Qt::Key_Right);
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace cyano::ui
