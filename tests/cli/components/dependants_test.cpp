#include "tests/cli/components/family.h"

using namespace cyano;
using namespace cyano::test;

class DependantsTest : public QObject
{
    Q_OBJECT

private slots:
    void userOfAChildProtectsTheWholeTree()
    {
        const Family family("\n  app: {type: Part}" + component("part", "leaf", "id: one"));
        family.add("user", sharedResource("used", "one"));
        VERIFY_EXIT(family.install(), 0);
        VERIFY_EXIT(family.run({"install", "user.yaml", "-d", "user"}), 0);
        family.takeTrace();
        VERIFY_FAILS(family.run({"uninstall", "demo"}), "'user' relies on 'one'", "--force");
        VERIFY_FAILS(family.start("stop"), "'user' relies on 'one'");
        // An update that leaves that child alone disturbs nobody.
        VERIFY_EXIT(family.update(), 0);
        family.change("leaf", "small", "large");
        VERIFY_FAILS(family.update({"--preview"}), "'user' relies on 'one'");
        VERIFY_FAILS(family.update(), "'user' relies on 'one'");
        family.change("blueprint", "id: one", "id: two");
        VERIFY_FAILS(family.update({"--preview"}), "'user' relies on 'one'");
        VERIFY_FAILS(family.update(), "'user' relies on 'one'");
        QCOMPARE(family.trace(), QStringList());
        QCOMPARE(family.runsOf("demo"), QStringList({"install terminated", "update terminated"}));

        VERIFY_EXIT(family.run({"uninstall", "demo", "--force"}), 0);
        VERIFY_EXIT(family.run({"uninstall", "user"}), 0);
        QCOMPARE(family.deployments(), QStringList());
    }

    void siblingsThatShareAChildDoNotHoldTheirParentBack()
    {
        const Family family(
            component("base", "leaf", "id: one")
            + component("service", "user", {},
                        "relationships: [{type: cloudify.relationships.depends_on, target: base}]"));
        family.add("user", sharedResource("used", "one"));
        VERIFY_EXIT(family.install(), 0);
        VERIFY_EXIT(family.start("restart"), 0);
        family.change("leaf", "small", "large");
        VERIFY_EXIT(family.update(), 0);
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.trace(), dbUp + QStringList({"db stop", "db start"}) + dbDown + dbUp + dbDown);
        QCOMPARE(family.deployments(), QStringList());
    }

    void onDemandDeploymentLeavesWithItsLastUser()
    {
        const Family family(sharedResource("used", "base"));
        VERIFY_EXIT(family.run({"deployments", "create", "base", "-b", "leaf.yaml", "--labels",
                                "csys-obj-type:on-demand-resource"}),
                    0);
        const auto other = family.launch({"install", "blueprint.yaml", "-d", "other"});
        VERIFY_EXIT(family.install(), 0);
        VERIFY_EXIT(Project::finish(*other), 0);
        VERIFY_EXIT(family.run({"uninstall", "other", "--force"}), 0);
        const QString used = family.instance("used")["id"].string();
        VERIFY_EXIT(family.update({"--reinstall-list", used}), 0);
        QCOMPARE(family.takeTrace(), dbUp);
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.trace(), dbDown);
    }

    void previewListsAnOnDemandDeploymentThatLosesItsLastUser()
    {
        const Family family("\n  app: {type: Part}" + sharedResource("one", "base")
                            + sharedResource("two", "base"));
        VERIFY_EXIT(family.run({"deployments", "create", "base", "-b", "leaf.yaml", "--labels",
                                "csys-obj-type:on-demand-resource"}),
                    0);
        VERIFY_EXIT(family.install(), 0);
        family.takeTrace();
        family.change("blueprint", sharedResource("one", "base"), "");
        QCOMPARE(family.preview()["children"].list().size(), 0);
        family.change("blueprint", sharedResource("two", "base"), "");
        const ValueList others = family.preview()["children"].list();
        QCOMPARE(others.size(), 1);
        QCOMPARE(others[0]["deployment_id"], Value("base"));
        QCOMPARE(others[0]["changes"].list().value(0)["action"], Value("remove"));
        QVERIFY(family.update({"--preview"}).out.contains("In the on-demand deployment 'base'"));
        VERIFY_EXIT(family.update(), 0);
        QCOMPARE(family.trace(), dbDown);
    }

    void recursiveUninstallTakesTheServicesFirst()
    {
        const Family family("\n  site: {type: Part}");
        family.add("user", "\n  app: {type: Part}" + sharedResource("used", "a-base"));
        VERIFY_EXIT(family.install(), 0);
        VERIFY_EXIT(family.run({"install", "leaf.yaml", "-d", "a-base", "--labels", "csys-obj-parent:demo"}),
                    0);
        VERIFY_EXIT(family.run({"install", "user.yaml", "-d", "b-user", "--labels", "csys-obj-parent:demo"}),
                    0);
        family.takeTrace();
        VERIFY_FAILS(family.run({"uninstall", "demo"}), "'a-base' relies on", "'b-user' relies on",
                     "recursive");
        VERIFY_EXIT(family.run({"uninstall", "demo", "-p", "recursive=true"}), 0);
        QCOMPARE(family.trace(), QStringList({"app stop", "app delete"}) + dbDown
                                     + QStringList({"site stop", "site delete"}));
    }
};

CYANO_TEST(DependantsTest)

#include "dependants_test.moc"
