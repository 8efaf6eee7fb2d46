#include "ui/designer/inspector/row_list.h"

#include "ui/designer/inspector/renaming.h"
#include "ui/designer/inspector/row_widget.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollBar>
#include <QTimer>

namespace cyano::ui {

RowList::RowList(QWidget *lastStopAbove, QWidget *parent)
    : QScrollArea(parent), m_lastStopAbove(lastStopAbove), m_layout(new QVBoxLayout)
{
    auto *column = new QWidget;
    column->setLayout(m_layout);
    m_layout->setContentsMargins(4 * theme::unit, 2 * theme::unit, 4 * theme::unit, 4 * theme::unit);
    m_layout->setSpacing(0);
    m_layout->addStretch(1);
    setWidget(column);
    column->setBackgroundRole(QPalette::Base);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void RowList::present(const QList<Row> &rows, bool isReadOnly, bool isCurrent)
{
    const auto hasFocus = [](const RowWidget *widget) {
        return widget->isAncestorOf(QApplication::focusWidget());
    };
    const auto focused = std::ranges::find_if(std::as_const(m_widgets), hasFocus);
    const int focusPosition = focused == m_widgets.cend() ? 0 : m_layout->indexOf(*focused);
    QHash<QString, RowWidget *> unused = std::exchange(m_widgets, {});
    QWidget *previous = m_lastStopAbove;
    m_firstStop = nullptr;
    int index = 0;
    for (const Row &row : rows) {
        if (m_widgets.contains(row.id))
            continue;
        RowWidget *widget = unused.take(row.id);
        if (!widget) {
            widget = new RowWidget(this->widget());
            // Help moves only from one box to another, so that a click elsewhere does not shift its own
            // target.
            connect(widget, &RowWidget::entered, this, [this, widget] {
                for (RowWidget *each : std::as_const(m_widgets))
                    each->setShowsHelp(each == widget);
            });
        }
        m_widgets.insert(row.id, widget);
        widget->present(row, isReadOnly, isCurrent);
        if (m_layout->indexOf(widget) != index) {
            m_layout->removeWidget(widget);
            m_layout->insertWidget(index, widget);
        }
        widget->show();
        ++index;
        for (QWidget *stop : widget->stops()) {
            setTabOrder(std::exchange(previous, stop), stop);
            if (!m_firstStop)
                m_firstStop = stop;
        }
    }
    // Left to Qt, the focus would go on to the source, and so would the next keys.
    if (std::ranges::any_of(std::as_const(unused), hasFocus))
        focusNear(std::min(focusPosition, index - 1));
    for (RowWidget *widget : std::as_const(unused))
        retire(widget);
}

void RowList::focusNear(int position)
{
    for (; position >= 0; --position) {
        const QWidgetList stops = qobject_cast<RowWidget *>(m_layout->itemAt(position)->widget())->stops();
        if (!stops.isEmpty())
            return stops.first()->setFocus();
    }
    m_lastStopAbove->setFocus();
}

void RowList::follow(const Renaming &renaming, const QList<Row> &rows)
{
    for (const QString &id : m_widgets.keys()) {
        const QString newId = renaming.newId(id);
        if (!m_widgets.contains(newId) && std::ranges::find(rows, id, &Row::id) == rows.end())
            m_widgets.insert(newId, m_widgets.take(id));
    }
}

void RowList::focusInEvent(QFocusEvent *)
{
    if (m_firstStop && isAncestorOf(m_firstStop))
        m_firstStop->setFocus();
}

void RowList::retire(RowWidget *widget)
{
    // Tests and screen readers should not find it while it waits to be deleted.
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

void RowList::clear()
{
    for (RowWidget *widget : std::exchange(m_widgets, {})) {
        if (QWidget *focus = QApplication::focusWidget(); widget->isAncestorOf(focus))
            focus->clearFocus();
        retire(widget);
    }
    verticalScrollBar()->setValue(0);
}

bool RowList::focusRow(const QString &id)
{
    RowWidget *widget = m_widgets.value(id);
    if (!widget)
        return false;
    widget->focusBox();
    // Once the layout has made room for it.
    QTimer::singleShot(0, widget, [this, widget] {
        if (isAncestorOf(widget))
            ensureWidgetVisible(widget, 0, 4 * theme::unit);
    });
    return true;
}

} // namespace cyano::ui
