#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"
#include "ui/common/theme/widgets.h"

#include <QTextBlock>

namespace cyano::test {

/// From a failed script to its line, and back to the run.
class MendingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_home;
    QString m_blueprint;

    QString inFolder(const QString &name) const { return m_home->path("my shop/" + name); }
    QByteArray trace() const { return readFile(m_home->path("trace")); }
    /// It adds the word to the trace on its third line, with this command.
    void writeScript(const QString &name, const QByteArray &command, const QByteArray &word) const;
    /// Clicks the link, and types over the first word of the line that it leads to.
    [[nodiscard]] static bool mend(const ConsoleUser &user, const QString &link);
    static bool hasSucceeded(const ConsoleUser &user);

private slots:
    void init();
    void linkEditRetry();
    void nodeShowsTheCauseRatherThanThePlace();
    void pausedRunTakesTheEditWhileAnotherScriptRuns();
    void failedUninstallIsMendedInAnotherEditor();
    void changedMeaningIsRefused();
};

void MendingTest::writeScript(const QString &name, const QByteArray &command, const QByteArray &word) const
{
    writeFile(inFolder(name),
              "#!/bin/bash\ncd '" + m_home->path({}).toUtf8() + "'\n" + command + ' ' + word + " >> trace\n");
}

void MendingTest::init()
{
    m_home.reset();
    m_home = std::make_unique<FreshUser>();
    m_blueprint = writeFile(inFolder("blueprint.yaml"), R"(tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
node_templates:
  database:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: database.sh}}
  app:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.depends_on, target: database}]
    interfaces: {cloudify.interfaces.lifecycle: {start: start.sh, delete: delete.sh}}
)");
    writeScript("database.sh", "echo", "database");
    writeScript("start.sh", "ehco", "start");
    writeScript("delete.sh", "ehco", "delete");
}

bool MendingTest::mend(const ConsoleUser &user, const QString &link)
{
    const auto isAtLine = [&] {
        const ui::SourceView *source = user.views().source;
        return source->isVisible() && source->currentEditor()->hasFocus()
               && source->currentEditor()->textCursor().block().text().startsWith(u"ehco");
    };
    if (!user.settle() || !clickButton(user.window(), link) || !eventually(isAtLine))
        return false;
    for (int letter = 0; letter < 4; ++letter)
        pressKey(Qt::Key_Delete);
    typeText("echo");
    return true;
}

bool MendingTest::hasSucceeded(const ConsoleUser &user)
{
    return eventually(
        [&] { return user.deployment().executions.last().status == model::Status::Terminated; });
}

void MendingTest::linkEditRetry()
{
    const ConsoleUser user({m_blueprint});
    QVERIFY(user.deploy() && user.waitForRun(1));
    QVERIFY(user.logShows(inFolder("start.sh: line 3")));
    QVERIFY(clickButton(user.window(), "Show Why") && user.noteSays("status", inFolder("start.sh:3")));
    photograph(user.window(), "mending-failed");
    QVERIFY(mend(user, "start.sh:3"));
    photograph(user.window(), "mending-editing");
    QVERIFY(clickButton(user.window(), "Retry with My Edits"));
    QVERIFY(hasSucceeded(user) && user.canvas()->isVisible() && user.logShows("Reloaded start.sh"));
    QCOMPARE(trace(), "database\nstart\n");
    QCOMPARE(user.deployment().executions.size(), 1);
    QVERIFY(!user.window()->isWindowModified());
    QVERIFY(user.part<ui::Banner>("editsNotice")->isHidden());
}

void MendingTest::nodeShowsTheCauseRatherThanThePlace()
{
    writeFile(inFolder("start.sh"), "#!/bin/bash -e\necho The disk is full\nfalse\n");
    const ConsoleUser user({m_blueprint});
    QVERIFY(user.deploy() && user.nodeShows("app", "The disk is full"));
    writeFile(inFolder("start.sh"), "#!/bin/bash -e\nfalse\n");
    QVERIFY(user.waitForRun(1) && clickButton(user.window(), "Show Why"));
    QVERIFY(clickButton(user.window(), "Retry with My Edits")
            && user.nodeShows("app", "exited with status 1"));
}

void MendingTest::pausedRunTakesTheEditWhileAnotherScriptRuns()
{
    writeFile(m_blueprint, readFile(m_blueprint) + R"(  cache:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: cache.sh}}
)");
    writeScript("cache.sh", "until [ -e go ] || [ ! -e \"$0\" ]; do sleep 0.05; done; ctx node id", "");
    const ConsoleUser user({m_blueprint});
    QVERIFY(user.settle() && clickButton(user.window(), "Deploy"));
    QVERIFY(user.answer("Pause on failure") && user.answer("Deploy"));
    QVERIFY(user.noteSays("status", "the run is paused"));
    photograph(user.window(), "mending-paused");
    QVERIFY(mend(user, "start.sh:3"));
    pressKey(Qt::Key_R, Qt::ControlModifier);
    QVERIFY(eventually([&] { return trace() == "database\nstart\n"; }));
    writeFile(m_home->path("go"), {});
    QVERIFY(hasSucceeded(user));
    QCOMPARE(trace().trimmed(), "database\nstart\ncache");
    QCOMPARE(user.deployment().deployment.revision, 2);
}

void MendingTest::failedUninstallIsMendedInAnotherEditor()
{
    writeScript("start.sh", "echo", "start");
    const ConsoleUser user({m_blueprint});
    QVERIFY(user.deploy() && user.waitForRun(1));
    QVERIFY(clickButton(user.window(), "Uninstall") && user.answer("Uninstall") && user.waitForRun(2));
    writeScript("delete.sh", "echo", "delete");

    QVERIFY(clickButton(user.window(), "Resume"));
    const auto *notice = user.part<ui::Banner>("editsNotice");
    QVERIFY(eventually([&] { return notice->isVisible() && notice->text().contains("edits to delete.sh"); }));
    QVERIFY(user.logShows("Resuming the uninstall") && user.waitForRun(2));
    photograph(user.window(), "mending-notice");
    QVERIFY(clickButton(notice, "Retry with My Edits") && hasSucceeded(user));
    QCOMPARE(trace(), "database\nstart\ndelete\n");
}

void MendingTest::changedMeaningIsRefused()
{
    const ConsoleUser user({m_blueprint});
    QVERIFY(user.deploy() && user.waitForRun(1));
    writeFile(m_blueprint, readFile(m_blueprint) + "  cache: {type: cloudify.nodes.Root}\n");
    QVERIFY(eventually([&] { return user.document()->text().contains("cache"); }));
    const auto *notice = user.part<ui::Banner>("editsNotice");
    QVERIFY(clickButton(user.window(), "Design") && clickButton(user.window(), "Deployments"));
    QVERIFY(eventually([&] { return notice->isVisible() && notice->text().contains("only an update"); }));
    QVERIFY(!findButton(notice, "Retry with My Edits"));
    QVERIFY(mend(user, "start.sh:3") && clickButton(user.window(), "Retry with My Edits"));
    QVERIFY2(user.dialogText().contains("meaning has changed"), qPrintable(user.dialogText()));
    QCOMPARE(user.deployment().deployment.revision, 1);
    QCOMPARE(trace(), "database\n");
}

CYANO_TEST(MendingTest)

} // namespace cyano::test

#include "mending_test.moc"
