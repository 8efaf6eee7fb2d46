#pragma once

#include <QDir>
#include <QSize>

class QWidget;

namespace cyano::test {

class FreshUser;

struct Camera
{
    QDir folder;
    QSize size;
    bool inverted = false;

    void setDark(bool dark) const;
    /// With whatever dialog or popup is open over it.
    void shoot(QWidget *window, const QString &name) const;
};

void require(bool done, const char *step);

void shootConsole(const Camera &camera, const FreshUser &home);
void shootDebugger(const Camera &camera);
void shootFleet(const Camera &camera, const FreshUser &home);
/// Every panel of the console when it is empty, running, failed and finished.
void shootPanels(const Camera &camera, const FreshUser &home);

} // namespace cyano::test
