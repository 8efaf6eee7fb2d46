#include "tests/e2e/session/console_user.h"
#include "tests/e2e/window/project.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_labels.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/console/run/open_deployment.h"

#include <QMenu>
#include <QPlainTextEdit>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray groupedBlueprint = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
node_templates:
  net: { type: cloudify.nodes.Root }
  disk:
    type: cloudify.nodes.Root
    relationships: [{ type: cloudify.relationships.depends_on, target: net }]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: fail.sh, max_retries: 0 }
  store:
    type: cloudify.nodes.Root
    relationships:
      - { type: cloudify.relationships.depends_on, target: disk }
      - { type: cloudify.relationships.depends_on, target: net }
  site:
    type: cloudify.nodes.Root
    relationships: [{ type: cloudify.relationships.depends_on, target: store }]
groups:
  storage: { members: [store, disk] }
)";

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

private slots:
    void searchFindsNodesInputsOutputsAndFiles()
    {
        const FreshUser user;
        const ConsoleUser session({writeProject(user.path("shop"))});
        QVERIFY(session.settle() && session.deploy() && session.waitForRun(1)
                && session.nodeShows("cache", "Started"));
        QVERIFY(session.press(Qt::Key_Escape));
        const auto find = [&](const QString &words) {
            pressKey(Qt::Key_K, Qt::ControlModifier);
            typeText(words + u'\n');
            return session.console()->deployment()->pick();
        };
        QCOMPARE(find("cache").node, "cache");
        QCOMPARE(find("shop_url").output, "shop_url");
        QCOMPARE(find("listen").range.start().line, 4);
        QVERIFY(find("site.yaml").range.path().endsWith("includes/site.yaml"));
        QVERIFY(
            std::ranges::any_of(session.console()->findChildren<QPlainTextEdit *>(), [](const auto *text) {
                return text->isVisible() && text->toPlainText().contains("get_input: listen_port");
            }));
    }

    void aFailureCanBeReadThroughFoldsFocusAndZoom()
    {
        const FreshUser user;
        writeFile(user.path("site/blueprint.yaml"), groupedBlueprint);
        writeFile(user.path("site/fail.sh"), "#!/bin/bash\necho 'no room' >&2\nexit 1\n");
        const ConsoleUser session({user.path("site/blueprint.yaml")}, {1280, 720});
        QVERIFY(session.settle() && session.deploy() && session.waitForRun(1));
        ui::CanvasView *canvas = session.canvas();
        QVERIFY(eventually([&] { return statusOn(canvas, "disk").state == ui::RunState::Failed; }));
        const auto says = [&](const QString &words) {
            return paintedWordsOf(canvas).join(u'\n').contains(words);
        };
        const auto draws = [&](int boxes) {
            return eventually([&] { return canvas->picture().boxes.size() == boxes; });
        };

        const auto showsImplied = [&] { return canvas->canvasScene().wire({"store", 1})->isVisible(); };
        QVERIFY(session.clickNode("site") && !showsImplied());
        QVERIFY(clickButton(canvas, "Implied Relationships") && eventually(showsImplied));

        QVERIFY(session.press(Qt::Key_Z));
        QTest::keyClick(canvas->findChild<QWidget *>("lensBar")->findChild<QMenu *>(), Qt::Key_G);
        QVERIFY(draws(3));
        QCOMPARE(statusOn(canvas, "[storage]").state, ui::RunState::Failed);
        while (canvas->zoom() > 0.02) {
            QVERIFY2(says("disk") && says("no room"), qPrintable(paintedWordsOf(canvas).join(u'|')));
            QCOMPARE(labelFaultsOf(canvas).join("; "), QString());
            QVERIFY(clickButton(canvas, "Zoom Out"));
        }
        QVERIFY(clickButton(canvas, "Fit"));
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, ui::nodePoint(canvas, "[storage]"));
        QVERIFY(session.noteSays("status", "no room"));
        QVERIFY(session.press(Qt::Key_C) && draws(4));

        QVERIFY(session.clickNode("site") && clickButton(canvas, "Focus") && draws(2));
        QVERIFY(says("disk has failed outside the Focus"));
        QVERIFY(session.press(Qt::Key_Period) && draws(4));
        QVERIFY(!says("outside the Focus") && says("no room"));
        QVERIFY(session.press(Qt::Key_Escape)
                && eventually([&] { return canvas->picture().focus.isEmpty(); }));
    }
};

CYANO_TEST(PictureTest)
#include "picture_test.moc"
