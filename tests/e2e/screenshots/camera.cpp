#include "tests/e2e/screenshots/camera.h"

#include "ui/common/theme/theme.h"

#include <QApplication>
#include <QPainter>
#include <QTest>
#include <QWidget>

namespace cyano::test {

namespace {
constexpr int fadeMs = 1500;
}

void Camera::setDark(bool dark) const
{
    ui::Theme::instance()->setMode(dark != inverted ? ui::Theme::Mode::Dark : ui::Theme::Mode::Light);
}

void Camera::shoot(QWidget *window, const QString &name) const
{
    QTest::qWait(fadeMs);
    QPixmap picture = window->grab();
    QPainter painter(&picture);
    for (QWidget *above : {QApplication::activeModalWidget(), QApplication::activePopupWidget()}) {
        if (above && above != window)
            painter.drawPixmap(window->mapFromGlobal(above->mapToGlobal(QPoint())), above->grab());
    }
    painter.end();
    if (!picture.save(folder.filePath(name + ".png")))
        qFatal("%s cannot be written", qPrintable(name));
}

void require(bool done, const char *step)
{
    if (!done)
        qFatal("Could not %s", step);
}

} // namespace cyano::test
