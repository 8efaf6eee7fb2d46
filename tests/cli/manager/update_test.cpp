#include "tests/cli/deployments/project.h"
#include "tests/fixtures/fake_manager.h"

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray managedSite = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
dsl_definitions:
  step: &step {implementation: say.sh, executor: central_deployment_agent}
inputs:
  size: {type: integer, default: 1}
  db_password: {type: string, default: ''}
node_types:
  Piece: {derived_from: cloudify.nodes.Root, properties: {text: {default: ''}}}
  Other: {derived_from: Piece}
node_templates:
  db:
    type: Piece
    properties: {text: {get_input: db_password}}
    interfaces: {cloudify.interfaces.lifecycle: {create: *step, delete: *step}}
  web:
    type: Piece
    properties: {text: {get_input: size}}
    interfaces: {cloudify.interfaces.lifecycle: {create: *step, delete: *step}}
  page:
    type: Piece
    interfaces: {cloudify.interfaces.lifecycle: {create: *step}}
    relationships: [{type: cloudify.relationships.contained_in, target: web}]
  tuned:
    type: Piece
    properties: {text: low}
    interfaces: {cloudify.interfaces.lifecycle: {update: *step}}
  front:
    type: Piece
    relationships: [{type: cloudify.relationships.connected_to, target: db}]
  old:
    type: Piece
    interfaces: {cloudify.interfaces.lifecycle: {create: *step, delete: *step}}
)";

QByteArray mixedSite()
{
    return QByteArray(managedSite)
        .replace("  old:", "  new:")
        .replace("text: low", "text: high")
        .replace("target: db", "target: tuned");
}

} // namespace

class ManagerUpdateTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FakeManager> m_fake;
    std::unique_ptr<Project> m_project;

    Ran run(const QStringList &words) const
    {
        return m_project->run(words + QStringList{"--manager", m_fake->address().toString()});
    }

    Value query(const QStringList &words) const
    {
        return m_project->query(words + QStringList{"--manager", m_fake->address().toString()});
    }

    QStringList updateTo(const QByteArray &text) const
    {
        m_project->write("blueprint.yaml", text);
        return {"deployments", "update", "demo", "-b", "blueprint.yaml"};
    }

    QString idOf(const QString &node) const
    {
        for (const Value &instance : m_fake->table("node-instances")) {
            if (instance["node_id"].string() == node)
                return instance["id"].string();
        }
        return {};
    }

    static QString listed(const Value &changes)
    {
        QStringList lines;
        for (const Value &change : changes.list())
            lines.append(change["action"].string() + u' ' + change["node_id"].string());
        return lines.join(", ");
    }

    /// What the last execution has run.
    QString operations() const
    {
        QStringList lines;
        const Value last = m_fake->table("executions").last()["id"];
        const Value events = query({"events", "list", "-d", "demo"});
        for (const Value &event : events.list()) {
            if (event["execution_id"] == last && event["message"].string() == u"working")
                lines.append(event["node_instance_id"].string().section(u'_', 0, 0) + u' '
                             + event["operation"].string().section(u'.', -1));
        }
        return lines.join(", ");
    }

    bool isUntouched() const
    {
        return m_fake->table("blueprints").size() == 1 && m_fake->table("deployment-updates").isEmpty()
               && query({"executions", "list", "-d", "demo"}).list().size() == 1;
    }

private slots:
    void init()
    {
        m_fake = std::make_unique<FakeManager>();
        m_project = std::make_unique<Project>(twoTiers);
        m_project->write("blueprint.yaml", managedSite);
        m_project->write("say.sh", "#!/bin/bash\nctx logger info working\n");
        m_project->environment.insert("CLOUDIFY_USERNAME", "admin");
        m_project->environment.insert("CLOUDIFY_PASSWORD", FakeManager::password());
        m_project->environment.insert("CLOUDIFY_TENANT", "default_tenant");
        VERIFY_EXIT(run(Project::installation + QStringList{"-i", "db_password=hunter2-old"}), 0);
    }

    void doesWhatItsPreviewListed()
    {
        const QStringList update = updateTo(mixedSite()) + QStringList{"-i", "size=2"};
        const Value preview = query(update + QStringList{"--preview"});
        QCOMPARE(listed(preview["changes"]),
                 "remove old, replace web, replace page, update tuned, add new, unlink front, link front");
        const Ran shown = run(update + QStringList{"--preview"});
        QVERIFY2(shown.out.contains("modify property nodes.web.properties.text")
                     && shown.out.contains("1 → 2"),
                 shown.said());
        QVERIFY2(!(shown.out + shown.err).contains("workflows."), shown.said());
        QVERIFY2(shown.err.contains("uninstalls 'web' with its new")
                     && shown.err.contains("check of 'tuned' fails"),
                 shown.said());
        QVERIFY(isUntouched());

        VERIFY_EXIT(run(update + QStringList{"--fingerprint", preview["fingerprint"].string()}), 0);
        QCOMPARE(operations(), "old delete, tuned update, web delete, web create, page create, new create");
        QCOMPARE(m_fake->table("executions").last()["parameters"]["force"], Value(false));
        QCOMPARE(m_fake->table("executions").last()["parameters"]["inputs"], Value(ValueMap{{"size", 2}}));
        QCOMPARE(listed(query(update + QStringList{"--preview"})["changes"]), "");

        VERIFY_EXIT(run({"deployments", "update", "demo", "--to-revision", "1"}), 0);
        QCOMPARE(operations(), "new delete, tuned update, web delete, web create, page create, old create");
        QCOMPARE(query({"deployments", "inputs", "demo"})["size"], Value(1));
        QCOMPARE(query({"deployments", "revisions", "demo"}).list().size(), 3);
        QVERIFY(run({"deployments", "revisions", "demo", "1", "2"}).out.contains("\"low\" → \"high\""));
        VERIFY_FAILS(run({"deployments", "update", "demo", "--to-revision", "4"}), "no revision 4");
        VERIFY_EXIT(run({"uninstall", "demo"}), 0);
        QVERIFY(m_fake->table("blueprints").isEmpty());
    }

    void refusesBeforeAnythingRuns()
    {
        VERIFY_FAILS(
            run(updateTo(QByteArray(managedSite).replace("old:\n    type: Piece", "old:\n    type: Other"))),
            "type or container of 'old'");
        VERIFY_FAILS(run(updateTo(managedSite + "groups: {pair: {members: [db]}}\n")), "group 'pair'");
        VERIFY_FAILS(run(updateTo(QByteArray(managedSite)
                                      .replace("target: db",
                                               "target: db, properties: {connection_type: all_to_one}"))),
                     "properties of the relationship");
        VERIFY_FAILS(run(updateTo(managedSite) + QStringList{"-i", "sise=2"}), "sise");
        VERIFY_FAILS(run(updateTo(managedSite) + QStringList{"-r", "web_none"}), "no node instance");
        m_fake->control("refuse_input", "size");
        VERIFY_FAILS(run(updateTo(mixedSite())), "violates a constraint");
        m_fake->control("refuse_input", Value());
        m_fake->control("depended_on");
        VERIFY_FAILS(run(updateTo(mixedSite())), "depend on it", "--force");

        QVERIFY(QFile::rename(m_project->path("say.sh"), m_project->path("tell.sh")));
        VERIFY_FAILS(run(updateTo(mixedSite().replace("say.sh", "tell.sh")) + QStringList{"--force"}),
                     "uninstall 'old'", "say.sh");
        QVERIFY(isUntouched());
        VERIFY_EXIT(run({"deployments", "update", "demo", "-i", "size=3", "--force"}), 0);
    }

    void warnsOfEachFaultWhereItWouldStrike()
    {
        const auto warns = [this](const QByteArray &text, const QStringList &flags, const char *words) {
            const Ran ran = run(updateTo(text) + flags + QStringList{"--preview"});
            return ran.status == 0 && ran.err.contains(QLatin1String(words));
        };
        const auto with = [](const char *before, const char *after) {
            return QByteArray(managedSite).replace(before, after);
        };
        QVERIFY(!warns(managedSite, {}, "manager-fault"));
        QVERIFY(warns(with("connected_to", "depends_on"), {}, "from 'front' to 'db', and loses a link"));
        QVERIFY(warns(with("target: db", "target: web"), {"-i", "size=2"}, "both its old and its new links"));
        QVERIFY(warns(with("target: db", "target: web"), {"--skip-install"}, "no later install"));
        QVERIFY(warns(with("default: 1", "default: 5"), {}, "--reset-input size"));
        QVERIFY(warns(with("default: 1", "default: 5"), {"--reset-input", "size"}, "uninstalls 'web' with"));
        QVERIFY(warns(managedSite, {"-r", idOf("web")}, "without what it contains"));
        QVERIFY(warns(managedSite, {"-i", "size=2", "--skip-reinstall"}, "stores the new values of 'web'"));
        QVERIFY(
            warns(with("{update: *step}", "{update: *step, check_drift: *step}"), {}, "does, for: tuned."));
        QVERIFY(warns(
            with("text: low}",
                 "text: high}\n    relationships: [{type: cloudify.relationships.depends_on, target: web}]"),
            {"-i", "size=2"}, "'tuned' before 'web'"));
        QVERIFY(warns(managedSite + "    capabilities: {scalable: {properties: {default_instances: 2}}}\n",
                      {}, "number of instances of 'old'"));
        QVERIFY(isUntouched());
    }

    void asksOnATerminalAndLeavesNothingIfDeclined()
    {
        // It destroys nothing, unless a fault of the manager strikes.
        const QStringList update = updateTo(QByteArray(managedSite).replace("text: low", "text: high"));
        m_project->prelude = "echo no | script -qec \"$*\" /dev/null; exit";
        const Ran declined = run(update);
        m_project->prelude.clear();
        VERIFY_EXIT(declined, 1);
        QVERIFY2(declined.out.contains("check of 'tuned' fails") && declined.out.contains("Type 'yes'"),
                 declined.said());
        QVERIFY(isUntouched());

        m_project->prelude = "echo yes | script -qec \"$*\" /dev/null; exit";
        VERIFY_EXIT(run(update), 0);
        m_project->prelude.clear();
        QCOMPARE(operations(), "tuned update");
    }

    void showsNoPassword()
    {
        const QStringList update = {"deployments", "update", "demo", "-i", "db_password=hunter2-new"};
        for (const QStringList &words :
             {update + QStringList{"--preview"}, update + QStringList{"--preview", "--json"}, update,
              QStringList{"deployments", "revisions", "demo", "1", "--json"}}) {
            const Ran ran = run(words);
            VERIFY_EXIT(ran, 0);
            QVERIFY2((ran.out + ran.err).contains("db") && !(ran.out + ran.err).contains("hunter2"),
                     ran.said());
        }
        m_fake->control("refuse_input", "db_password");
        VERIFY_FAILS(run(update), "Value <hidden> of input");
    }

    void stopsIfTheDeploymentHasChanged()
    {
        const QStringList update = updateTo(mixedSite());
        const QString fingerprint = query(update + QStringList{"--preview"})["fingerprint"].string();
        m_fake->control("change", ValueMap{{"table", "node-instances"},
                                           {"id", idOf("db")},
                                           {"fields", ValueMap{{"state", "stopped"}}}});
        VERIFY_FAILS(run(update + QStringList{"--fingerprint", fingerprint}), "changed since the preview");
        QVERIFY(isUntouched());

        m_fake->control("hold", "update");
        m_fake->control("update", ValueMap{{"deployment", "demo"},
                                           {"blueprint_id", m_fake->table("blueprints").first()["id"]},
                                           {"preview", false}});
        VERIFY_FAILS(run(update), "Another execution");
    }

    void saysWhatIsTrueOfAFailedUpdate()
    {
        const QStringList update = updateTo(mixedSite());
        m_fake->control("fail", "old delete");
        const Ran failed = run(update);
        VERIFY_FAILS(failed, "cannot resume", "finishes only its removals");
        QVERIFY(!failed.err.contains("executions resume"));
        m_fake->control("fail", Value());
        QCOMPARE(listed(query(update + QStringList{"--preview"})["changes"]), "remove old");
        const Ran repeated = run(update);
        VERIFY_EXIT(repeated, 0);
        QVERIFY2(repeated.err.contains("The last update did not finish"), repeated.said());
        QCOMPARE(operations(), "old delete");
    }

    void outlastsALostReplyAndNamesAForgottenRevision()
    {
        const QString first = m_fake->table("blueprints").first()["id"].string();
        m_fake->control("lose_reply", "POST deployment-updates");
        VERIFY_EXIT(run(updateTo(mixedSite())), 0);
        QCOMPARE(m_fake->table("deployment-updates").size(), 2);
        VERIFY_EXIT(run({"blueprints", "remove", first}), 0);
        QCOMPARE(query({"deployments", "revisions", "demo"}).list().size(), 2);
        VERIFY_FAILS(run({"deployments", "update", "demo", "--to-revision", "1"}),
                     "no longer has revision 1");
    }
};

CYANO_TEST(ManagerUpdateTest)
#include "update_test.moc"
