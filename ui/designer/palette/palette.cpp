#include "ui/designer/palette/palette.h"

#include "ui/common/canvas/design_canvas.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/palette/palette_model.h"
#include "ui/designer/palette/palette_view.h"

namespace cyano::ui {

Palette::Palette(DesignCanvas *canvas, QWidget *parent)
    : QWidget(parent),
      m_canvas(canvas),
      m_search(makeSearchField(tr("Search types"))),
      m_model(new PaletteModel(PaletteModel::Sections::BySourceAndKind, this)),
      m_view(new PaletteView(m_model, canvas)),
      m_empty(new EmptyState({"search"}, tr("No type matches.")))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumWidth(52 * theme::unit);
    setFocusProxy(m_search);
    auto *searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(3 * theme::unit, 3 * theme::unit, 3 * theme::unit, theme::unit);
    searchRow->addWidget(m_search);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(searchRow);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_empty, 1);

    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &Palette::refresh);
    connect(m_search, &QLineEdit::returnPressed, m_view, &PaletteView::useCurrent);
    connect(canvas->catalog(), &TypeCatalog::changed, this, &Palette::refresh);
    refresh();
}

QSize Palette::sizeHint() const
{
    return {240, 480};
}

void Palette::refresh()
{
    m_model->show(m_canvas->catalog()->entries(), m_search->text());
    const bool searching = !m_search->text().trimmed().isEmpty();
    const bool nothingFound = searching && m_model->rowCount() == 0;
    m_view->setVisible(!nothingFound);
    m_empty->setVisible(nothingFound);
    if (searching)
        m_view->setCurrentIndex(m_model->index(m_model->typeAt(m_model->index(0)) ? 0 : 1));
}

// The arrows walk the list while the search field keeps the focus.
bool Palette::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape && !m_search->text().isEmpty())
        m_search->clear();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QCoreApplication::sendEvent(m_view, event);
    else
        return false;
    return true;
}

} // namespace cyano::ui
