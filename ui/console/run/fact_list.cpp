#include "ui/console/run/fact_list.h"

#include "ui/common/theme/advice.h"
#include "ui/common/theme/names.h"
#include "ui/console/run/wrapped_text.h"

#include <QApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cyano::ui {

using theme::unit;

namespace {

constexpr int lineHeight = 18;
constexpr int iconColumn = 6 * unit;

class FactDelegate : public QStyledItemDelegate
{
public:
    explicit FactDelegate(FactList *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        const Fact fact = m_list->facts().value(index.row());
        const int detail = fact.detail.isEmpty() ? 0 : int(detailOf(fact).size().height());
        return {0, detail + (fact.title.isEmpty() ? 0 : lineHeight) + (isCaption(fact) ? 4 : 2) * unit};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Fact fact = m_list->facts().value(index.row());
        if (!fact.pick.isEmpty())
            QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_list);
        painter->save();
        QRect line = option.rect.adjusted(2 * unit, isCaption(fact) ? 3 * unit + 2 : unit, -2 * unit, 0);
        line.setHeight(lineHeight);
        if (!fact.icon.isEmpty()) {
            theme::paintIcon(*painter, QRect(line.left(), line.top() + 1, theme::iconSize, theme::iconSize),
                             fact.icon, theme::color(fact.role));
            line.setLeft(line.left() + iconColumn);
        }
        const auto write = [&](const QRect &rect, const QString &text, Font font, Role role, int side) {
            painter->setFont(theme::font(font));
            painter->setPen(theme::color(role));
            const QString shown = theme::elidedName(text, QFontMetricsF(painter->font()), rect.width());
            painter->drawText(rect, side | Qt::AlignVCenter | Qt::TextSingleLine, shown);
            return painter->fontMetrics().horizontalAdvance(shown);
        };
        const int aside = write(line, fact.aside, Font::Small, Role::SecondaryText, Qt::AlignRight);
        write(line.adjusted(0, 0, -aside - unit, 0), fact.title, isCaption(fact) ? Font::Caption : Font::Body,
              isCaption(fact) ? Role::SecondaryText : Role::Text, Qt::AlignLeft);
        painter->setFont(theme::font(fontOfDetail(fact)));
        painter->setPen(theme::color(Role::SecondaryText));
        painter->drawStaticText(line.left(), line.top() + (fact.title.isEmpty() ? 0 : lineHeight),
                                detailOf(fact));
        painter->restore();
    }

private:
    static bool isCaption(const Fact &fact) { return fact.icon.isEmpty() && fact.detail.isEmpty(); }
    static Font fontOfDetail(const Fact &fact) { return fact.title.isEmpty() ? Font::Body : Font::Small; }

    QStaticText detailOf(const Fact &fact) const
    {
        return wrappedText(inWindowWords(fact.detail), fontOfDetail(fact),
                           m_list->viewport()->width() - 4 * unit - (fact.icon.isEmpty() ? 0 : iconColumn));
    }

    FactList *m_list;
};

} // namespace

void addSection(Facts &facts, const QString &caption, const Facts &rows, const QString &ifNone)
{
    constexpr qsizetype mostListed = 100;
    if (rows.isEmpty() && ifNone.isEmpty())
        return;
    facts << Fact::caption(caption) << rows.mid(0, mostListed);
    if (rows.isEmpty())
        facts << Fact::remark(ifNone);
    else if (rows.size() > mostListed)
        facts << Fact::remark(FactList::tr("And %1 more.").arg(rows.size() - mostListed));
}

FactList::FactList(const QString &accessibleName, QWidget *parent) : QListWidget(parent)
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(2 * unit, 0, 2 * unit, 0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setWordWrap(true);
    setItemDelegate(new FactDelegate(this));
    const auto follow = [this](const QModelIndex &index) {
        if (const Pick pick = m_facts.value(index.row()).pick; !pick.isEmpty())
            emit picked(pick);
    };
    connect(this, &QListWidget::clicked, this, follow);
    addAction(QString(), Qt::Key_Return, this, [this, follow] {
        follow(currentIndex());
    })->setShortcutContext(Qt::WidgetShortcut);
}

void FactList::setFacts(const Facts &facts)
{
    if (std::exchange(m_facts, facts) == facts)
        return;
    // Rows are reused, so that progress neither scrolls the list nor interrupts a click.
    while (count() > facts.size())
        delete takeItem(count() - 1);
    while (count() < facts.size())
        addItem(QString());
    for (int row = 0; row < count(); ++row) {
        const Fact &fact = facts[row];
        item(row)->setText(fact.title.isEmpty() ? fact.detail : fact.title);
        item(row)->setData(Qt::AccessibleDescriptionRole, QString(fact.detail + u' ' + fact.aside));
        item(row)->setToolTip(fact.icon.isEmpty() ? QString() : theme::plainToolTip(fact.title));
    }
    scheduleDelayedItemsLayout();
}

void FactList::highlight(const std::function<bool(const Fact &)> &matches)
{
    const auto found = std::ranges::find_if(std::as_const(m_facts), matches);
    if (found == m_facts.cend())
        clearSelection();
    else if (const int row = int(found - m_facts.cbegin()); !item(row)->isSelected())
        setCurrentRow(row);
}

} // namespace cyano::ui
