#include "ui/console/run/refresher.h"

#include <QEvent>
#include <QWidget>

namespace cyano::ui {

Refresher::Refresher(QWidget *panel, int intervalMs, std::function<void()> refresh)
    : QObject(panel), m_panel(panel), m_refresh(std::move(refresh))
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(intervalMs);
    connect(&m_rest, &QTimer::timeout, this, &Refresher::refreshIfDue);
    panel->installEventFilter(this);
}

void Refresher::request()
{
    m_isStale = true;
    refreshIfDue();
}

void Refresher::requestNow()
{
    m_rest.stop();
    request();
}

void Refresher::refreshIfDue()
{
    if (!m_isStale || m_rest.isActive() || !m_panel->isVisible())
        return;
    m_isStale = false;
    m_rest.start();
    m_refresh();
}

bool Refresher::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show)
        requestNow();
    return false;
}

} // namespace cyano::ui
