#include "ui/designer/palette/palette_view.h"

#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/row_delegate.h"
#include "ui/designer/palette/palette_model.h"

namespace cyano::ui {

PaletteView::PaletteView(PaletteModel *model, DesignCanvas *canvas, QWidget *parent)
    : QListView(parent), m_model(model), m_canvas(canvas)
{
    setAccessibleName(tr("Types"));
    setModel(model);
    setItemDelegate(new RowDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

void PaletteView::useCurrent()
{
    if (const TypeEntry *entry = m_model->typeAt(currentIndex())) {
        if (m_adderFor)
            m_canvas->addWith(m_adderFor(*entry), entry->title);
        else
            m_canvas->addNode(QString(entry->type));
        m_canvas->setFocus();
    } else {
        m_model->toggle(currentIndex());
    }
}

void PaletteView::mousePressEvent(QMouseEvent *event)
{
    endDrag();
    const QModelIndex index = indexAt(event->pos());
    QListView::mousePressEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    if (const TypeEntry *entry = m_model->typeAt(index))
        m_held = *entry;
    else
        m_model->toggle(index);
}

void PaletteView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_held) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        dragTo(event->pos());
    }
}

void PaletteView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_held) {
        dragTo(event->pos());
        m_canvas->dropType();
        endDrag();
    }
    QListView::mouseReleaseEvent(event);
}

void PaletteView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_model->typeAt(indexAt(event->pos()))) {
        setCurrentIndex(indexAt(event->pos()));
        useCurrent();
    }
}

void PaletteView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_held)
        endDrag();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        useCurrent();
    else
        QListView::keyPressEvent(event);
}

void PaletteView::dragTo(QPoint point)
{
    m_canvas->dragType(*m_held, viewport()->mapToGlobal(point),
                       m_adderFor ? m_adderFor(*m_held) : NodeAdder());
}

void PaletteView::endDrag()
{
    m_held.reset();
    m_canvas->cancelDrag();
    viewport()->unsetCursor();
}

} // namespace cyano::ui
