#include "ui/designer/inspector/field_edit.h"

#include "core/blueprint/yaml/emitter.h"
#include "ui/common/source/term_popup.h"
#include "ui/common/theme/icons.h"

#include <QKeyEvent>
#include <QPainter>

namespace cyano::ui {

namespace {

QFont chipFont()
{
    QFont font = theme::font(Font::Small);
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

FieldEdit::FieldEdit(QWidget *parent) : QLineEdit(parent)
{
    setFont(theme::font(Font::Mono));
    setMaxLength(int(maxFileBytes));
    connect(this, &QLineEdit::textEdited, this, [this] { offerTerms(false); });
}

void FieldEdit::configure(const Box &box, int rightMargin)
{
    if (box.chip != m_box.chip || box.adds != m_box.adds)
        update();
    m_box = box;
    if (const QFont wanted = theme::font(box.adds ? Font::Body : Font::Mono);
        wanted.resolve(font()) != font())
        setFont(wanted);
    setPlaceholderText(box.placeholder);
    const int chipMargin = box.chip.isEmpty() ? 0 : chipRect().width() + theme::unit / 2;
    const QMargins margins(box.adds ? theme::iconSize + 2 : chipMargin, 0, rightMargin, 0);
    if (margins != textMargins())
        setTextMargins(margins);
}

QRect FieldEdit::chipRect() const
{
    return {theme::unit + 1, theme::unit + 1,
            QFontMetrics(chipFont()).horizontalAdvance(m_box.chip) + 3 * theme::unit,
            height() - 2 * theme::unit - 2};
}

void FieldEdit::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    if (m_box.adds)
        theme::paintIcon(painter, QRectF(7, height() / 2.0 - 7, 14, 14), "add",
                         theme::color(Role::SecondaryText));
    if (m_box.chip.isEmpty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::tint(Role::Function));
    painter.drawRoundedRect(chipRect(), theme::unit, theme::unit);
    painter.setFont(chipFont());
    painter.setPen(theme::color(Role::Function));
    painter.drawText(chipRect(), Qt::AlignCenter, m_box.chip);
}

QStringList FieldEdit::items() const
{
    QStringList items = m_box.itemCount > 0 ? text().split(u',') : QStringList(text());
    for (QString &item : items)
        item = item.trimmed();
    return items;
}

void FieldEdit::offerTerms(bool all)
{
    if (!m_box.terms || isReadOnly())
        return;
    if (!m_popup) {
        m_popup = new TermPopup(this);
        connect(m_popup, &TermPopup::taken, this, &FieldEdit::take);
    }
    QStringList earlier = items();
    const QString typed = earlier.takeLast();
    m_popup->offer(m_box.terms(earlier), all ? QString() : typed, {mapToGlobal(QPoint()), size()});
}

void FieldEdit::take(const edit::Term &term)
{
    QStringList parts = items();
    parts.last() = m_box.itemCount > 0 ? yaml::toFlowYaml(term.name) : term.name;
    const bool needsMore = parts.size() < m_box.itemCount || (m_box.itemCount > 0 && term.leadsOn);
    // As if typed, so that the text counts as edited.
    selectAll();
    insert(parts.join(u", ") + (needsMore ? QString(", ") : QString()));
    if (!needsMore) {
        m_popup->hide();
        emit completed();
    }
}

void FieldEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down
        || (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier))
        offerTerms(!isModified());
    else
        QLineEdit::keyPressEvent(event);
}

void FieldEdit::mouseReleaseEvent(QMouseEvent *event)
{
    QLineEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !hasSelectedText())
        offerTerms(!isModified());
}

} // namespace cyano::ui
