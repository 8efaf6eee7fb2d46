#include "ui/common/theme/trail.h"

#include "ui/common/theme/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

Trail::Trail(QWidget *parent)
    : QWidget(parent),
      m_back(new QAction(theme::icon("arrow-left"), tr("Back to the Parent"), this)),
      m_row(new QHBoxLayout(this))
{
    // A long trail is cut off, and does not widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_back->setObjectName("backToParent");
    m_back->setShortcut(Qt::ALT | Qt::Key_Left);
    m_back->setShortcutContext(Qt::WidgetShortcut);
    m_back->setEnabled(false);
    connect(m_back, &QAction::triggered, this, [this] { emit stepChosen(m_steps.size() - 1); });
    QToolButton *back = makeIconButton("arrow-left", m_back->text());
    connect(back, &QToolButton::clicked, m_back, &QAction::trigger);
    m_row->setContentsMargins(2 * theme::unit, 2, 2 * theme::unit, 3);
    m_row->setSpacing(theme::unit);
    m_row->addWidget(back);
    hide();
}

void Trail::setSteps(const QList<Step> &steps, const QString &here)
{
    if (steps == m_steps && here == m_here)
        return;
    m_steps = steps;
    m_here = here;
    m_back->setEnabled(!steps.isEmpty());
    setVisible(!steps.isEmpty() && parentWidget());
    if (m_links) {
        m_links->hide();
        m_links->deleteLater();
    }
    m_links = new QWidget;
    auto *row = new QHBoxLayout(m_links);
    row->setContentsMargins({});
    row->setSpacing(2 * theme::unit);
    for (qsizetype step = 0; step < steps.size(); ++step) {
        auto *button = new QPushButton(QString(steps[step].title).replace(u'&', "&&"));
        setButtonKind(button, ButtonKind::Link);
        if (!steps[step].toolTip.isEmpty())
            button->setToolTip(theme::plainToolTip(steps[step].toolTip));
        connect(button, &QPushButton::clicked, this, [this, step] { emit stepChosen(step); });
        row->addWidget(button);
        row->addWidget(new Label(QStringLiteral("›"), Font::Body, Role::SecondaryText));
    }
    row->addWidget(new Label(here, Font::Strong));
    row->addStretch();
    m_row->addWidget(m_links, 1);
}

void Trail::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Panel));
    painter.fillRect(0, height() - 1, width(), 1, theme::color(Role::Hairline));
}

} // namespace cyano::ui
