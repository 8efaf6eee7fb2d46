#include "ui/shell/window/trail_bar.h"

#include "ui/common/theme/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

TrailBar::TrailBar(QWidget *parent)
    : QWidget(parent),
      m_back(new QAction(theme::icon("arrow-left"), tr("Back to the Parent"), this)),
      m_row(new QHBoxLayout(this))
{
    setObjectName("trail");
    // A long trail is cut off, and does not widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_back->setObjectName("backToParent");
    m_back->setShortcut(Qt::ALT | Qt::Key_Left);
    m_back->setShortcutContext(Qt::WidgetShortcut);
    connect(m_back, &QAction::triggered, this, [this] { goBackTo(m_trail.size() - 1); });
    QToolButton *back = makeIconButton("arrow-left", m_back->text());
    connect(back, &QToolButton::clicked, m_back, &QAction::trigger);
    m_row->setContentsMargins(2 * theme::unit, 2, 2 * theme::unit, 3);
    m_row->setSpacing(theme::unit);
    m_row->addWidget(back);
    setTrail({});
}

void TrailBar::setTrail(const QList<ChildStep> &trail)
{
    m_trail = trail;
    m_back->setEnabled(!trail.isEmpty());
    setVisible(!trail.isEmpty() && parentWidget());
    if (m_steps) {
        m_steps->hide();
        m_steps->deleteLater();
    }
    m_steps = new QWidget;
    auto *row = new QHBoxLayout(m_steps);
    row->setContentsMargins({});
    row->setSpacing(2 * theme::unit);
    for (qsizetype step = 0; step < trail.size(); ++step) {
        const QFileInfo file(trail[step].parentPath);
        // Below the top, a blueprint goes by the name of the Component that leads to it.
        QString title =
            step > 0 ? trail[step - 1].node : QString(file.dir().dirName() + " / " + file.fileName());
        auto *button = new QPushButton(title.replace(u'&', "&&"));
        setButtonKind(button, ButtonKind::Link);
        button->setToolTip(theme::plainToolTip(file.filePath()));
        connect(button, &QPushButton::clicked, this, [this, step] { goBackTo(step); });
        row->addWidget(button);
        row->addWidget(new Label(QStringLiteral("›"), Font::Body, Role::SecondaryText));
    }
    if (!trail.isEmpty())
        row->addWidget(new Label(trail.last().node, Font::Strong));
    row->addStretch();
    m_row->addWidget(m_steps, 1);
}

void TrailBar::goBackTo(qsizetype step)
{
    const ChildStep parent = m_trail.at(step);
    emit parentRequested(parent.parentPath, m_trail.first(step), parent.node);
}

void TrailBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Panel));
    painter.fillRect(0, height() - 1, width(), 1, theme::color(Role::Hairline));
}

} // namespace cyano::ui
