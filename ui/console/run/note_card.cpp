#include "ui/console/run/note_card.h"

#include "ui/common/theme/advice.h"
#include "ui/console/run/wrapped_text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace cyano::ui {

using theme::unit;

namespace {

class StepButton : public QAbstractButton
{
public:
    /// Those of a numbered list are indented, with or without a number of their own.
    StepButton(const QString &text, Font font, bool isLink, bool isIndented, int number)
        : m_text(text), m_font(font), m_indent(isIndented ? 5 * unit + 2 : unit), m_number(number)
    {
        setAccessibleName(text);
        setFocusPolicy(isLink ? Qt::TabFocus : Qt::NoFocus);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        if (isLink) {
            setAttribute(Qt::WA_Hover);
            setCursor(Qt::PointingHandCursor);
        }
    }

    int heightForWidth(int width) const override { return int(wrapped(width).size().height()) + unit + 2; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (hasFocus() || (underMouse() && testAttribute(Qt::WA_Hover))) {
            painter.setPen(hasFocus() ? QPen(theme::color(Role::Accent)) : Qt::NoPen);
            painter.setBrush(theme::tint(Role::SecondaryText));
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), unit, unit);
        }
        painter.setFont(theme::font(m_font));
        painter.setPen(theme::color(m_font == Font::Small ? Role::SecondaryText : Role::Text));
        painter.drawStaticText(m_indent, 3, wrapped(width()));
        if (m_number > 0) {
            const int baseline = 3 + painter.fontMetrics().ascent();
            painter.setFont(theme::font(Font::Small));
            painter.setPen(theme::color(Role::SecondaryText));
            painter.drawText(unit, baseline, QString::number(m_number));
        }
    }

private:
    QStaticText wrapped(int width) const { return wrappedText(m_text, m_font, width - m_indent - unit); }

    QString m_text;
    Font m_font;
    int m_indent;
    int m_number;
};

} // namespace

NoteCard::NoteCard(const QString &name, QWidget *parent) : QWidget(parent)
{
    setObjectName(name);
    (new QVBoxLayout(this))->setContentsMargins(5 * unit, 5 * unit, 5 * unit, 2 * unit);
    hide();
}

void NoteCard::setNote(const Note &given)
{
    Note note = given;
    for (Note::Step &step : note.steps)
        step.text = inWindowWords(step.text);
    const Note before = std::exchange(m_note, note);
    setVisible(!note.title.isEmpty());
    if (before.title == note.title && before.steps == note.steps
        && std::ranges::equal(before.answers, note.answers, {}, &Answer::text, &Answer::text))
        return;
    if (m_content) {
        // One of its buttons may be what asked for this.
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = makeContent();
    layout()->addWidget(m_content);
    m_content->show();
    setAccessibleName(note.title);
    update();
}

QWidget *NoteCard::makeContent()
{
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto *title = new Label(m_note.title, Font::Strong, m_note.role);
    title->setContentsMargins(unit, 0, unit, unit);
    title->setElideMode(Qt::ElideMiddle);
    column->addWidget(title);

    const auto add = [&](const QString &text, Font font, const Pick &pick, bool isIndented, int number) {
        auto *button = new StepButton(text, font, !pick.isEmpty(), isIndented, number);
        if (!pick.isEmpty())
            connect(button, &QAbstractButton::clicked, this, [this, pick] { emit picked(pick); });
        column->addWidget(button);
    };
    int number = 0;
    for (const Note::Step &step : std::as_const(m_note.steps)) {
        const bool isNumbered = m_note.steps.size() > 1 && !step.isVerdict;
        add(step.text,
            step.isCode      ? Font::Mono
            : step.isVerdict ? Font::Strong
                             : Font::Body,
            step.pick, isNumbered, isNumbered ? ++number : 0);
        if (!step.reason.isEmpty())
            add(step.reason, Font::Small, step.reasonPick, isNumbered, 0);
    }

    // Short answers share a row.
    constexpr int rowWidth = 66 * unit;
    QHBoxLayout *row = nullptr;
    int used = 0;
    for (int i = 0; i < m_note.answers.size(); ++i) {
        auto *button = new QPushButton(QString(m_note.answers[i].text).replace(u'&', "&&"));
        setButtonKind(button, m_note.answers[i].kind);
        button->setMinimumWidth(12 * unit);
        connect(button, &QPushButton::clicked, this, [this, i] { m_note.answers.value(i).chosen(); });
        used += button->sizeHint().width() + 2 * unit;
        if (!row || used > rowWidth) {
            used = button->sizeHint().width();
            row = new QHBoxLayout;
            row->setContentsMargins(unit, unit, unit, unit);
            row->setSpacing(2 * unit);
            column->addLayout(row);
        }
        row->addWidget(button, button->sizeHint().width());
    }
    return content;
}

void NoteCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::tint(m_note.role));
    painter.drawRoundedRect(rect().adjusted(3 * unit, 2 * unit + 2, -3 * unit, 0), theme::nodeRadius,
                            theme::nodeRadius);
}

} // namespace cyano::ui
