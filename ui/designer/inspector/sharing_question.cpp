#include "ui/designer/inspector/sharing_question.h"

#include "ui/common/theme/widgets.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

SharingQuestion::SharingQuestion(QWidget *parent) : QWidget(parent), m_text(new Label), m_all(new QPushButton)
{
    setObjectName("sharingQuestion");
    m_text->setWordWrap(true);
    m_all->setObjectName("changeAll");
    auto *one = new QPushButton(tr("Only this one"));
    one->setObjectName("changeOne");
    QToolButton *cancel = makeIconButton("close", tr("Cancel"));
    setButtonKind(m_all, ButtonKind::Primary);

    auto *top = new QHBoxLayout;
    top->addWidget(m_text, 1);
    top->addWidget(cancel, 0, Qt::AlignTop);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4 * theme::unit, 3 * theme::unit, 4 * theme::unit, 3 * theme::unit);
    layout->addLayout(top, 0, 0, 1, 2);
    layout->addWidget(m_all, 1, 0);
    layout->addWidget(one, 1, 1);
    setTabOrder(m_all, one);

    connect(m_all, &QPushButton::clicked, this, [this] { finish(edit::Reach::AllUsers); });
    connect(one, &QPushButton::clicked, this, [this] { finish(edit::Reach::OnlyHere); });
    connect(cancel, &QToolButton::clicked, this, [this] { finish({}); });
    hide();
}

void SharingQuestion::ask(const QString &text, int users, const FormState::Answer &answer)
{
    finish({});
    m_answer = answer;
    m_text->setText(text);
    m_all->setText(tr("Change all %1").arg(users));
    show();
    // The question may have been raised by the focus leaving a field, which must finish first.
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_returnTo = QApplication::focusWidget();
            if (isVisible())
                m_all->setFocus();
        },
        Qt::QueuedConnection);
}

void SharingQuestion::finish(std::optional<edit::Reach> reach)
{
    const FormState::Answer answer = std::exchange(m_answer, {});
    if (!answer)
        return;
    if (m_returnTo && isAncestorOf(QApplication::focusWidget()))
        m_returnTo->setFocus();
    hide();
    answer(reach);
}

void SharingQuestion::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::SelectedRow));
    painter.fillRect(0, 0, width(), 1, theme::color(Role::Hairline));
}

void SharingQuestion::keyPressEvent(QKeyEvent *event)
{
    auto *focused = qobject_cast<QAbstractButton *>(focusWidget());
    if (event->key() == Qt::Key_Escape)
        finish({});
    else if (focused && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        focused->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace cyano::ui
