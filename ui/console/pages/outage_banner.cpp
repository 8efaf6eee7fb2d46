#include "ui/console/pages/outage_banner.h"

#include "ui/console/run/run_words.h"

#include <QDateTime>

namespace cyano::ui {

namespace {
constexpr int outageRefreshMs = 20'000;
}

OutageBanner::OutageBanner(const targets::Target *target, QWidget *parent) : Banner(parent), m_target(target)
{
    setObjectName("outage");
    connect(target, &targets::Target::outageChanged, this, &OutageBanner::refresh);
    connect(&m_clock, &QTimer::timeout, this, &OutageBanner::refresh);
    QTimer::singleShot(0, this, &OutageBanner::refresh);
}

void OutageBanner::refresh()
{
    const std::optional<targets::Outage> outage = m_target->outage();
    if (!outage) {
        m_clock.stop();
        return hide();
    }
    const QString age = ageText(QDateTime::currentMSecsSinceEpoch() - outage->lastHeard);
    showMessage(Role::Warning,
                outage->lastHeard ? tr("%1 Last heard %2.").arg(outage->reason, age) : outage->reason);
    m_clock.start(outageRefreshMs);
}

} // namespace cyano::ui
