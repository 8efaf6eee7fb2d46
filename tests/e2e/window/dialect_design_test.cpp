#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/design_canvas.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>

using namespace cyano;
using namespace cyano::test;

class DialectDesignTest : public QObject
{
    Q_OBJECT

    FreshUser m_user;

private slots:
    void aNewDellBlueprintIsDrawnInItsOwnNames()
    {
        const Session session;
        QVERIFY(session.clickWelcomeCard("New blueprint"));
        QVERIFY(session.dialog());
        typeText("kiosk\t\tD");
        QCOMPARE(session.dialog()->findChild<QComboBox *>()->currentText(), "Dell (dell_1_1)");
        QVERIFY(clickRow(session.dialog()->findChild<QListWidget *>(), "Application on this machine"));
        photograph(session.dialog(), "new-dell-blueprint");
        QVERIFY(session.answer("Create"));
        QVERIFY(session.settle());
        QCOMPARE(session.status(), "No problems");

        const QString inside = session.dragIn("dell.nodes.Database", "host");
        const QString licence = session.dragIn("dell.nodes.nativeedge.template.License");
        const QString key = session.dragIn("dell.nodes.keys.RSAKey");
        QVERIFY(!inside.isEmpty() && !licence.isEmpty() && !key.isEmpty());
        QVERIFY(session.wire(key, licence, "connected_to"));
        QVERIFY(session.clickNode(licence));
        photograph(session.window(), "dell-blueprint");
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(eventually([&] { return !session.window()->isWindowModified(); }));

        const QByteArray saved = readFile(session.document()->path());
        QVERIFY2(!saved.contains("cloudify"), saved.constData());
        for (const char *line : {": dell_1_1\n", "- dell/types/types.yaml\n", "- plugin:edge-plugin\n",
                                 "- plugin:utilities-plugin\n", "type: dell.relationships.connected_to\n"})
            QVERIFY2(saved.contains(line), line);
        QCOMPARE(session.document()->blueprint()->nodes.find(inside)->container, "host");
        QCOMPARE(session.document()->diagnostics().size(), 0);
    }
};

CYANO_TEST(DialectDesignTest)
#include "dialect_design_test.moc"
