// take_screenshots FOLDER [WIDTH HEIGHT [invert]]
// Drives the real window through the scenes that the docs show. `invert` swaps light and dark.

#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "ui/canvas/design_canvas.h"
#include "ui/console/console.h"
#include "ui/console/instance_panel.h"
#include "ui/palette/palette.h"
#include "ui/shell/starters.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QPainter>
#include <QTabWidget>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;

namespace {

constexpr int fadeMs = 1500;

struct Camera
{
    QDir folder;
    QSize size;
    bool inverted = false;

    void setDark(bool dark) const
    {
        ui::Theme::instance()->setMode(dark != inverted ? ui::Theme::Mode::Dark : ui::Theme::Mode::Light);
    }

    /// With whatever dialog or popup is open over it.
    void shoot(QWidget *window, const QString &name) const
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
};

void require(bool done, const char *step)
{
    if (!done)
        qFatal("Could not %s", step);
}

void shootDesigner(const Camera &camera, const FreshUser &user)
{
    camera.setDark(false);
    const Session session({*ui::copyStarter(":/templates/openstack", user.path("shop"))}, camera.size);
    require(session.settle(), "open the template");
    const QString application = session.dragIn("cloudify.nodes.ApplicationModule", "server");
    pressKey(Qt::Key_F2);
    typeText("shop\n");
    require(!application.isEmpty() && session.settle(), "add the application");
    session.views().canvas->action("tidy")->trigger();
    require(session.settle(), "tidy up");
    session.views().canvas->fit();
    session.views().palette->findChild<QAbstractItemView *>()->scrollToTop();
    require(session.clickNode("server"), "select the server");
    camera.shoot(session.window(), "design");

    pressKey(Qt::Key_K, Qt::ControlModifier);
    typeText("port");
    camera.shoot(session.window(), "finder");
    pressKey(Qt::Key_Escape);

    camera.setDark(true);
    const QString slipped = QString(session.document()->text())
                                .replace("get_input: flavor", "get_input: flavour")
                                .replace("target: router", "target: ruoter");
    require(session.document()->replaceText("Typing", slipped) && session.settle(), "make a slip");
    pressKey(Qt::Key_5, Qt::AltModifier);
    camera.shoot(session.window(), "problems");
    session.document()->undoStack()->setIndex(0);
}

void shootConsole(const Camera &camera)
{
    camera.setDark(false);
    const Session session({}, camera.size);
    camera.shoot(session.window(), "welcome");
    require(session.clickWelcomeCard("Hello") && session.settle(), "open the example");
    require(clickButton(session.window(), "Deploy") && session.dialog(), "ask to deploy");
    camera.shoot(session.dialog(), "deploy");
    camera.setDark(true);
    require(session.answer("Deploy") && session.waitForRun(1) && session.clickNode("web"), "deploy");
    // Its runtime properties name a temporary folder.
    session.window()->findChild<ui::InstancePanel *>()->findChild<QTabWidget *>()->setCurrentIndex(1);
    camera.shoot(session.window(), "console");
    session.window()->findChild<ui::InstancePanel *>()->findChild<QTabWidget *>()->setCurrentIndex(0);
    require(clickButton(session.window(), "Uninstall") && session.answer("Uninstall")
                && session.waitForRun(2),
            "uninstall");

    camera.setDark(false);
    const QString script = QFileInfo(session.document()->path()).dir().filePath("scripts/create_host.sh");
    writeFile(
        script,
        "#!/bin/bash\nctx logger info 'Checking for free space'\necho 'Only 12 MB are free, and 200 MB are needed' >&2\nexit 1\n");
    require(clickButton(session.window(), "Design") && clickButton(session.window(), "Deploy")
                && session.dialog(),
            "ask again");
    typeText("hello-small-disk\n");
    require(session.waitForRun(1) && clickButton(session.window(), "Show the Node"), "fail");
    camera.shoot(session.window(), "failure");
}

} // namespace

int main(int argc, char *argv[])
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2 || !QDir().mkpath(arguments[1])) {
        qWarning("usage: take_screenshots FOLDER [WIDTH HEIGHT [invert]]");
        return 2;
    }
    const Camera camera{arguments[1],
                        QSize(arguments.value(2, "1440").toInt(), arguments.value(3, "900").toInt()),
                        arguments.contains("invert")};
    const FreshUser user;
    shootDesigner(camera, user);
    shootConsole(camera);
    return 0;
}
