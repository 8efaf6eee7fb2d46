#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/session.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>

using namespace cyano;
using namespace cyano::test;

class MigrateTest : public QObject
{
    Q_OBJECT

    const QByteArray m_main = "tosca_definitions_version: cloudify_dsl_1_5  # since 2023\n"
                              "description: A web server\n"
                              "imports:\n"
                              "  - cloudify/types/types.yaml\n"
                              "  - parts/host.yaml\n"
                              "node_templates:\n"
                              "  web:\n"
                              "    type: cloudify.nodes.WebServer\n"
                              "    interfaces:\n"
                              "      cloudify.interfaces.lifecycle:\n"
                              "        start: start.py\n"
                              "    relationships:\n"
                              "      - type: cloudify.relationships.contained_in\n"
                              "        target: host\n";
    const QByteArray m_part = "node_templates:\n"
                              "  host:\n"
                              "    type: cloudify.nodes.Compute\n";
    std::unique_ptr<FreshUser> m_user;
    std::unique_ptr<Session> m_session;

    QString pane(const QString &name) const
    {
        return m_session->dialog()->findChild<QPlainTextEdit *>(name)->toPlainText();
    }

    bool openDialog() const
    {
        return m_session->chooseMenu("File", "Migrate to Another Version…") && m_session->dialog()
               && eventually([this] { return !pane("difference").isEmpty(); });
    }

    QByteArray onDisk(const QString &name) const { return readFile(m_user->path("work/" + name)); }

private slots:
    void init()
    {
        m_user = std::make_unique<FreshUser>();
        writeFile(m_user->path("work/parts/host.yaml"), m_part);
        writeFile(m_user->path("work/start.py"), "import os\nfrom cloudify import ctx\n");
        m_session =
            std::make_unique<Session>(QStringList{writeFile(m_user->path("work/blueprint.yaml"), m_main)});
        QVERIFY(m_session->settle());
    }

    void cleanup()
    {
        m_session.reset();
        m_user.reset();
    }

    void showsTheChangeAndMakesItAsOneStep()
    {
        QVERIFY(openDialog());
        QVERIFY(pane("difference").contains(u"+tosca_definitions_version: dell_1_1  # since 2023"));
        QVERIFY(pane("difference").contains(u"+++ parts/host.yaml"));
        QVERIFY(pane("leftovers").contains(u"start.py:2: This script imports 'cloudify'."));
        QCOMPARE(m_session->document()->file()->toBytes(), m_main);
        VERIFY_ACCESSIBLE(m_session->dialog(), "migrate");

        QVERIFY(m_session->answer("Migrate"));
        QVERIFY(eventually([this] { return m_session->document()->blueprint()->language == u"dell_1_1"; }));
        QVERIFY(m_session->settle());
        QVERIFY(m_session->document()->blueprint()->isValid());
        QCOMPARE(onDisk("parts/host.yaml"), m_part);
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(eventually([this] { return onDisk("parts/host.yaml").contains("dell.nodes.Compute"); }));
        QVERIFY(!onDisk("blueprint.yaml").contains("cloudify"));

        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_session->settle());
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(eventually([this] { return onDisk("parts/host.yaml") == m_part; }));
        QCOMPARE(onDisk("blueprint.yaml"), m_main);
    }

    void returnDoesNotMakeAMigrationThatBreaks()
    {
        QVERIFY(openDialog());
        pressKey(Qt::Key_Home);
        QVERIFY(eventually(
            [this] { return pane("leftovers").contains(u"Errors that the blueprint would have"); }));
        QCOMPARE(m_session->dialog()->findChild<QComboBox *>()->currentText(), "cloudify_dsl_1_0");
        QVERIFY(findButton(m_session->dialog(), "Migrate Anyway"));
        VERIFY_ACCESSIBLE(m_session->dialog(), "migrate-errors");
        pressKey(Qt::Key_Return);
        pressKey(Qt::Key_Escape);
        QVERIFY(m_session->settle());
        QCOMPARE(m_session->document()->file()->toBytes(), m_main);
    }

    void worksWithKeysAlone()
    {
        QVERIFY(openDialog());
        pressKey(Qt::Key_End);
        QVERIFY(
            eventually([this] { return m_session->dialogText().contains(u"There is nothing to change."); }));
        QVERIFY(!findButton(m_session->dialog(), "Migrate"));
        typeText("n");
        QVERIFY(eventually([this] { return pane("difference").contains(u"nativeedge.nodes.WebServer"); }));
        pressKey(Qt::Key_Return);
        QVERIFY(
            eventually([this] { return m_session->document()->blueprint()->language == u"nativeedge_1_0"; }));
    }
};

CYANO_TEST(MigrateTest)

#include "migrate_test.moc"
