#include "core/blueprint/yaml/path.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/gui.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/theme.h"
#include "ui/designer/inspector/inspector.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;

namespace {

const QString original = R"(tosca_definitions_version: cloudify_dsl_1_4
description: A shop, with its orders on their own host.
imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-openstack-plugin
  - more.yaml
inputs:
  image:
    default: debian
dsl_definitions:
  cloud: &cloud
    region_name: north
node_templates:
  port:
    type: cloudify.nodes.openstack.Port
    properties:
      client_config: *cloud
  db_host:
    type: cloudify.nodes.openstack.Server
    properties:
      image: { get_input: image }
      flavor: m1.medium  # m1.small ran out of memory
      client_config: *cloud
      agent_config:
        user: debian
        key: { get_secret: shop_private_key }
    relationships:
      - type: cloudify.relationships.openstack.server_connected_to_port
        target: port
  orders:
    type: cloudify.nodes.Database
    relationships:
      - type: cloudify.relationships.contained_in
        target: db_host
groups:
  tier:
    members: [db_host]
)";

} // namespace

// Each step waits for the form, so a failure of one ends the test.
#define STEP(step) QVERIFY2(step, qPrintable(document()->text()))

class InspectorTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<OpenBlueprint> m_blueprint;
    std::unique_ptr<ui::Inspector> m_inspector;

    ui::Document *document() const { return m_blueprint->document(); }

    /// Until the snapshot is current and the form has followed it.
    bool settle() const
    {
        QCoreApplication::processEvents();
        const bool isCurrent = waitForSnapshot(document());
        QTest::qWait(0);
        QCoreApplication::processEvents();
        return isCurrent;
    }

    template <typename T = QWidget>
    T *find(const QString &name) const
    {
        T *widget = settle() ? m_inspector->findChild<T *>(name) : nullptr;
        return widget && widget->isVisible() ? widget : nullptr;
    }

    bool click(const QString &name)
    {
        QWidget *widget = find(name);
        if (widget)
            QTest::mouseClick(widget, Qt::LeftButton);
        return widget && settle();
    }

    bool type(const QString &name, const QString &text)
    {
        if (!click(name))
            return false;
        pressKey(Qt::Key_A, Qt::ControlModifier);
        pressKey(Qt::Key_Delete);
        typeText(text);
        return settle();
    }

    bool choose(const QString &name, const QString &entry)
    {
        auto *menu =
            click("menu:" + name) ? qobject_cast<QMenu *>(QApplication::activePopupWidget()) : nullptr;
        for (QAction *action : menu ? menu->actions() : QList<QAction *>()) {
            if (action->text() == entry) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                m_inspector->activateWindow();
                return QTest::qWaitForWindowActive(m_inspector.get(), patienceMs) && settle();
            }
        }
        return false;
    }

    bool openTab(int index)
    {
        auto *tabs = find<QTabBar>("inspectorTabs");
        if (tabs)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
        return tabs && settle();
    }

    Value at(const QString &path) const
    {
        const Value *value = settle() ? yaml::valueAt(document()->blueprint()->document().value(),
                                                      yamlValue(u'[' + path + u']').list())
                                      : nullptr;
        return value ? *value : Value("(nothing)");
    }

private slots:
    void init()
    {
        m_blueprint = std::make_unique<OpenBlueprint>(
            original, QMap<QString, QString>{
                          {"more.yaml", "node_templates:\n  far:\n    type: cloudify.nodes.WebServer\n"}});
        m_inspector = std::make_unique<ui::Inspector>(document());
        QVERIFY(showWindow(m_inspector.get(), {300, 780}));
        document()->select({{"db_host"}});
    }

    void cleanup()
    {
        m_inspector.reset();
        m_blueprint.reset();
    }

    void changesOnlyTheValue()
    {
        STEP(click("properties.agent_config.key"));
        pressKey(Qt::Key_Escape);
        photograph(m_inspector.get(), "node");
        QCOMPARE(find<QLineEdit>("properties.agent_config.install_method")->placeholderText(), "remote");
        STEP(type("properties.flavor", "m1.large\n"));
        QCOMPARE(document()->text(), QString(original).replace("m1.medium", "m1.large"));
        document()->undoStack()->undo();
        QCOMPARE(find<QLineEdit>("properties.flavor")->text(), "m1.medium");

        STEP(type("properties.resource_config.name", "orders\t"));
        QCOMPARE(at("node_templates, db_host, properties, resource_config"), yamlValue("name: orders"));
        STEP(type("properties.resource_config.name", "\n"));
        QCOMPARE(document()->text(), original);
    }

    void keepsFocusScrollAndTypingAcrossSnapshots()
    {
        STEP(click("label:more:properties"));
        STEP(type("properties.flavor", "half"));
        QScrollBar *bar = m_inspector->findChild<QScrollArea *>()->verticalScrollBar();
        bar->setValue(40);
        const QWidget *field = QApplication::focusWidget();
        QVERIFY(
            document()->replaceText("Elsewhere", QString(original).replace("user: debian", "user: admin")));
        QCOMPARE(find<QLineEdit>("properties.agent_config.user")->text(), "admin");
        QCOMPARE(QApplication::focusWidget(), field);
        QCOMPARE(bar->value(), 40);
        typeText("way");
        document()->select({{"port"}});
        QCOMPARE(at("node_templates, db_host, properties, flavor"), Value("halfway"));
    }

    void refusesAValueOfTheWrongType()
    {
        STEP(click("label:more:properties"));
        STEP(type("properties.use_public_ip", "perhaps\n"));
        QCOMPARE(find<QLabel>("message:properties.use_public_ip")->text(), "This must be true or false.");
        QCOMPARE(find<QLineEdit>("properties.use_public_ip")->text(), "perhaps");
        QCOMPARE(document()->text(), original);
        STEP(type("properties.use_public_ip", "t\t"));
        QCOMPARE(at("node_templates, db_host, properties, use_public_ip"), Value(true));
    }

    void completesAFunction()
    {
        STEP(choose("properties.flavor", "Runtime Property of a Node"));
        typeText("por\t");
        auto *completions = find<QListWidget>("completions");
        QVERIFY(completions);
        QVERIFY(clickRow(completions, "id"));
        STEP(settle());
        QCOMPARE(document()->text(), QString(original).replace("m1.medium", "{ get_attribute: [port, id] }"));

        STEP(choose("properties.flavor", "Value"));
        typeText("yes\n");
        QCOMPARE(at("node_templates, db_host, properties, flavor"), Value("yes"));
    }

    void takesYaml()
    {
        STEP(choose("properties.agent_config", "YAML"));
        photograph(m_inspector.get(), "yaml");
        pressKey(Qt::Key_End, Qt::ControlModifier);
        typeText("\nport: [22");
        pressKey(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(find<QLabel>("message:properties.agent_config"));
        pressKey(Qt::Key_End, Qt::ControlModifier);
        typeText("]  # why not");
        pressKey(Qt::Key_Return, Qt::ControlModifier);
        STEP(settle());
        QCOMPARE(document()->text(),
                 QString(original).replace("_key }\n", "_key }\n        port: [22]  # why not\n"));
    }

    void editsListsAndMaps()
    {
        STEP(click("label:more:properties.resource_config"));
        STEP(click("label:properties.resource_config.kwargs"));
        STEP(type("add:properties.resource_config.kwargs", "tags: []\n"));
        const QString tags = "properties.resource_config.kwargs.tags";
        STEP(type("add:" + tags, "one\n"));
        STEP(type("add:" + tags, "2\n"));
        STEP(choose(tags + "[1]", "Move Up"));
        STEP(type("add:properties.resource_config.kwargs", "zone\n"));
        typeText("west\n");
        photograph(m_inspector.get(), "collections");
        QCOMPARE(at("node_templates, db_host, properties, resource_config, kwargs"),
                 yamlValue("{tags: [2, one], zone: west}"));
        STEP(choose(tags + "[0]", "Remove"));
        QCOMPARE(at("node_templates, db_host, properties, resource_config, kwargs, tags"),
                 yamlValue("[one]"));
    }

    void editsHowAnInputIsAskedFor()
    {
        m_inspector.reset();
        m_blueprint = std::make_unique<OpenBlueprint>(
            QString("tosca_definitions_version: dell_1_1\nimports: [dell/types/types.yaml]\ninputs:\n"
                    "  use_proxy: {type: boolean, default: false}\n  size: {type: integer, default: 1}\n"
                    "  proxy:\n    type: string\n    constraints:\n      - min_length: 3\n"
                    "node_templates:\n  app: {type: dell.nodes.Root}\n"));
        m_inspector = std::make_unique<ui::Inspector>(document());
        QVERIFY(showWindow(m_inspector.get(), {300, 1400}));
        STEP(openTab(1));
        STEP(type("add:input_groups", "network\n"));
        typeText("Network\n");
        STEP(click("label:inputs.proxy"));
        STEP(type("inputs.proxy.display.group", "network\t"));
        STEP(type("inputs.proxy.display.index", "20\t"));
        STEP(type("inputs.proxy.allow_update", "false\t"));
        STEP(type("inputs.proxy.only_with", "use_proxy\t"));
        STEP(type("inputs.proxy.exclusive_with", "{ size: [2, 3] }\t"));
        STEP(type("add:inputs.proxy.constraints[0]", "error_message: Too short\n"));
        photograph(m_inspector.get(), "dell-input");
        QCOMPARE(at("input_groups, network, display_label"), Value("Network"));
        QCOMPARE(at("inputs, proxy"),
                 yamlValue("{type: string, constraints: [{min_length: 3, error_message: Too short}], "
                           "display: {group: network, index: 20}, allow_update: false, only_with: use_proxy, "
                           "exclusive_with: {size: [2, 3]}}"));
        QCOMPARE(document()->blueprint()->diagnostics.size(), 0);
    }

    void promotesToAnInput()
    {
        STEP(choose("properties.flavor", "Promote to Input"));
        QCOMPARE(at("inputs, flavor, default"), Value("m1.medium"));
        QCOMPARE(at("node_templates, db_host, properties, flavor"), yamlValue("get_input: flavor"));
        QCOMPARE(document()->undoStack()->count(), 1);
    }

    void promotesToASecretOnlyOnceItIsStored()
    {
        QSignalSpy notified(document(), &ui::Document::notified);
        STEP(choose("properties.agent_config.user", "Promote to Secret"));
        QTRY_COMPARE_WITH_TIMEOUT(notified.size(), 1, patienceMs);
        QCOMPARE(document()->text(), original);

        const QString keychain = writeFile(m_blueprint->filePath("bin/cyano-keychain"),
                                           "#!/bin/sh\ncat >\"$0.asked\"\necho '[{}]'\n");
        QVERIFY(QFile::setPermissions(keychain, QFile::ReadOwner | QFile::ExeOwner));
        STEP(choose("properties.agent_config.user", "Promote to Secret"));
        QTRY_COMPARE_WITH_TIMEOUT(notified.size(), 2, patienceMs);
        QCOMPARE(document()->text(),
                 QString(original).replace("user: debian", "user: { get_secret: db_host_user }"));
        QVERIFY(readFile(keychain + ".asked").contains("db_host_user"));
        QVERIFY(readFile(keychain + ".asked").contains("debian"));
    }

    void asksAboutASharedValue()
    {
        const QString region = "properties.client_config.region_name";
        STEP(click("label:properties.client_config"));
        STEP(type(region, "east\n"));
        photograph(m_inspector.get(), "sharing");
        pressKey(Qt::Key_Escape);
        QCOMPARE(find<QLineEdit>(region)->text(), "north");
        QCOMPARE(document()->text(), original);

        STEP(type(region, "south\n"));
        STEP(click("changeAll"));
        QCOMPARE(document()->text(), QString(original).replace("north", "south"));
        STEP(type(region, "west\n"));
        STEP(click("changeOne"));
        QCOMPARE(at("node_templates, db_host, properties, client_config, region_name"), Value("west"));
        QCOMPARE(at("node_templates, port, properties, client_config, region_name"), Value("south"));
    }

    void renamesAndCounts()
    {
        STEP(type("inspectorTitle", "vm\n"));
        QCOMPARE(document()->text(), QString(original).replace("db_host", "vm"));
        QCOMPARE(document()->selection().nodes, QStringList("vm"));
        STEP(type("inspectorTitle", "port\n"));
        QCOMPARE(find<QLineEdit>("inspectorTitle")->text(), "vm");
        STEP(click("label:instances"));
        STEP(type("capabilities.scalable.properties.default_instances", "3\n"));
        QCOMPARE(document()->blueprint()->nodes.find("vm")->instances.initial, 3);
    }

    void createsAScriptWithInputs()
    {
        document()->select({{"orders"}});
        STEP(openTab(1));
        const QString create = "interfaces.cloudify.interfaces.lifecycle.create";
        const QSignalSpy opened(document(), &ui::Document::openRequested);
        STEP(click("new:" + create));
        QCOMPARE(opened.value(0).value(0).toString(), m_blueprint->filePath("scripts/orders/create.sh"));
        QVERIFY(readFile(m_blueprint->filePath("scripts/orders/create.sh")).startsWith("#!/bin/bash"));
        STEP(click("label:" + create));
        STEP(type("add:" + create + ".inputs", "size: 3\n"));
        QCOMPARE(at("node_templates, orders, interfaces, cloudify.interfaces.lifecycle, create"),
                 yamlValue("{implementation: scripts/orders/create.sh, inputs: {size: 3}}"));

        STEP(type("interfaces.cloudify.interfaces.lifecycle.start", "compute.server.stop\t"));
        photograph(m_inspector.get(), "operations");
        QCOMPARE(document()
                     ->blueprint()
                     ->nodes.find("orders")
                     ->operations.find("cloudify.interfaces.lifecycle.start")
                     ->plugin,
                 "openstack");
        STEP(type("add:interfaces", "care.backup\n"));
        typeText("create.sh\t");
        QCOMPARE(at("node_templates, orders, interfaces, care, backup, implementation"),
                 Value("scripts/orders/create.sh"));
        QVERIFY(document()->blueprint()->isValid());
    }

    void editsRelationships()
    {
        STEP(openTab(2));
        STEP(type("add:relationships", "orders\n"));
        QVERIFY(find<QLabel>("message:add:relationships")->text().contains(u"cycle"));
        STEP(type("add:relationships", "far\n"));
        photograph(m_inspector.get(), "relationships");
        STEP(click("arrow-up:relationships[1]"));
        QCOMPARE(at("node_templates, db_host, relationships, 0, target"), Value("far"));

        STEP(click("label:relationships[0]"));
        STEP(type("type", "relationships.depends_on\t"));
        STEP(type("properties.connection_type", "all_to_one\n"));
        photograph(m_inspector.get(), "relationship");
        STEP(openTab(1));
        STEP(click("new:source_interfaces.cloudify.interfaces.relationship_lifecycle.establish"));
        const dsl::Relationship changed =
            document()->blueprint()->nodes.find("db_host")->relationships.first();
        QCOMPARE(changed.type, dsl::names::dependsOn);
        QCOMPARE(changed.properties["connection_type"], Value("all_to_one"));
        QVERIFY(changed.sourceOperations.find("cloudify.interfaces.relationship_lifecycle.establish")
                    ->isImplemented());

        document()->select({{"db_host"}});
        STEP(click("delete:relationships[0]"));
        QCOMPARE(document()->text(), original);
    }

    void editsAGroup()
    {
        document()->select({{}, {}, {"tier"}});
        STEP(type("add:members", "port\n"));
        STEP(click("label:scaling"));
        STEP(type("policies.tier_scaling.properties.default_instances", "2\n"));
        photograph(m_inspector.get(), "group");
        QCOMPARE(document()->blueprint()->scalingGroups.find("tier")->instances.initial, 2);
        STEP(click("minus:member:db_host"));
        QCOMPARE(at("groups, tier, members"), yamlValue("[port]"));
    }

    void editsTheBlueprintItself()
    {
        document()->select({});
        STEP(type("description", "Two\nlines"));
        STEP(type("add:labels", "env\n"));
        QCOMPARE(at("description"), Value("Two\nlines"));
        STEP(type("add:labels.env.values", "test\n"));
        QCOMPARE(at("labels, env, values"), yamlValue("[test]"));
        photograph(m_inspector.get(), "blueprint");
        STEP(click("delete:imports[2]"));
        STEP(type("add:imports", "more.yaml\n"));
        QCOMPARE(at("imports, 2"), Value("more.yaml"));

        STEP(openTab(1));
        STEP(type("add:inputs", "size\n"));
        typeText("big\n");
        photograph(m_inspector.get(), "inputs");
        QCOMPARE(at("inputs, size"), yamlValue("{type: string, default: big}"));
        STEP(click("label:inputs.image"));
        STEP(type("name:inputs.image", "os\n"));
        QCOMPARE(at("node_templates, db_host, properties, image"), yamlValue("get_input: os"));

        STEP(openTab(2));
        STEP(type("add:capabilities", "address\n"));
        typeText("{ get_attribute: [db_host, ip] }\n");
        QCOMPARE(at("capabilities, address, value"), yamlValue("get_attribute: [db_host, ip]"));

        STEP(openTab(3));
        STEP(type("add:node_types", "shop.Cache\n"));
        STEP(type("node_types.shop.Cache.derived_from", "DBMS\t"));
        STEP(type("add:node_types.shop.Cache.properties", "memory\n"));
        typeText("64m\n");
        photograph(m_inspector.get(), "types");
        QCOMPARE(
            at("node_types, shop.Cache"),
            yamlValue(
                "{derived_from: cloudify.nodes.DBMS, properties: {memory: {type: string, default: 64m}}}"));
        QVERIFY(document()->blueprint()->isValid());
    }

    void editsAnImportedNodeAndLeadsToItsFile()
    {
        document()->select({{"far"}});
        STEP(type("properties.port", "8080\n"));
        QCOMPARE(
            document()->workspace()->find(m_blueprint->filePath("more.yaml"))->text(),
            "node_templates:\n  far:\n    type: cloudify.nodes.WebServer\n    properties:\n      port: 8080\n");
        QCOMPARE(document()->text(), original);
        QString revealed;
        connect(document(), &ui::Document::revealRequested, this,
                [&](const SourceRange &range) { revealed = range.path(); });
        STEP(click("label:imported"));
        QCOMPARE(revealed, m_blueprint->filePath("more.yaml"));
    }

    void showsProblemsWithTheirFixes()
    {
        QVERIFY(document()->replaceText("Slip",
                                        QString(original).replace("get_input: image", "get_input: imgae")));
        QVERIFY(find<QLabel>("message:properties.image")->text().contains(u"imgae"));
        photograph(m_inspector.get(), "problem");
        STEP(click("fix:properties.image"));
        QCOMPARE(document()->text(), original);
    }
};

CYANO_TEST(InspectorTest)

#include "inspector_test.moc"
