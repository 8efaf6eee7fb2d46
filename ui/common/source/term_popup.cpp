#include "ui/common/source/term_popup.h"

#include "ui/common/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace cyano::ui {

namespace {

constexpr int rowHeight = 6 * theme::unit;
constexpr int padding = 2 * theme::unit;
constexpr int detailRole = Qt::UserRole;

class TermDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {
            QFontMetrics(theme::font(Font::Mono)).horizontalAdvance(index.data().toString())
                + QFontMetrics(theme::font(Font::Small)).horizontalAdvance(index.data(detailRole).toString())
                + 5 * padding,
            rowHeight};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(
                option.rect,
                theme::color(option.state & QStyle::State_Selected ? Role::SelectedRow : Role::Window));
        QRect area(padding, option.rect.top(),
                   qobject_cast<const QListView *>(option.widget)->viewport()->width() - 2 * padding,
                   option.rect.height());
        const QString detail = index.data(detailRole).toString();
        painter->setFont(theme::font(Font::Small));
        painter->setPen(theme::color(Role::SecondaryText));
        painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, detail);
        area.setRight(area.right() - painter->fontMetrics().horizontalAdvance(detail) - padding);
        painter->setFont(theme::font(Font::Mono));
        painter->setPen(theme::color(Role::Text));
        painter->drawText(
            area, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideLeft, area.width()));
    }
};

} // namespace

TermPopup::TermPopup(QWidget *field) : QListWidget(field)
{
    setObjectName("completions");
    setAccessibleName(tr("Completions"));
    setWindowFlags(Qt::ToolTip | Qt::WindowDoesNotAcceptFocus);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new TermDelegate(this));
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex &index) { take(index.row()); });
    field->installEventFilter(this);
}

void TermPopup::offer(const edit::Terms &terms, const QString &typed, const QRect &anchor, bool chooseFirst)
{
    constexpr int mostListed = 200;
    constexpr int mostShown = 9;
    constexpr int widest = 620;
    m_terms = edit::matching(terms, typed).mid(0, mostListed);
    if (m_terms.isEmpty() || (m_terms.size() == 1 && m_terms.first().name == typed))
        return hide();
    clear();
    for (const edit::Term &term : std::as_const(m_terms)) {
        auto *item = new QListWidgetItem(term.name, this);
        item->setData(detailRole, term.detail);
        item->setToolTip(term.description.isEmpty() ? QString() : theme::plainToolTip(term.description));
    }
    setCurrentRow(chooseFirst ? 0 : -1);

    QRect place(anchor.bottomLeft() + QPoint(0, 2),
                QSize(std::max(anchor.width(), std::min(sizeHintForColumn(0) + padding, widest)),
                      std::min(count(), mostShown) * rowHeight + 2 * frameWidth()));
    const QRect room =
        parentWidget()->screen()->availableGeometry().united(parentWidget()->window()->geometry());
    if (place.bottom() > room.bottom())
        place.moveBottom(anchor.top() - 2);
    place.moveRight(std::min(place.right(), room.right()));
    setGeometry(place);
    show();
}

bool TermPopup::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != parent() || !isVisible())
        return QListWidget::eventFilter(watched, event);
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        hide();
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape)
        event->accept();
    return event->type() == QEvent::KeyPress && handleKey(static_cast<QKeyEvent *>(event)->key());
}

bool TermPopup::handleKey(int key)
{
    switch (key) {
    case Qt::Key_Down:
        setCurrentRow((currentRow() + 1) % count());
        return true;
    case Qt::Key_Up:
        setCurrentRow((currentRow() > 0 ? currentRow() : count()) - 1);
        return true;
    case Qt::Key_Tab:
        take(std::max(currentRow(), 0));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: {
        const int row = currentRow();
        row < 0 ? hide() : take(row);
        return row >= 0;
    }
    case Qt::Key_Escape:
        hide();
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Home:
    case Qt::Key_End:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        hide();
        return false;
    default:
        return false;
    }
}

void TermPopup::take(int row)
{
    hide();
    emit taken(edit::Term(m_terms.at(row)));
}

} // namespace cyano::ui
