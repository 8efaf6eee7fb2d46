#include "ui/common/theme/style.h"

#include "core/base/tr.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QMenu>
#include <QStyleOption>
#include <QStyledItemDelegate>
#include <QTabBar>

namespace cyano::ui {

using theme::controlHeight;
using theme::unit;

namespace {

/// The widget under an open menu keeps the focus, so its one-key shortcuts would take the menu's letters.
class MenuKeys : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::ShortcutOverride
            && !(static_cast<QKeyEvent *>(event)->modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
            event->accept();
        return false;
    }
};

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

ButtonKind Style::kindOf(const QStyleOption *option, const QWidget *widget)
{
    if (const QVariant kind = widget ? widget->property(buttonKindProperty) : QVariant(); kind.isValid())
        return ButtonKind(kind.toInt());
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return button && (button->features & QStyleOptionButton::DefaultButton) ? ButtonKind::Primary
                                                                            : ButtonKind::Plain;
}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (auto *view = qobject_cast<QAbstractItemView *>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);
    else if (auto *tabs = qobject_cast<QTabBar *>(widget))
        tabs->setExpanding(false);
    else if (qobject_cast<QMenu *>(widget) && !widget->testAttribute(Qt::WA_WState_Polished))
        widget->installEventFilter(new MenuKeys(widget));
    // Qt leaves the icons in a field nameless.
    if (widget->inherits("QLineEditIconButton") && widget->property("text").toString().isEmpty()) {
        const bool clears = std::ranges::any_of(widget->actions(), [](const QAction *action) {
            return action->objectName() == u"_q_qlineeditclearaction";
        });
        widget->setAccessibleName(clears ? Tr::tr("Clear") : Tr::tr("Search"));
    }
    // A combo box's own delegate leaves the style out of how its rows look.
    auto *combo = qobject_cast<QComboBox *>(widget);
    if (combo && combo->itemDelegate()->inherits("QComboBoxDelegate"))
        combo->setItemDelegate(new QStyledItemDelegate(combo));
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_ButtonDefaultIndicator:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
    case PM_TabBarBaseOverlap:
    case PM_MenuBarItemSpacing:
    case PM_MenuBarPanelWidth:
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin:
        return 0;
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuBarVMargin:
        return unit / 2;
    case PM_DockWidgetFrameWidth:
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_MenuBarHMargin:
    case PM_ToolTipLabelFrameWidth:
        return unit;
    case PM_FocusFrameHMargin:
        return qobject_cast<const QAbstractItemView *>(widget) ? unit : unit / 2;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return 2 * unit;
    case PM_ScrollBarExtent:
        return 10;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget && widget->isWindow() ? 5 * unit : 3 * unit;
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
    case PM_ToolBarIconSize:
    case PM_TabBarIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight:
    case PM_TreeViewIndentation:
        return theme::iconSize;
    case PM_TabBarTabHSpace:
        return widget && widget->property("isCompact").toBool() ? 3 * unit : 6 * unit;
    case PM_MessageBoxIconSize:
    case PM_ScrollBarSliderMin:
        return 8 * unit;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_DockWidget_ButtonsHaveFrame:
        return false;
    case SH_DialogButtonLayout:
        // On every desktop Cancel comes just before the main button, as in the dialogs that place their own.
        return QDialogButtonBox::GnomeLayout;
    case SH_Table_GridLineColor:
        return int(theme::color(Role::Hairline).rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = std::max(controlHeight, contents.height() + unit);
    switch (type) {
    case CT_PushButton:
        if (kindOf(option, widget) == ButtonKind::Link)
            return contents + QSize(2 * unit, unit);
        return {contents.width() + 7 * unit, height};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + 3 * unit, height};
    case CT_ToolButton:
        return (contents + QSize(2 * unit, unit)).expandedTo({6 * unit, 6 * unit});
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return {size.width(), std::max(size.height(), controlHeight)};
    case CT_TabBarTab:
        // The current tab is drawn in a wider weight.
        return {size.width() + contents.width() / 24, controlHeight + 6};
    case CT_MenuBarItem:
        return {contents.width() + 4 * unit, 6 * unit};
    case CT_MenuItem: {
        const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
        if (item && item->menuItemType == QStyleOptionMenuItem::Separator)
            return {contents.width(), item->text.isEmpty() ? 2 * unit + 1 : controlHeight};
        return {contents.width() + 20 * unit, height};
    }
    default:
        return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0) {
        const bool hasIcons = widget && !widget->actions().isEmpty();
        const auto isLeading = [&](const QAbstractButton *icon) { return icon->x() < widget->width() / 2; };
        const bool hasLeadingIcon =
            hasIcons && std::ranges::any_of(widget->findChildren<QAbstractButton *>(), isLeading);
        return rect.adjusted(hasLeadingIcon ? 0 : 6, 0, hasIcons ? 0 : -unit, 0);
    }
    if (element == SE_TabBarTabRightButton)
        return rect.translated(unit, 0);
    return rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(2 * unit, 1, -6 * unit, -1);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);

    // With no arrow buttons, the groove is the whole bar.
    const bool horizontal = bar->orientation == Qt::Horizontal;
    const int length = horizontal ? bar->rect.width() : bar->rect.height();
    const qint64 total = std::max<qint64>(qint64(bar->maximum) - bar->minimum + bar->pageStep, 1);
    const int shortest = std::min(length, pixelMetric(PM_ScrollBarSliderMin, option, widget));
    const int thumb = std::max(int(qint64(bar->pageStep) * length / total), shortest);
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - thumb,
                                              bar->upsideDown);
    const auto run = [&](int from, int to) {
        return horizontal ? QRect(from, 0, to - from, bar->rect.height())
                          : QRect(0, from, bar->rect.width(), to - from);
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return run(0, length);
    case SC_ScrollBarSubPage:
        return run(0, start);
    case SC_ScrollBarSlider:
        return run(start, start + thumb);
    case SC_ScrollBarAddPage:
        return run(start + thumb, length);
    default:
        return {};
    }
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    static const QHash<StandardPixmap, theme::Glyph> glyphs{
        {SP_LineEditClearButton, {"close"}},
        {SP_TitleBarCloseButton, {"close"}},
        {SP_DockWidgetCloseButton, {"close"}},
        {SP_TitleBarNormalButton, {"external"}},
        {SP_MessageBoxInformation, {"info", Role::Accent}},
        {SP_MessageBoxQuestion, {"info", Role::Accent}},
        {SP_MessageBoxWarning, {"warning", Role::Warning}},
        {SP_MessageBoxCritical, {"error", Role::Failed}},
        {SP_ArrowBack, {"arrow-left"}},
        {SP_ArrowForward, {"arrow-right"}},
        {SP_FileDialogToParent, {"arrow-up"}},
        {SP_FileDialogNewFolder, {"add"}},
        {SP_FileDialogListView, {"layout"}},
        {SP_FileDialogDetailedView, {"align-left"}},
        {SP_ToolBarHorizontalExtensionButton, {"more"}},
    };
    const auto glyph = glyphs.find(icon);
    return glyph == glyphs.end() ? QProxyStyle::standardIcon(icon, option, widget)
                                 : theme::icon(glyph->icon, glyph->role);
}

} // namespace cyano::ui
