#include "core/blueprint/library/plugin_environment.h"
#include "core/blueprint/library/plugin_library.h"
#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QScopeGuard>

namespace cyano::test {

/// From a pre-flight that misses a plugin's code to a run that has it.
class InstallingTest : public QObject
{
    Q_OBJECT

    static QString writeProgram(const QString &path, const QByteArray &commands)
    {
        QFile::setPermissions(writeFile(path, "#!/bin/sh\n" + commands),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path;
    }

    static bool detailsShow(const ConsoleUser &user, const QString &text)
    {
        return eventually(
            [&] { return user.dialog()->findChild<QPlainTextEdit *>()->toPlainText().contains(text); });
    }

    static bool dialogSays(const ConsoleUser &user, const QString &text)
    {
        return eventually([&] { return user.dialogText().contains(text); });
    }

private slots:
    void offersTheLibraryForCodeThatIsMissing()
    {
        const FreshUser home;
        writeFile(
            home.path("shop/plugin.yaml"),
            "plugins:\n  demo: {executor: central_deployment_agent, package_name: demo-plugin, package_version: '1.0'}\n");
        const ConsoleUser user(
            {writeFile(home.path("shop/blueprint.yaml"),
                       "tosca_definitions_version: cloudify_dsl_1_4\n"
                       "imports: [cloudify/types/types.yaml, plugin.yaml]\n"
                       "node_templates:\n  thing:\n    type: cloudify.nodes.Root\n"
                       "    interfaces: {cloudify.interfaces.lifecycle: {create: demo.tasks.create}}\n")},
            {1280, 720}, {.offline = true});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy"));
        QVERIFY2(dialogSays(user, "Missing code: demo-plugin 1.0"), qPrintable(user.dialogText()));
        const QDialog *deploy = user.dialog();
        QVERIFY(user.answer("Add Plugin…"));
        QTRY_VERIFY(user.dialog() && user.dialog()->inherits("cyano::ui::LibraryDialog"));
        user.dialog()->reject();
        QTRY_COMPARE(user.dialog(), deploy);
    }

    void asksShowsProgressCancelsAndGoesOn_data()
    {
        QTest::addColumn<bool>("offline");
        QTest::addColumn<QString>("question");
        QTest::newRow("online") << false << "uv will download";
        QTest::newRow("offline") << true << "nothing is downloaded";
    }

    void asksShowsProgressCancelsAndGoesOn()
    {
        QFETCH(bool, offline);
        QFETCH(QString, question);
        const FreshUser home;
        writeFile(
            home.path("demo/plugin.yaml"),
            "plugins:\n  demo: {executor: central_deployment_agent, package_name: demo-plugin, package_version: '1.0'}\n"
            "node_types:\n  demo.Thing:\n    derived_from: cloudify.nodes.Root\n"
            "    interfaces: {cloudify.interfaces.lifecycle: {create: demo.demo_tasks.create}}\n");
        writeFile(home.path("demo/demo_tasks.py"),
                  "from cloudify import ctx\ndef create(**inputs): ctx.logger.info('made it')\n");
        QVERIFY(library::addPlugin({.location = home.path("demo")}));
        // tests/environments has the real uv. This one never ends.
        const QString uv =
            writeProgram(home.path("bin/uv"), "echo \"$@\" >\"$0.ran\"\necho Resolving >&2\nsleep 600\n");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", home.path("bin:").toUtf8() + qgetenv("PATH"));

        const ConsoleUser user({writeFile(home.path("shop/blueprint.yaml"),
                                          "tosca_definitions_version: cloudify_dsl_1_4\n"
                                          "imports: [cloudify/types/types.yaml, 'plugin:demo-plugin']\n"
                                          "node_templates: {thing: {type: demo.Thing}}\n")},
                               {1440, 900}, {.offline = offline});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy"));
        QVERIFY(dialogSays(user, "The code of demo-plugin 1.0 is not installed."));
        VERIFY_ACCESSIBLE(user.dialog(), "installing-preflight");
        QVERIFY(user.answer("Install Code…") && dialogSays(user, question));
        VERIFY_ACCESSIBLE(user.dialog(), "installing-question");
        QVERIFY(!QFileInfo::exists(uv + ".ran"));

        QVERIFY(user.answer("Install") && detailsShow(user, "Resolving"));
        QCOMPARE(readFile(uv + ".ran").contains("--offline"), offline);
        VERIFY_ACCESSIBLE(user.dialog(), "installing-progress");
        pressKey(Qt::Key_Escape);
        QVERIFY(dialogSays(user, "is not installed."));
        QVERIFY(!library::findEnvironment("demo-plugin 1.0").isReady());

        writeProgram(uv, "echo 'error: The disk is <b>full</b>' >&2\nexit 2\n");
        QVERIFY(user.answer("Install Code…") && dialogSays(user, question));
        QVERIFY(user.answer("Install") && detailsShow(user, "uv said:\nerror: The disk is <b>full</b>"));
        VERIFY_ACCESSIBLE(user.dialog(), "installing-failed");

        writeProgram(home.path("ready/bin/python"), "PYTHONPATH='"
                                                        + sourcePath("tests/fixtures/plugin_library").toUtf8()
                                                        + "' exec /usr/bin/python3 -B \"$@\"\n");
        QVERIFY(user.answer("Use a Ready Environment…") && user.chooseFile(home.path("ready")));
        QVERIFY(dialogSays(user, "Nothing stands in the way."));
        QVERIFY(user.answer("Deploy") && user.waitForRun(1) && user.logShows("made it"));
    }
};

CYANO_TEST(InstallingTest)

} // namespace cyano::test

#include "installing_test.moc"
