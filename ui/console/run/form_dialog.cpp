#include "ui/console/run/form_dialog.h"

#include "ui/common/theme/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace cyano::ui {

using theme::unit;

FormDialog::FormDialog(const QString &title, const QString &footnote, QWidget *parent)
    : QDialog(parent),
      m_scroll(new QScrollArea),
      m_body(new QHBoxLayout),
      m_form(new QVBoxLayout),
      m_banner(new Banner),
      m_progress(new QProgressBar),
      m_footer(new QWidget(this)),
      m_buttons(new QHBoxLayout(m_footer))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_progress->setTextVisible(false);
    m_progress->hide();
    auto *page = new QWidget;
    auto *padded = new QVBoxLayout(page);
    padded->setContentsMargins(5 * unit, 4 * unit, 5 * unit, 4 * unit);
    padded->addLayout(m_form);
    padded->addStretch();
    m_form->setSpacing(unit);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(page);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    connect(qApp, &QApplication::focusChanged, page, [this, page](QWidget *, QWidget *now) {
        if (now && page->isAncestorOf(now))
            m_scroll->ensureWidgetVisible(now);
    });

    auto *heading = new Label(title, Font::Title);
    heading->setContentsMargins(5 * unit, 4 * unit, 5 * unit, 4 * unit);
    heading->setElideMode(Qt::ElideMiddle);
    auto *note = new Label(footnote, Font::Body, Role::SecondaryText);
    note->setElideMode(Qt::ElideRight);
    m_buttons->setContentsMargins(5 * unit, 3 * unit, 5 * unit, 3 * unit);
    m_buttons->setSpacing(2 * unit);
    m_buttons->addWidget(note, 1);
    addButton(tr("Cancel"), [this] { reject(); });

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(makeHairline());
    column->addLayout(m_body, 1);
    m_body->addWidget(m_scroll);
    for (QWidget *part : std::initializer_list<QWidget *>{m_banner, m_progress, makeHairline(), m_footer})
        column->addWidget(part);
}

void FormDialog::setHead(QWidget *head)
{
    m_head = head;
    auto *column = static_cast<QBoxLayout *>(layout());
    const int above = column->indexOf(m_body);
    column->insertWidget(above, makeHairline());
    column->insertWidget(above, head);
}

void FormDialog::setWideView(QWidget *view)
{
    m_scroll->setFixedWidth(76 * unit);
    // A long translation widens the column.
    connect(
        m_scroll->horizontalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] {
            if (const int lacking = m_scroll->horizontalScrollBar()->maximum(); lacking > 0 && isVisible())
                m_scroll->setFixedWidth(std::min(m_scroll->width() + lacking, 110 * unit));
        },
        Qt::QueuedConnection);
    m_body->addWidget(makeHairline(Qt::Vertical));
    m_body->addWidget(view, 1);
    resize(parentWidget()->window()->size() * 0.95);
}

bool FormDialog::hasWideView() const
{
    return m_body->count() > 1;
}

void FormDialog::addCaption(QBoxLayout *column, const QString &text)
{
    Label *caption = makeSectionCaption(text);
    caption->setContentsMargins(0, 3 * unit, 0, 0);
    column->addWidget(caption);
}

QPushButton *FormDialog::addButton(const QString &text, const std::function<void()> &pressed)
{
    auto *button = new QPushButton(text, this);
    button->setAutoDefault(false);
    button->setDefault(true);
    m_buttons->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, pressed] {
        if (!m_isBusy)
            pressed();
    });
    return button;
}

void FormDialog::fitForm()
{
    if (hasWideView())
        return;
    constexpr int usualWidth = 140 * unit;
    const int width = isVisible() ? this->width() : usualWidth;
    QLayout *page = m_scroll->widget()->layout();
    // It would otherwise remember its size from before the form was filled.
    page->invalidate();
    const int formHeight =
        page->hasHeightForWidth() ? page->heightForWidth(width) : page->sizeHint().height();
    const int wanted = formHeight + 30 * unit + (m_head ? m_head->sizeHint().height() : 0)
                       + (m_banner->isHidden() ? 0 : m_banner->heightForWidth(width));
    const int before = height();
    resize(width,
           std::max(isVisible() ? before : 0, std::min(wanted, parentWidget()->window()->height() * 9 / 10)));
    // About its middle, or its buttons could leave the screen.
    if (isVisible() && height() > before)
        move(x(), std::max(screen()->availableGeometry().top(), y() - (height() - before) / 2));
}

void FormDialog::reject()
{
    if (!m_isBusy)
        QDialog::reject();
}

void FormDialog::setBusy(bool busy)
{
    m_isBusy = busy;
    m_progress->hide();
    setCursor(busy ? Qt::BusyCursor : Qt::ArrowCursor);
    m_footer->setEnabled(!busy);
}

void FormDialog::showProgress(const QString &step, int percent)
{
    m_banner->showMessage(Role::Accent, step);
    m_progress->setAccessibleName(step);
    m_progress->setValue(percent);
    m_progress->setVisible(percent >= 0);
}

void FormDialog::refuse(const QString &reason)
{
    m_banner->showMessage(Role::Failed, reason);
    setBusy(false);
    fitForm();
}

} // namespace cyano::ui
