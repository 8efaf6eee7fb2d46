#include "tests/cli/deployments/desktop.h"
#include "tests/cli/python/plugin_project.h"

using namespace cyano;
using namespace cyano::test;

/// The secrets and private keys that pass through a plugin.
class PluginSecretsTest : public QObject
{
    Q_OBJECT

    static constexpr auto node = &PythonPluginProject::node;

private slots:
    void secretsThatItReadsOrWritesAreMasked()
    {
        PythonPluginProject project(
            node("a", "tasks.swap", {}) + node("b", "tasks.use", "inputs: {copy: {get_attribute: [a, copy]}}")
                + "\n    relationships: [{type: cloudify.relationships.depends_on, target: a}]",
            R"py(
from cloudify.manager import get_rest_client

def swap(**_):
    read = get_rest_client().call("GET", "secrets/given")["value"]
    written = "written-" + read[::-1]
    get_rest_client().call("PUT", "secrets/made", {"value": written})
    ctx.logger.info("swapped %s for %s", read, written)
    ctx.instance.runtime_properties["copy"] = {"read": read, "written": written}

def use(copy, **_):
    trace(sorted(copy.values()))
    if not os.path.exists(flag("fail use")):
        return ctx.logger.info("used %s", copy["written"])
    raise NonRecoverableError(f"refused {copy}")
)py");
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        project.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        VERIFY_EXIT(project.run({"secrets", "create", "given", "-s", "hush-1234"}), 0);
        VERIFY_EXIT(project.addPlugin(), 0);
        project.fail("use");
        VERIFY_FAILS(project.install(), "refused {", "<secret:");
        QVERIFY(project.log().contains("swapped <secret:given> for <secret:made>"));

        // Another runner has to learn of them from the runtime property alone.
        project.fail("use", false);
        VERIFY_EXIT(project.run({"executions", "resume", project.lastExecution()["id"].string()}), 0);
        QVERIFY(project.log().contains("used <secret:"));
        QCOMPARE(project.trace(), QStringList(2, "['hush-1234', 'written-4321-hsuh']"));
        for (const char *text : {"hush-1234", "4321-hsuh"})
            QCOMPARE(project.filesWith(text), QStringList());
    }

    void privateKeyStaysOutOfTheStore()
    {
        const PythonPluginProject project(R"(
  a:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: demo.demo_plugin.tasks.make
        start: demo.demo_plugin.tasks.use
        check_drift: demo.demo_plugin.tasks.report)",
                                          R"py(
def key(data):
    return "-----BEGIN RSA PRIVATE KEY-----\n" + data * 20 + "\n-----END RSA PRIVATE KEY-----"

def make(**_):
    ctx.logger.debug("The cloud answered %r", {"KeyMaterial": key("MIIA")})
    for line in key("MIIB").splitlines():
        ctx.logger.info(line)
    ctx.instance.runtime_properties["answer"] = {"KeyMaterial": key("MIIC")}

def use(**_):
    trace(ctx.instance.runtime_properties["answer"]["KeyMaterial"] == key("MIIC"))

def report(**_):
    trace("checked")
    return {"now": key("MIID")}
)py");
        VERIFY_EXIT(project.addPlugin(), 0);
        VERIFY_EXIT(project.install(), 0);
        project.start("check_drift");
        QCOMPARE(project.trace(), (QStringList{"True", "checked"}));
        // With no keyring, this holds the deployment's own secrets.
        for (const char *text : {"MIIAMIIA", "MIIBMIIB", "MIICMIIC", "MIIDMIID"}) {
            for (const QString &file : project.filesWith(text))
                QVERIFY2(file.endsWith("generated.json"), qPrintable(file));
        }
    }
};

CYANO_TEST(PluginSecretsTest)
#include "plugin_secrets_test.moc"
