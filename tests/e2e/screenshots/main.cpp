// take_screenshots FOLDER [WIDTH HEIGHT [invert] [panels]]
// Drives the real window through the scenes that the docs show. `invert` swaps light and dark.
// `panels` takes every panel of the console in every state instead.

#include "core/base/language.h"
#include "tests/e2e/screenshots/camera.h"
#include "tests/e2e/session/session.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/designer/palette/palette.h"
#include "ui/shell/window/starters.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;

namespace {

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

void shootFirstSteps(const Camera &camera)
{
    camera.setDark(false);
    const Session session({}, camera.size);
    camera.shoot(session.window(), "welcome");
    require(session.clickWelcomeCard("Hello") && session.settle(), "open the example");
    require(clickButton(session.window(), "Deploy") && session.dialog(), "ask to deploy");
    camera.shoot(session.dialog(), "deploy");
}

} // namespace

int main(int argc, char *argv[])
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    useNeutralLanguage();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2 || !QDir().mkpath(arguments[1])) {
        qWarning("usage: take_screenshots FOLDER [WIDTH HEIGHT [invert] [panels]]");
        return 2;
    }
    const Camera camera{arguments[1],
                        QSize(arguments.value(2, "1440").toInt(), arguments.value(3, "900").toInt()),
                        arguments.contains("invert")};
    if (arguments.contains("panels")) {
        shootPanels(camera, FreshUser());
        return 0;
    }
    shootDesigner(camera, FreshUser());
    shootConsole(camera, FreshUser());
    shootFleet(camera, FreshUser());
    const FreshUser user;
    shootFirstSteps(camera);
    shootDebugger(camera);
    return 0;
}
