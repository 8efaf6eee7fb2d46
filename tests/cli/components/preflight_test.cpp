#include "tests/cli/components/family.h"

using namespace cyano;
using namespace cyano::test;

class TreePreflightTest : public QObject
{
    Q_OBJECT

private slots:
    void faultDeepInTheTreeStopsEverything_data()
    {
        QTest::addColumn<QByteArray>("grandchild");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("named");
        QTest::newRow("input") << QByteArray("\n  db: {type: Part}\ninputs: {zone: {}}")
                               << "child-input-missing"
                               << "zone";
        QTest::newRow("secret") << QByteArray(
            "\n  db: {type: Part, properties: {setting: {get_secret: token}}}")
                                << "missing-secret" << "token";
        QTest::newRow("plugin") << QByteArray(R"(
  db: {type: Part, interfaces: {cloudify.interfaces.lifecycle: {create: absent.tasks.create}}}
plugins: {absent: {executor: central_deployment_agent, install: false}})")
                                << "plugin-unavailable" << "absent";
        QTest::newRow("blueprint") << component("lost", "nowhere") << "child-not-found" << "nowhere.yaml";
        QTest::newRow("cycle") << component("again", "middle") << "child-cycle" << "middle.yaml";
        QTest::newRow("manager") << QByteArray(R"(
  far:
    type: cloudify.nodes.SharedResource
    properties: {client: {host: manager.invalid}, resource_config: {deployment: {id: base}}})")
                                 << "component-setting" << "client";
    }

    void faultDeepInTheTreeStopsEverything()
    {
        QFETCH(QByteArray, grandchild);
        QFETCH(QString, code);
        QFETCH(QString, named);
        const Family family("\n  app: {type: Part}" + component("outer", "middle"));
        family.add("middle", component("inner", "deep"));
        family.add("deep", grandchild);
        VERIFY_FAILS(family.install(), code, named, "outer/inner");
        QCOMPARE(family.trace(), QStringList());
        QCOMPARE(family.deployments(), QStringList());
    }

    void blueprintMustBeKnownBeforeTheRun()
    {
        const Family family(component("part", "leaf") + "\ninputs: {file: {}}");
        family.change("blueprint", "leaf.yaml", "{get_input: file}");
        const Ran unasked = family.install();
        VERIFY_FAILS(unasked, "missing-input");
        QVERIFY2(!unasked.err.contains("child-unknown"), unasked.said());
        VERIFY_EXIT(family.install({"-i", "file=leaf.yaml", "--preflight"}), 0);
        family.change("blueprint", "{get_input: file}", "{get_attribute: [SELF, file]}");
        VERIFY_FAILS(family.install({"-i", "file=leaf.yaml"}), "child-unknown", "main_file_name");
    }

    void misspeltCapabilityIsWarnedOf()
    {
        const QByteArray reader =
            "\n  app: {type: Part, properties: {setting: {get_attribute: [part, capabilities, sise]}}}";
        const Family family(component("part", "middle") + reader);
        family.add("middle", component("part", "leaf") + reader + "\ncapabilities: {size: {value: 1}}");
        for (const Ran &ran : {family.install({"--preflight"}),
                               family.run({"deployments", "create", "demo", "-b", "blueprint.yaml"}),
                               family.start("install"), family.update({"--preview"}), family.update()}) {
            VERIFY_EXIT(ran, 0);
            QVERIFY2(ran.err.count("Did you mean 'size'?") == 2, ran.said());
        }
    }

    void depthHasALimit()
    {
        const Family family(component("part", "level1"));
        for (int level = 1; level < 8; ++level)
            family.add("level" + QString::number(level),
                       component("part", "level" + QByteArray::number(level + 1)));
        family.add("level8", "\n  db: {type: Part}");
        VERIFY_EXIT(family.install({"--preflight"}), 0);
        family.add("level8", component("part", "leaf"));
        VERIFY_FAILS(family.install({"--preflight"}), "child-limit", "8 levels");
    }

    void whatOnlyTheRunCanTellIsLeftForIt()
    {
        const Family family(
            component("first", "leaf", "id: one, inputs: {size: large}")
            + component("second", "leaf", "id: two, inputs: {size: {get_capability: [one, size]}}",
                        "relationships: [{type: cloudify.relationships.depends_on, target: first}]")
            + "\noutputs: {size: {value: {get_attribute: [second, capabilities, size]}}}");
        VERIFY_EXIT(family.install(), 0);
        QCOMPARE(family.outputs()["size"], Value("large"));
    }

    void updateToAnIdThatCannotBeUsedChangesNothing_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("code");
        QTest::newRow("taken") << "kid=base" << "child-id-taken";
        QTest::newRow("taken below") << "grandchild=base" << "child-id-taken";
        QTest::newRow("the parent's") << "kid=demo" << "child-id-taken";
        QTest::newRow("twice") << "kid=deep" << "child-id-taken";
        QTest::newRow("missing") << "shared=nowhere" << "shared-unavailable";
        QTest::newRow("not installed") << "shared=idle" << "shared-unavailable";
    }

    void updateToAnIdThatCannotBeUsedChangesNothing()
    {
        QFETCH(QString, input);
        QFETCH(QString, code);
        const Family family(
            component("outer", "middle", "id: {get_input: kid}, inputs: {id: {get_input: grandchild}}")
            + sharedResource("used", "{get_input: shared}")
            + "\ninputs: {kid: {default: mid}, grandchild: {default: deep}, shared: {default: base}}");
        family.add("middle", component("inner", "leaf", "id: {get_input: id}") + "\ninputs: {id: {}}");
        VERIFY_EXIT(family.run({"install", "leaf.yaml", "-d", "base"}), 0);
        VERIFY_EXIT(family.run({"deployments", "create", "idle", "-b", "leaf.yaml"}), 0);
        VERIFY_EXIT(family.install(), 0);
        family.takeTrace();
        VERIFY_FAILS(family.update({"-i", input, "--preview"}), code, input.section(u'=', 1));
        VERIFY_FAILS(family.update({"-i", input}), code);
        QCOMPARE(family.trace(), QStringList());
        QCOMPARE(family.runsOf("demo"), QStringList("install terminated"));
    }

    void installRunsNothingUntilItsIdsCanBeUsed()
    {
        const Family family("\n  app: {type: Part}" + component("part", "leaf", "id: one")
                            + sharedResource("used", "base"));
        VERIFY_EXIT(family.run({"deployments", "create", "one", "-b", "leaf.yaml"}), 0);
        VERIFY_FAILS(family.install({"--preflight"}), "child-id-taken", "shared-unavailable");
        QCOMPARE(family.deployments(), QStringList("one"));
        VERIFY_FAILS(family.install(), "child-id-taken", "shared-unavailable", "nothing has run");
        VERIFY_EXIT(family.run({"deployments", "delete", "one"}), 0);
        VERIFY_FAILS(family.start("install"), "shared-unavailable");
        QCOMPARE(family.runsOf("demo"), QStringList());
        VERIFY_EXIT(family.run({"install", "leaf.yaml", "-d", "base"}), 0);
        VERIFY_EXIT(family.start("install"), 0);
    }

    void scalingOutAFixedIdIsRefusedBeforeAnythingRuns()
    {
        const Family family(component("fixed", "leaf", "id: one") + component("outer", "mid")
                            + component("free", "leaf", "id: many, auto_inc_suffix: true"));
        family.add("mid", component("inner", "leaf", "id: deep"));
        VERIFY_EXIT(family.install(), 0);
        family.takeTrace();
        VERIFY_FAILS(family.start("scale", {"scalable_entity_name=fixed"}), "child-id-taken", "'one'");
        VERIFY_FAILS(family.start("scale", {"scalable_entity_name=outer"}), "child-id-taken", "'deep'");
        QCOMPARE(family.trace(), QStringList());
        QCOMPARE(family.runsOf("demo"), QStringList("install terminated"));
        VERIFY_EXIT(family.start("scale", {"scalable_entity_name=free"}), 0);
        QVERIFY(family.deployments().contains("many-1"));
    }

    void renamedComponentMayKeepItsId()
    {
        const Family family(component("old", "leaf", "id: one"));
        VERIFY_EXIT(family.install(), 0);
        family.change("blueprint", "  old:", "  fresh:");
        VERIFY_EXIT(family.update(), 0);
        QCOMPARE(family.trace(), dbUp + dbDown + dbUp);
    }

    void rehearsalReachesTheChildrenAndLeavesNothing()
    {
        const Family family(component("outer", "middle", "id: mid"));
        family.add("middle", component("inner", "leaf", "id: deep, inputs: {size: {get_secret: absent}}"));
        const Ran rehearsal = family.install({"--dry-run"});
        VERIFY_EXIT(rehearsal, 0);
        QVERIFY2(QString(rehearsal.out + rehearsal.err).contains("[deep db_"), rehearsal.said());
        QCOMPARE(family.deployments(), QStringList());

        family.change("middle", "{get_secret: absent}", "large");
        VERIFY_EXIT(family.install(), 0);
        QCOMPARE(family.takeTrace(), dbUp);
        family.change("middle", "large", "huge");
        for (const Ran &ran :
             {family.run({"uninstall", "demo", "--dry-run"}), family.update({"--dry-run"})}) {
            VERIFY_EXIT(ran, 0);
            QVERIFY2(QString(ran.out + ran.err).contains("[deep db_"), ran.said());
        }
        QCOMPARE(family.trace(), QStringList());
        QCOMPARE(family.runsOf("deep"), QStringList("install terminated"));
    }
};

CYANO_TEST(TreePreflightTest)

#include "preflight_test.moc"
