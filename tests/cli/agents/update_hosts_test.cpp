#include "tests/cli/agents_support/hosted.h"

namespace cyano::test {

class UpdateHostsTest : public QObject
{
    Q_OBJECT

private slots:
    void firstHostIsAddedReplacedAndRemoved()
    {
        Hosted host({.vm = "interfaces: {cloudify.interfaces.lifecycle: {delete: {implementation: step.sh, "
                           "executor: central_deployment_agent}}}"});
        const Project &project = host.project();
        const QByteArray text = readFile(project.path("blueprint.yaml"));
        project.write("bare.yaml", text.left(text.indexOf("\n  vm:")) + "\n  db: {type: Part}\n");
        const QStringList update = {"deployments", "update", "demo"};
        VERIFY_EXIT(project.run({"install", "bare.yaml", "-d", "demo"}), 0);

        VERIFY_EXIT(project.run(update + QStringList{"-b", "blueprint.yaml"}), 0);
        QCOMPARE(host.state(), "connected");
        QCOMPARE(readFile(host.home("trace")), "ran\n");

        host.setScript("echo again >> ~/trace", {});
        const QStringList replacing =
            update + QStringList{"--reinstall-list", project.instance("vm")["id"].string()};
        const Ran preview = project.run(replacing + QStringList("--preview"));
        QVERIFY2(preview.out.contains("Warning: This host is deleted"), preview.said());
        VERIFY_EXIT(project.run(replacing), 0);
        QCOMPARE(host.state(), "connected");
        QCOMPARE(readFile(host.home("trace")), "ran\nagain\n");

        const QString folder = host.agentFolder();
        VERIFY_EXIT(project.run(update + QStringList{"--to-revision", "1"}), 0);
        QCOMPARE(project.query({"agents", "list"}), Value(ValueList()));
        QTRY_VERIFY_WITH_TIMEOUT(!QFileInfo::exists(folder), patience);
    }

    void previewChecksDriftOnTheHostWithTheNewScript()
    {
        Hosted host({});
        const Project &project = host.project();
        VERIFY_EXIT(host.install(), 0);
        project.write("blueprint.yaml", readFile(project.path("blueprint.yaml"))
                                            .replace("{create: {", "{check_drift: check.sh, create: {"));
        project.write("check.sh", "ctx returns \"$(cat ~/trace)\"");
        const Value preview = project.query({"deployments", "update", "demo", "--preview"});
        QVERIFY2(preview["changes"].list().value(0)["detail"] == Value("ran"),
                 qPrintable(preview.toPythonString()));
        VERIFY_EXIT(host.uninstall(), 0);
    }
};

CYANO_TEST(UpdateHostsTest)

} // namespace cyano::test

#include "update_hosts_test.moc"
