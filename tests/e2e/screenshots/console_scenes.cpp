#include "tests/e2e/screenshots/camera.h"
#include "tests/e2e/session/console_user.h"
#include "tests/e2e/session/shop.h"
#include "tests/support/files.h"
#include "ui/common/canvas/design_canvas.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QProcess>
#include <QSlider>

namespace cyano::test {

namespace {

const ui::EdgeId shopToOrders{"shop", 1};

void runInTerminal(const QStringList &arguments)
{
    QProcess terminal;
    terminal.start(programPath("cyano"), arguments);
    require(eventually([&] { return terminal.state() == QProcess::NotRunning; }), "run cyano");
}

} // namespace

void shootConsole(const Camera &camera, const FreshUser &home)
{
    const QString shop = writeShop(home.path("shop-staging"));
    runInTerminal({"install", shop, "-d", "shop-demo"});
    const QString full = writeFile(home.path("shop-staging/fail-orders-create"), {});
    runInTerminal({"install", shop, "-d", "reports"});
    QFile::remove(full);

    camera.setDark(true);
    const ConsoleUser user({shop}, camera.size);
    const QString locked = writeFile(home.path("shop-staging/fail-orders-configure"), {});
    require(user.settle() && user.clickEdge(shopToOrders)
                && user.chooseOnCanvas({"Break Before", "establish → orders"}),
            "set a breakpoint");
    require(user.deploy() && user.nodeShows("orders", "Next try") && user.clickNode("balancer"),
            "see it wait");
    QFile::remove(locked);
    camera.shoot(user.window(), "waiting");
    require(user.noteSays("status", "Paused before"), "reach the breakpoint");
    camera.shoot(user.window(), "console");

    camera.setDark(false);
    require(clickButton(user.window(), "All deployments"), "go to the overview");
    camera.shoot(user.window(), "overview");
    require(user.clickQuick("overview", "shop-staging") && user.clickNode("shop")
                && user.clickEdge(shopToOrders) && user.press(Qt::Key_F9)
                && clickButton(user.window(), "Continue") && user.waitForRun(1),
            "finish");
    require(user.clickEdge(shopToOrders) && user.clickTab("Timeline"), "look at the timeline");
    camera.shoot(user.window(), "timeline");

    require(clickButton(user.window(), "Uninstall") && user.listShows("removal", "network"),
            "ask to uninstall");
    camera.shoot(user.dialog(), "uninstall");
    require(user.answer("Cancel") && user.clickNode("orders") && user.chooseOnCanvas({"Heal…"})
                && user.dialog(),
            "ask to heal");
    QTest::keyClicks(user.dialog()->findChildren<QComboBox *>().last(), "orders");
    require(user.answer("Rehearse") && user.nodeShows("orders", "Failed") && user.clickTab("Log")
                && user.clickNode("orders") && user.clickTab("Relations"),
            "rehearse");
    camera.shoot(user.window(), "rehearsal");
}

void shootDebugger(const Camera &camera)
{
    camera.setDark(false);
    const ConsoleUser user({}, camera.size);
    require(user.clickWelcomeCard("Ordering") && user.deploy() && user.waitForRun(1), "fail");
    camera.shoot(user.window(), "failure");
    require(clickButton(user.window(), "Show Why") && user.noteSays("why", "written later")
                && clickButton(user.window(), "Show YAML"),
            "ask why");
    camera.shoot(user.window(), "why-null");

    require(clickButton(user.window(), "Replay") && user.clickTab("Timeline") && user.clickNode("database"),
            "replay");
    auto *scrubber = user.part<QSlider>("scrubber");
    require(eventually([scrubber] { return scrubber->isVisible(); }), "see the scrubber");
    QTest::mouseClick(scrubber, Qt::LeftButton, {}, scrubber->rect().center());
    camera.shoot(user.window(), "replay");

    require(clickButton(user.window(), "Back to Now") && user.clickNode("app")
                && clickButton(user.window(), "Add depends_on") && user.settle(),
            "fix it");
    require(user.deploy("Save and Deploy") && user.treeShows("outputs", "connection", "5432")
                && user.waitForRun(1) && user.clickNode("app"),
            "deploy again");
    camera.shoot(user.window(), "fixed");
}

void shootPanels(const Camera &camera, const FreshUser &home)
{
    const QString shop = writeShop(home.path("shop"));
    const ConsoleUser user({}, camera.size);
    const auto shootAll = [&](const QString &state) {
        const QList<std::pair<QString, QString>> tabs{{"Log", "State"},
                                                      {"Timeline", "Tasks"},
                                                      {"Executions", "Relations"},
                                                      {"YAML", "Properties"},
                                                      {"Secrets", "State"}};
        for (const auto &[bottom, side] : tabs) {
            require(user.clickNode("orders") && user.clickTab(bottom) && user.clickTab(side), "change tabs");
            if (bottom == u"Secrets")
                require(user.press(Qt::Key_Escape), "select nothing");
            camera.shoot(user.window(), state + u'-' + bottom.toLower());
        }
    };
    camera.setDark(false);
    require(clickButton(user.window(), "Deployments"), "open the console");
    camera.shoot(user.window(), "empty-overview");
    runInTerminal({"deployments", "create", "shop", "-b", shop});
    shootAll("empty");

    const QString held = writeFile(home.path("shop/hold-orders-configure"), {});
    const QString full = writeFile(home.path("shop/fail-shop-establish"), {});
    require(clickButton(user.window(), "Install") && user.answer("Install")
                && user.nodeShows("orders", "Configuring"),
            "install");
    shootAll("running");
    require(QFile::remove(held) && user.waitForRun(1), "fail");
    shootAll("failed");
    require(QFile::remove(full) && clickButton(user.window(), "Resume")
                && user.nodeShows("balancer", "Started"),
            "resume");
    require(user.clickNode("shop") && user.press(Qt::Key_I), "open the instances");
    shootAll("finished");
}

} // namespace cyano::test
