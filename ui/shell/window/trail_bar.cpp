#include "ui/shell/window/trail_bar.h"

#include <QDir>

namespace cyano::ui {

TrailBar::TrailBar(QWidget *parent) : Trail(parent)
{
    setObjectName("trail");
    connect(this, &Trail::stepChosen, this, [this](qsizetype step) {
        const ChildStep chosen = m_trail.at(step);
        emit parentRequested(chosen.parentPath, m_trail.first(step), chosen.node);
    });
}

void TrailBar::setTrail(const QList<ChildStep> &trail)
{
    m_trail = trail;
    QList<Step> steps;
    for (qsizetype step = 0; step < trail.size(); ++step) {
        const QFileInfo file(trail[step].parentPath);
        // Below the top, a blueprint goes by the name of the Component that leads to it.
        steps.append(
            {step > 0 ? trail[step - 1].node : QString(file.dir().dirName() + " / " + file.fileName()),
             file.filePath()});
    }
    setSteps(steps, trail.isEmpty() ? QString() : trail.last().node);
}

} // namespace cyano::ui
