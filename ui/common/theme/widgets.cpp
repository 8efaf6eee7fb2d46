#include "ui/common/theme/widgets.h"

#include "ui/common/theme/advice.h"
#include "ui/common/theme/names.h"
#include "ui/common/theme/style.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

Label::Label(const QString &text, Font font, Role role, QWidget *parent) : QLabel(parent), m_role(role)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(theme::font(font));
    setRole(role);
    connect(Theme::instance(), &Theme::changed, this, [this] { setRole(m_role); });
}

void Label::setRole(Role role)
{
    m_role = role;
    QPalette ink;
    ink.setColor(QPalette::WindowText, theme::color(role));
    ink.setColor(QPalette::Text, theme::color(role));
    setPalette(ink);
}

void Label::setElideMode(Qt::TextElideMode mode)
{
    m_elideMode = mode;
    updateGeometry();
}

QSize Label::minimumSizeHint() const
{
    const QSize whole = QLabel::minimumSizeHint();
    return m_elideMode == Qt::ElideNone ? whole : QSize(0, whole.height());
}

void Label::paintEvent(QPaintEvent *event)
{
    if (m_elideMode == Qt::ElideNone || QLabel::sizeHint().width() <= width()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter(this).drawText(
        contentsRect(), int(alignment()) | Qt::TextSingleLine,
        theme::elidedName(text(), QFontMetricsF(font()), contentsRect().width(), m_elideMode));
}

Tile::Tile(int size, QWidget *parent) : QWidget(parent), m_glyph{"generic"}
{
    setFixedSize(size, size);
}

void Tile::setGlyph(const theme::Glyph &glyph)
{
    m_glyph = glyph;
    update();
}

void Tile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    theme::paintTile(painter, rect(), m_glyph);
}

EmptyState::EmptyState(const theme::Glyph &glyph, const QString &text, QWidget *parent)
    : QWidget(parent),
      m_tile(new Tile),
      m_text(new Label({}, Font::Body, Role::SecondaryText)),
      m_layout(new QVBoxLayout(this))
{
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignCenter);
    m_layout->setContentsMargins(6 * unit, 2 * unit, 6 * unit, 2 * unit);
    m_layout->setSpacing(3 * unit);
    m_layout->addStretch();
    m_layout->addWidget(m_tile, 0, Qt::AlignHCenter);
    m_layout->addWidget(m_text);
    m_layout->addStretch();
    setContent(glyph, text);
}

void EmptyState::setContent(const theme::Glyph &glyph, const QString &text)
{
    m_tile->setGlyph(glyph);
    m_text->setText(inWindowWords(text));
}

QPushButton *EmptyState::addButton(const QString &text)
{
    auto *button = new QPushButton(text);
    m_layout->insertWidget(m_layout->count() - 1, button, 0, Qt::AlignHCenter);
    return button;
}

Banner::Banner(QWidget *parent) : QWidget(parent), m_text(new Label), m_buttons(new QHBoxLayout)
{
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(5 * unit + theme::iconSize, 2 * unit, 3 * unit, 2 * unit);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_buttons);
    hide();
}

void Banner::setOneLine()
{
    m_isOneLine = true;
    m_text->setWordWrap(false);
    m_text->setElideMode(Qt::ElideRight);
    m_text->setFont(theme::font(Font::Small));
    layout()->setContentsMargins(5 * unit + theme::iconSize, 0, 2 * unit, 0);
    setFixedHeight(5 * unit);
}

void Banner::showMessage(Role role, const QString &text)
{
    if (m_isOneLine)
        m_text->setToolTip(theme::plainToolTip(text));
    m_role = role;
    m_text->setText(inWindowWords(text));
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        // One of them may be what asked for this.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    show();
    update();
}

QPushButton *Banner::addButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    if (m_isOneLine) {
        setButtonKind(button, ButtonKind::Link);
        QFont link = theme::font(Font::Small);
        link.setWeight(QFont::DemiBold);
        button->setFont(link);
    }
    m_buttons->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Panel));
    painter.fillRect(rect(), theme::tint(m_role));
    const QLatin1StringView icon(m_role == Role::Failed     ? "error"
                                 : m_role == Role::Function ? "rehearsal"
                                 : m_role == Role::Warning  ? "warning"
                                                            : "info");
    const int top = (height() - theme::iconSize) / 2;
    theme::paintIcon(painter, QRect(3 * unit, top, theme::iconSize, theme::iconSize), icon,
                     theme::color(m_role));
}

void setButtonKind(QAbstractButton *button, ButtonKind kind)
{
    button->setProperty(Style::buttonKindProperty, int(kind));
    if (kind != ButtonKind::Plain)
        button->setFont(theme::font(Font::Strong));
    if (kind == ButtonKind::Link)
        button->setCursor(Qt::PointingHandCursor);
    if (auto *push = qobject_cast<QPushButton *>(button); push && kind == ButtonKind::Danger) {
        push->setAutoDefault(false);
        push->setDefault(false);
    }
    button->update();
}

QToolButton *makeIconButton(const QString &icon, const QString &text, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setAutoRaise(true);
    button->setIcon(theme::icon(icon));
    button->setToolTip(theme::plainToolTip(text));
    button->setAccessibleName(text);
    return button;
}

QLineEdit *makeSearchField(const QString &placeholder, QWidget *parent)
{
    auto *field = new QLineEdit(parent);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    return field;
}

Label *makeSectionCaption(const QString &text)
{
    auto *caption = new Label(text, Font::Caption, Role::SecondaryText);
    caption->setContentsMargins(4 * unit, 4 * unit, 4 * unit, unit);
    caption->setElideMode(Qt::ElideRight);
    return caption;
}

QWidget *makeHairline(Qt::Orientation orientation, QWidget *parent)
{
    auto *line = new QWidget(parent);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

} // namespace cyano::ui
