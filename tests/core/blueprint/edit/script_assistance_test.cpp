#include "core/blueprint/edit/script_assistance.h"
#include "tests/core/blueprint/edit/sample.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace cyano;

namespace {

const QString scripted = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, plugin:cloudify-fabric-plugin]
data_types:
  limits: { properties: { memory: { default: 1 }, files: { default: 2 } } }
node_types:
  app:
    derived_from: cloudify.nodes.Root
    properties:
      port: { type: integer, default: 80, description: Where it listens. }
      limits: { type: limits }
  idle:
    properties: { spare: { default: 1 } }
    interfaces: { own: { run: { implementation: idle.sh, inputs: { pace: { default: 1 } } } } }
node_templates:
  web:
    type: app
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: both.sh, inputs: { user: a, first: 1, not-a-name: 2, process: { env: { TZ: UTC } } } }
        configure: { implementation: task.py, inputs: { user: a, db: { host: h, name: n } } }
        start: start.sh
        stop: { implementation: ./both.sh, inputs: { user: a } }
        delete:
          implementation: fabric.fabric_plugin.tasks.run_script
          inputs: { script_path: remote.sh, fabric_env: { user: a }, process: { env: { FAR: 1 } } }
    relationships:
      - type: cloudify.relationships.depends_on
        target: db
        source_interfaces:
          cloudify.interfaces.relationship_lifecycle: { establish: link.sh }
  db:
    type: idle
    interfaces: { own: { run: {} } }
outputs:
  url: { value: { get_attribute: [web, url] } }
)";

} // namespace

class ScriptAssistanceTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    dsl::BlueprintPtr m_blueprint;

    /// At the end of the text, or at a `^` in it.
    edit::Terms termsFor(const QString &name, QString text) const
    {
        const int offset = int(text.contains(u'^') ? text.indexOf(u'^') : text.size());
        text.remove(u'^');
        edit::OutsideKnowledge outside;
        outside.runtimeProperties = [](const QStringList &hierarchy) {
            return hierarchy.contains("app") ? edit::Terms{{"known"}} : edit::Terms();
        };
        const auto [begin, end, terms] = edit::completeScript(
            *m_blueprint, SourceFile(m_folder.filePath(name), text, false), offset, outside);
        return edit::matching(terms, text.mid(begin, offset - begin));
    }

private slots:
    void initTestCase()
    {
        for (const QString &name : QStringList{"both.sh", "task.py", "link.sh", "idle.sh", "remote.sh"})
            test::writeFile(m_folder.filePath(name), "");
        test::writeFile(
            m_folder.filePath("start.sh"),
            "ctx instance runtime-properties pid $!\r\nx=`ctx instance runtime-properties read`\r\n");
        m_blueprint = test::compileText(scripted, m_folder.filePath("blueprint.yaml"));
        QVERIFY2(m_blueprint->isValid(), qPrintable(m_blueprint->diagnostics.value(0).summary));
    }

    void readsLittleOfTheOtherScripts()
    {
        const QByteArray padding(100'000, '\n');
        const QStringList names{"both.sh", "remote.sh"};
        for (const QString &name : names)
            test::writeFile(m_folder.filePath(name),
                            "ctx instance runtime-properties big_" + name.left(4).toUtf8() + " 1" + padding);
        const edit::Terms terms = termsFor("start.sh", "ctx instance runtime-properties big_");
        for (const QString &name : names)
            test::writeFile(m_folder.filePath(name), "");
        QCOMPARE(terms.size(), 1);
    }

    void offers_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *script, const char *text, const char *expected) {
            QTest::addRow("%s %s", script,
                          QByteArray(text).replace('\n', "\\n").replace('\r', "\\r").constData())
                << script << text << expected;
        };
        row("both.sh", "ctx logg", "logger");
        row("both.sh", "a=$(ctx -j instance runtime-", "runtime-properties");
        row("both.sh", "ctx instance runtime_", "runtime_properties");
        row("both.sh", "true && ctx \\\r\n  node properties ",
            "port limits use_external_resource resource_id");
        row("both.sh", "ctx node properties limits.", "memory files");
        row("both.sh", "ctx node properties get p", "port");
        row("both.sh", "ctx node properties port ", "");
        row("both.sh", "ctx instance runtime-properties own 1\nctx instance runtime-properties ",
            "known pid url own");
        row("both.sh", "ctx instance runtime-properties ur^ 1", "url");
        row("both.sh", "ctx sour",
            "download-resource download-resource-and-render get-resource get-resource-and-render");
        row("both.sh", "echo ${", "user first TZ");
        row("both.sh", "echo $fi", "first");
        row("both.sh", "# ctx ", "");
        row("both.sh", "myctx ", "");
        row("both.sh", "ctx logger info ", "");
        row("remote.sh", "echo $", "FAR");
        row("idle.sh", "echo $", "pace");
        row("idle.sh", "ctx node properties ", "spare");
        row("link.sh", "ctx target node properties ", "spare");
        row("link.sh", "ctx source node properties ", "port limits use_external_resource resource_id");
        row("link.sh", "ctx inst", "");
        row("unused.sh", "ctx inst", "instance");
        row("unused.ps1", "$a = ctx node n", "name number-of-instances");
        row("task.py", "ctx.instance.runt", "runtime_properties");
        row("task.py", "print(ctx.node.properties['", "port limits use_external_resource resource_id");
        row("task.py", "ctx.node.properties.get('limits', {})[\"m", "memory");
        row("task.py", "ctx.node.properties.", "");
        row("task.py", "inputs['", "user db");
        row("task.py", "inputs['db'].get('", "host name");
        row("task.py", "other.ctx.", "");
        row("task.py", "from cloudify.state import ctx_parameters as p\r\np['d", "db");
        row("task.py", "from dell.state import ctx_parameters as given\ngiven['u", "user");
        row("task.py", "from nativeedge import (\n  ctx as c,\n)\nc.logger.w", "warning");
        row("task.py", "import dell\ndell.ctx.node.prop", "properties");
        row("task.py", "own = ctx.node.properties\nown = own['limits']\nown['f", "files");
        row("task.py", "for link in ctx.instance.relationships:\n  link.target.instance.host", "host_ip");
    }

    void offers()
    {
        QFETCH(QString, script);
        QFETCH(QString, text);
        QStringList names;
        for (const edit::Term &term : termsFor(script, text))
            names.append(term.name);
        QTEST(names.join(u' '), "expected");
    }

    void completesAScriptInsideTheBlueprint()
    {
        const auto offered = [&](const QString &old, const QString &typed) {
            QStringList names;
            const QString text = QString(scripted).replace(old, typed);
            const dsl::BlueprintPtr blueprint =
                test::compileText(QString(text).remove(u'^'), m_folder.filePath("blueprint.yaml"));
            const SourceFile &file = *blueprint->document().file();
            if (!edit::inlineScriptAt(file, int(text.indexOf(u'^'))))
                return QString("no script");
            for (const edit::Term &term :
                 edit::completeScript(*blueprint, file, int(text.indexOf(u'^'))).terms)
                names.append(term.name);
            return names.join(u' ');
        };
        const QString start = "start: start.sh";
        QCOMPARE(offered(start, "start: |\n          if true; then\n\n            ctx node properties ^"),
                 "port limits use_external_resource resource_id");
        QCOMPARE(offered(start,
                         "start:\n          inputs: { a: 1 }\n          implementation: |\n"
                         "            from cloudify.state import ctx_parameters as p\n            p['^"),
                 "a");
        QCOMPARE(offered("outputs:", "description: |\n  ctx ^\noutputs:"), "no script");
        QCOMPARE(offered(start, "start: |\n          a\n          b\n        poststart: ^"), "no script");
    }

    void saysWhichOperationsHaveAnInput()
    {
        const edit::Terms terms = termsFor("both.sh", "$");
        QCOMPARE(terms.value(0).detail, "input");
        QCOMPARE(terms.value(1).detail, "only in web.create");
    }

    void explainsAWordAndLeadsToIt()
    {
        const SourceFile script(m_folder.filePath("both.sh"), "ctx node properties port", false);
        const edit::Term term = edit::scriptTermAt(*m_blueprint, script, 22).value_or(edit::Term());
        QVERIFY(term.description.startsWith("Where it listens."));
        QCOMPARE(term.definition.start().line, 9);
        QCOMPARE(edit::scriptTermAt({}, script, 5).value_or(edit::Term()).name, "node");
    }
};

CYANO_TEST(ScriptAssistanceTest)

#include "script_assistance_test.moc"
