#include "ui/common/theme/style.h"

#include <QListView>
#include <QPainter>
#include <QStyleOption>

namespace cyano::ui {

using theme::color;
using theme::unit;

namespace {

bool has(const QStyleOption &option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption &option)
{
    return has(option, QStyle::State_Enabled | QStyle::State_MouseOver);
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

QColor faded(Role role, float alpha)
{
    QColor faint = color(role);
    faint.setAlphaF(alpha);
    return faint;
}

QColor ink(const QStyleOption &option, Role role = Role::Text)
{
    return color(has(option, QStyle::State_Enabled) ? role : Role::Edge);
}

void paintBox(QPainter &painter, const QRectF &rect, const QColor &fill,
              const QColor &border = Qt::transparent, qreal radius = theme::controlRadius)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(border.alpha() ? QPen(border) : QPen(Qt::NoPen));
    const qreal inset = border.alpha() ? 0.5 : 0;
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void paintOutline(QPainter &painter, const QRect &rect)
{
    paintBox(painter, rect, Qt::transparent, color(Role::Hairline), 0);
}

void paintRule(QPainter &painter, const QRect &rect, int y)
{
    painter.fillRect(rect.left(), y, rect.width(), 1, color(Role::Hairline));
}

void paintGlyph(QPainter &painter, const QRect &rect, const char *name, const QColor &color, int side = 14)
{
    theme::paintIcon(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect),
                     QLatin1StringView(name), color);
}

void paintField(QPainter &painter, const QStyleOption &option, bool filled = true)
{
    const QColor border = has(option, QStyle::State_HasFocus) ? color(Role::Accent)
                          : isHovered(option)                 ? faded(Role::Edge, 0.6F)
                                                              : color(Role::Hairline);
    const QColor fill = color(has(option, QStyle::State_Enabled) ? Role::Panel : Role::Window);
    paintBox(painter, option.rect, filled ? fill : Qt::transparent, border);
}

/// The shading that answers the pointer, over any fill.
void paintTouch(QPainter &painter, const QStyleOption &option)
{
    if (has(option, QStyle::State_Sunken) || isHovered(option))
        paintBox(painter, option.rect, faded(Role::Text, has(option, QStyle::State_Sunken) ? 0.14F : 0.06F));
}

void paintButton(QPainter &painter, const QStyleOption &option, ButtonKind kind, bool flat)
{
    const bool filled =
        (kind == ButtonKind::Primary || kind == ButtonKind::Danger) && has(option, QStyle::State_Enabled);
    if (filled)
        paintBox(painter, option.rect, color(kind == ButtonKind::Danger ? Role::Failed : Role::Accent));
    else if (has(option, QStyle::State_On))
        paintBox(painter, option.rect, color(Role::SelectedRow));
    else if (!flat && kind != ButtonKind::Link)
        paintBox(painter, option.rect, color(Role::Panel), color(Role::Hairline));
    paintTouch(painter, option);
    if (hasKeyboardFocus(option)) {
        const int inset = filled ? 2 : 0;
        paintBox(painter, option.rect.adjusted(inset, inset, -inset, -inset), Qt::transparent,
                 color(filled ? Role::OnAccent : Role::Accent), theme::controlRadius - inset);
    }
}

void paintButtonLabel(QPainter &painter, const QStyleOptionButton &button, ButtonKind kind)
{
    const int gap = button.icon.isNull() || button.text.isEmpty() ? 0 : 6;
    const int iconWidth = button.icon.isNull() ? 0 : button.iconSize.width();
    const int width = iconWidth + gap + button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width();
    QRect rect = button.rect;
    rect.setLeft(rect.left() + std::max(0, (rect.width() - width) / 2));
    button.icon.paint(&painter, QRect(rect.left(), rect.top(), iconWidth, rect.height()), Qt::AlignCenter,
                      has(button, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    painter.setPen(ink(button, kind == ButtonKind::Plain  ? Role::Text
                               : kind == ButtonKind::Link ? Role::Accent
                                                          : Role::OnAccent));
    painter.drawText(rect.adjusted(iconWidth + gap, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic,
                     button.text);
}

void paintTick(QPainter &painter, const QStyleOption &option, bool round)
{
    const bool on = !has(option, QStyle::State_Off);
    const QColor border =
        ink(option, on || isHovered(option) || hasKeyboardFocus(option) ? Role::Accent : Role::Edge);
    paintBox(painter, option.rect, on ? border : color(Role::Panel),
             hasKeyboardFocus(option) && on ? color(Role::Text) : border,
             round ? option.rect.width() / 2.0 : unit);
    if (on && round)
        paintBox(painter, option.rect.adjusted(5, 5, -5, -5), color(Role::OnAccent), Qt::transparent, 3);
    else if (on)
        paintGlyph(painter, option.rect, has(option, QStyle::State_On) ? "check" : "minus",
                   color(Role::OnAccent), 12);
}

void paintRow(QPainter &painter, const QStyleOptionViewItem &item, const QWidget *widget)
{
    if (item.backgroundBrush.style() != Qt::NoBrush)
        painter.fillRect(item.rect, item.backgroundBrush);
    // A list's row is one piece, so it can have corners.
    const bool isList = qobject_cast<const QListView *>(widget);
    if (has(item, QStyle::State_Selected))
        paintBox(painter, item.rect, color(Role::SelectedRow), Qt::transparent,
                 isList ? theme::controlRadius : 0);
    else if (isHovered(item) && isList)
        paintBox(painter, item.rect, faded(Role::Text, 0.04F));
    // The tint alone is too faint to show where the keys are.
    if (has(item, QStyle::State_HasFocus) && widget
        && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, item.rect, Qt::transparent, color(Role::Accent), isList ? theme::controlRadius : 0);
}

void paintMenuItem(QPainter &painter, const QStyleOptionMenuItem &item)
{
    const QRect rect = item.rect.adjusted(2 * unit, 0, -2 * unit, 0);
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.setFont(theme::font(Font::Caption));
        painter.setPen(color(Role::SecondaryText));
        painter.drawText(rect, Qt::AlignVCenter, item.text);
        if (item.text.isEmpty())
            paintRule(painter, item.rect, item.rect.center().y());
        return;
    }
    if (has(item, QStyle::State_Selected | QStyle::State_Enabled))
        paintBox(painter, item.rect, color(Role::SelectedRow), Qt::transparent, unit);
    const QRect mark(rect.left(), rect.top(), theme::iconSize, rect.height());
    if (item.checked)
        paintGlyph(painter, mark, "check", ink(item, Role::Accent));
    else
        item.icon.paint(&painter, mark, Qt::AlignCenter,
                        has(item, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    painter.setFont(item.font);
    painter.setPen(ink(item));
    painter.drawText(rect.adjusted(6 * unit, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic,
                     item.text.section(u'\t', 0, 0));
    painter.setPen(ink(item, Role::SecondaryText));
    painter.drawText(rect, Qt::AlignVCenter | Qt::AlignRight, item.text.section(u'\t', 1));
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        paintGlyph(painter, rect.adjusted(rect.width() - 12, 0, 0, 0), "chevron-right",
                   ink(item, Role::SecondaryText), 12);
}

void paintProgress(QPainter &painter, const QStyleOptionProgressBar &bar, bool groove)
{
    QRectF track(bar.rect.left(), bar.rect.center().y() - 1, bar.rect.width(), unit);
    if (!groove && bar.maximum > bar.minimum)
        track.setWidth(track.width() * std::max(0, bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
    const QColor fill = bar.maximum > bar.minimum ? color(Role::Accent) : faded(Role::Accent, 0.4F);
    paintBox(painter, track, groove ? color(Role::Hairline) : fill, Qt::transparent, unit / 2.0);
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    painter->save();
    const bool painted = paintPrimitive(element, *option, *painter, widget);
    painter->restore();
    if (!painted)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    painter->save();
    const bool painted = paintControl(element, *option, *painter, widget);
    painter->restore();
    if (!painted)
        QProxyStyle::drawControl(element, option, painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    painter->save();
    const bool painted = paintComplex(control, *option, *painter, widget);
    painter->restore();
    if (!painted)
        QProxyStyle::drawComplexControl(control, option, painter, widget);
}

bool Style::paintPrimitive(PrimitiveElement element, const QStyleOption &option, QPainter &painter,
                           const QWidget *widget) const
{
    const QColor quiet = ink(option, Role::SecondaryText);
    switch (element) {
    case PE_FrameFocusRect:
    case PE_FrameDefaultButton:
    case PE_FrameStatusBarItem:
    case PE_IndicatorToolBarHandle:
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight:
        return true;
    case PE_PanelButtonCommand: {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
        paintButton(painter, option, kindOf(&option, widget),
                    button && (button->features & QStyleOptionButton::Flat));
        return true;
    }
    case PE_PanelButtonTool:
        paintButton(painter, option, ButtonKind::Plain, has(option, State_AutoRaise));
        return true;
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(&option);
            frame && frame->lineWidth > 0) {
            paintField(painter, option);
            return true;
        }
        // An editor over a cell must hide the cell's own text.
        return !(widget && widget->parent() && widget->parent()->objectName() == u"qt_scrollarea_viewport");
    case PE_FrameLineEdit:
        paintField(painter, option, false);
        return true;
    case PE_FrameGroupBox:
        paintBox(painter, option.rect, Qt::transparent, color(Role::Hairline));
        return true;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter.fillRect(option.rect, color(Role::Node));
        [[fallthrough]];
    case PE_Frame:
    case PE_FrameMenu:
    case PE_FrameDockWidget:
        paintOutline(painter, option.rect);
        return true;
    case PE_PanelStatusBar:
        painter.fillRect(option.rect, color(Role::Window));
        [[fallthrough]];
    case PE_FrameTabWidget:
        paintRule(painter, option.rect, option.rect.top());
        return true;
    case PE_FrameTabBarBase:
        paintRule(painter, option.rect, option.rect.bottom());
        return true;
    case PE_IndicatorDockWidgetResizeHandle:
        painter.fillRect(option.rect, color(isHovered(option) ? Role::Accent : Role::Hairline));
        return true;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        paintTick(painter, option, element == PE_IndicatorRadioButton);
        return true;
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            paintGlyph(painter, option.rect, has(option, State_Open) ? "chevron-down" : "chevron-right",
                       quiet);
        return true;
    case PE_IndicatorArrowUp:
    case PE_IndicatorArrowDown:
        paintGlyph(painter, option.rect, element == PE_IndicatorArrowUp ? "chevron-up" : "chevron-down",
                   quiet, 12);
        return true;
    case PE_IndicatorArrowLeft:
    case PE_IndicatorArrowRight:
        paintGlyph(painter, option.rect, element == PE_IndicatorArrowLeft ? "chevron-left" : "chevron-right",
                   quiet, 12);
        return true;
    case PE_IndicatorTabClose:
        paintTouch(painter, option);
        paintGlyph(painter, option.rect, "close", quiet, 12);
        return true;
    case PE_PanelItemViewRow:
    case PE_PanelItemViewItem:
        if (const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(&option))
            paintRow(painter, *item, widget);
        return true;
    default:
        return false;
    }
}

bool Style::paintControl(ControlElement element, const QStyleOption &option, QPainter &painter,
                         const QWidget *widget) const
{
    switch (element) {
    case CE_MenuEmptyArea:
    case CE_SizeGrip:
        return true;
    case CE_PushButtonLabel:
        paintButtonLabel(painter, static_cast<const QStyleOptionButton &>(option), kindOf(&option, widget));
        return true;
    case CE_MenuItem:
        paintMenuItem(painter, static_cast<const QStyleOptionMenuItem &>(option));
        return true;
    case CE_MenuBarEmptyArea:
    case CE_ToolBar:
        painter.fillRect(option.rect, color(Role::Window));
        return true;
    case CE_MenuBarItem:
        painter.fillRect(option.rect, color(Role::Window));
        if (has(option, State_Selected))
            paintBox(painter, option.rect, faded(Role::Text, 0.08F), Qt::transparent, unit);
        painter.setPen(ink(option));
        painter.drawText(option.rect,
                         Qt::AlignCenter
                             | (has(option, State_HasFocus) ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                         static_cast<const QStyleOptionMenuItem &>(option).text);
        return true;
    case CE_TabBarTabShape:
        if (const auto *bar = qobject_cast<const QTabBar *>(widget); bar && bar->drawBase())
            paintRule(painter, option.rect, option.rect.bottom());
        if (hasKeyboardFocus(option))
            paintBox(painter, option.rect.adjusted(2, unit, -2, -unit), Qt::transparent, color(Role::Accent));
        if (const int inset = pixelMetric(PM_TabBarTabHSpace, &option, widget) / 2;
            has(option, State_Selected))
            painter.fillRect(option.rect.adjusted(inset, option.rect.height() - 2, -inset, 0),
                             color(Role::Accent));
        return true;
    case CE_TabBarTabLabel: {
        QStyleOptionTab tab = static_cast<const QStyleOptionTab &>(option);
        const bool current = has(option, State_Selected);
        tab.palette.setColor(QPalette::WindowText,
                             ink(option, current || isHovered(option) ? Role::Text : Role::SecondaryText));
        painter.setFont(theme::font(current ? Font::Strong : Font::Body));
        // A bolder name is wider than the space that was measured for it.
        if (tab.icon.isNull() && tab.rightButtonSize.isEmpty())
            tab.rect.adjust(-unit, 0, unit, 0);
        QCommonStyle::drawControl(element, &tab, &painter, widget); // NOLINT(bugprone-parent-virtual-call)
        return true;
    }
    case CE_ItemViewItem: {
        // A selected row is a pale tint, so its text keeps its colour.
        QStyleOptionViewItem item = static_cast<const QStyleOptionViewItem &>(option);
        item.palette.setColor(QPalette::HighlightedText, item.palette.color(QPalette::Text));
        QProxyStyle::drawControl(element, &item, &painter, widget);
        return true;
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter.fillRect(option.rect, color(Role::Panel));
        paintRule(painter, option.rect, option.rect.bottom());
        return true;
    case CE_HeaderLabel: {
        const auto &header = static_cast<const QStyleOptionHeader &>(option);
        painter.setFont(theme::font(Font::Caption));
        painter.setPen(color(Role::SecondaryText));
        painter.drawText(option.rect, int(header.textAlignment) | Qt::AlignVCenter, header.text);
        return true;
    }
    case CE_Splitter:
        painter.fillRect(option.rect, color(isHovered(option) ? Role::Accent : Role::Hairline));
        return true;
    case CE_RubberBand:
        paintBox(painter, option.rect, theme::tint(Role::Accent), color(Role::Accent), 2);
        return true;
    case CE_ProgressBarGroove:
    case CE_ProgressBarContents:
        paintProgress(painter, static_cast<const QStyleOptionProgressBar &>(option),
                      element == CE_ProgressBarGroove);
        return true;
    default:
        return false;
    }
}

bool Style::paintComplex(ComplexControl control, const QStyleOptionComplex &option, QPainter &painter,
                         const QWidget *widget) const
{
    const auto partRect = [&](SubControl part) { return subControlRect(control, &option, part, widget); };
    const QColor quiet = ink(option, Role::SecondaryText);
    switch (control) {
    case CC_ScrollBar: {
        painter.fillRect(option.rect, color(Role::Panel));
        const auto &bar = static_cast<const QStyleOptionSlider &>(option);
        if (bar.maximum > bar.minimum) {
            paintBox(painter, partRect(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                     faded(Role::Edge, isHovered(option) || has(option, State_Sunken) ? 1 : 0.8F),
                     Qt::transparent, 2);
        }
        return true;
    }
    case CC_ComboBox:
        if (static_cast<const QStyleOptionComboBox &>(option).frame)
            paintField(painter, option);
        paintGlyph(painter, option.rect.adjusted(option.rect.width() - 7 * unit, 0, 0, 0), "chevron-down",
                   quiet);
        return true;
    case CC_SpinBox:
        paintField(painter, option);
        if (static_cast<const QStyleOptionSpinBox &>(option).buttonSymbols != QAbstractSpinBox::NoButtons) {
            paintGlyph(painter, partRect(SC_SpinBoxUp), "chevron-up", quiet, 12);
            paintGlyph(painter, partRect(SC_SpinBoxDown), "chevron-down", quiet, 12);
        }
        return true;
    default:
        return false;
    }
}

} // namespace cyano::ui
