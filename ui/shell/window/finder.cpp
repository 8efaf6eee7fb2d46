#include "ui/shell/window/finder.h"

#include "ui/common/canvas/fuzzy.h"
#include "ui/common/theme/icons.h"
#include "ui/common/theme/two_line_delegate.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStandardItemModel>

namespace cyano::ui {

using theme::unit;

namespace {
constexpr qsizetype mostMatches = 40;
constexpr int positionRole = Qt::UserRole;
} // namespace

Finder::Finder(std::function<QList<Findable>()> gather, QWidget *parent)
    : QLineEdit(parent),
      m_gather(std::move(gather)),
      m_matches(new QStandardItemModel(this)),
      m_popup(new QCompleter(m_matches, this))
{
    setPlaceholderText(tr("Find a node, input, file or command"));
    setAccessibleName(placeholderText());
    addAction(theme::icon("search"), LeadingPosition);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusPolicy(Qt::ClickFocus);
    m_popup->setWidget(this);
    m_popup->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_popup->setMaxVisibleItems(8);
    m_popup->popup()->setItemDelegate(new TwoLineDelegate(this));
    m_popup->popup()->installEventFilter(this);
    connect(m_popup, qOverload<const QModelIndex &>(&QCompleter::activated), this, &Finder::finish);
    connect(this, &QLineEdit::textEdited, this, &Finder::search);
}

QSize Finder::sizeHint() const
{
    return {80 * unit, QLineEdit::sizeHint().height()};
}

void Finder::begin()
{
    if (!hasFocus())
        m_cameFrom = QApplication::focusWidget();
    setFocus();
    selectAll();
    gather();
    search();
}

void Finder::beginWithCommands()
{
    setText(">");
    begin();
    deselect();
}

void Finder::gather()
{
    m_all = m_gather();
    if (!m_gatherSlowly)
        return;
    m_gatherSlowly([this, alive = QPointer(this), gathering = ++m_gatherings](const QList<Findable> &found) {
        if (!alive || gathering != m_gatherings)
            return;
        m_all += found;
        // Not once the user has begun to walk the list, which would jump back to its top.
        if (m_popup->popup()->isVisible() && m_popup->popup()->currentIndex().row() <= 0)
            search();
    });
}

void Finder::search()
{
    const bool onlyCommands = text().startsWith(u'>');
    const QString words = onlyCommands ? text().mid(1).trimmed() : text();
    QList<std::pair<int, qsizetype>> ranked;
    for (qsizetype i = 0; i < m_all.size(); ++i) {
        if (onlyCommands && !m_all[i].isCommand)
            continue;
        if (const int score = matchScore(words, m_all[i].name, m_all[i].detail))
            ranked.append({words.isEmpty() ? 0 : -score, i});
    }
    std::ranges::sort(ranked);
    m_matches->clear();
    for (const auto &[score, position] : onlyCommands ? ranked : ranked.mid(0, mostMatches)) {
        const Findable &found = m_all[position];
        auto *item = new QStandardItem(found.icon, found.name);
        item->setData(found.detail, TwoLineDelegate::DetailRole);
        item->setData(found.aside, TwoLineDelegate::AsideRole);
        item->setData(position, positionRole);
        m_matches->appendRow(item);
    }
    if (ranked.isEmpty()) {
        auto *item = new QStandardItem(theme::icon("search"), tr("Nothing matches"));
        item->setData(tr("Try part of a name"), TwoLineDelegate::DetailRole);
        m_matches->appendRow(item);
    }
    m_popup->complete(QRect(-16 * unit, 0, width() + 32 * unit, height() + unit));
    m_popup->popup()->setCurrentIndex(m_popup->completionModel()->index(0, 0));
}

void Finder::finish(const QModelIndex &chosen)
{
    const QVariant position = chosen.data(positionRole);
    const Findable found = m_all.value(position.isValid() ? position.toInt() : -1);
    m_popup->popup()->hide();
    clear();
    clearFocus();
    if (m_cameFrom)
        m_cameFrom->setFocus();
    if (found.choose)
        found.choose();
}

bool Finder::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Cancel))
        return false;
    finish({});
    return true;
}

void Finder::mousePressEvent(QMouseEvent *event)
{
    QLineEdit::mousePressEvent(event);
    search();
}

void Finder::focusInEvent(QFocusEvent *event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        gather();
}

void Finder::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    const bool hasRoom = width() > fontMetrics().horizontalAdvance(placeholderText()) + 22 * unit;
    if (!text().isEmpty() || !hasRoom)
        return;
    QPainter painter(this);
    painter.setFont(theme::font(Font::Small));
    painter.setPen(theme::color(Role::SecondaryText));
    painter.drawText(rect().adjusted(0, 0, -3 * unit, 0), Qt::AlignRight | Qt::AlignVCenter, tr("Ctrl K"));
}

} // namespace cyano::ui
