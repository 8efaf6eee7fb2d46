#include "core/base/json.h"
#include "core/plugins/terraform/formats/machines.h"
#include "core/plugins/terraform/formats/plan.h"
#include "core/plugins/terraform/formats/slipstream.h"
#include "core/plugins/terraform/formats/state.h"
#include "tests/support/testing.h"

using namespace cyano;
using namespace cyano::terraform;
using test::yamlValue;

/// What is made of Terraform's JSON.
class OutputTest : public QObject
{
    Q_OBJECT

private slots:
    void showsAPlanAsADiff();
    void hidesWhatIsSensitiveInTheState();
    void knowsWhenAPlanLacksTheStatesMarks();
    void tellsMachinesApart();
};

void OutputTest::showsAPlanAsADiff()
{
    const Value json = yamlValue(R"(
variables: {password: {value: hunter2hunter2}}
resource_changes:
- {address: a.same, change: {actions: [no-op]}}
- {address: data.a.read, change: {actions: [read]}}
- address: a.new
  change: {actions: [create], before: null, after: {size: 1, tags: {Name: x}, key: k, url: 'db:hunter2hunter2@h'},
           after_unknown: {id: true}, after_sensitive: {key: true}}
- address: a.again[0]
  change: {actions: [delete, create], before: {id: i, disk: [{gb: 1}], text: "a\nb\n", pin: '1'},
           after: {disk: [{gb: 2}], text: "a\nc\n", pin: '2'}, after_unknown: {id: true},
           before_sensitive: {pin: true}, replace_paths: [[disk, 0]]}
- {address: a.old, change: {actions: [delete], before: {id: j}, after: null}}
output_changes: {ip: {before: x, after_unknown: true}})");
    const Plan plan(json, {"hunter2hunter2"});
    QCOMPARE(plan.text(), QString::fromUtf8(R"diff(Plan: 1 to create, 0 to change, 1 to replace, 1 to destroy.

+ a.new will be created
    + key = (sensitive value)
    + size = 1
    + tags.Name = "x"
    + url = (sensitive value)

± a.again[0] will be replaced
    ~ disk[0].gb = 1 -> 2  # forces replacement
    ~ pin = (sensitive value) -> (sensitive value)
    ~ text:
          a
        - b
        + c

- a.old will be destroyed

Outputs:
    ~ ip = "x" -> (known after apply))diff"));
    QVERIFY(!toJson(plan.publicJson()).contains("hunter2"));
    QCOMPARE(Value(plan.drift())["a.again[0]"]["fields"]["disk[0].gb"],
             yamlValue("{expected: 2, actual: 1}"));
    QVERIFY(plan.digest() != Plan().digest());
}

void OutputTest::hidesWhatIsSensitiveInTheState()
{
    const Value state = yamlValue(R"(
resources:
- {mode: data, type: d, name: web, instances: [{attributes: {}}]}
- mode: managed
  type: a
  name: web
  instances:
  - index_key: x.y
    private: c2VjcmV0
    attributes: {id: i, key: k, tags: {open: o, shut: s}, planned: p, schema: s, copy: xx-hunter2hunter2}
    sensitive_attributes: [[{value: key}], [{value: tags}, {value: {value: shut}}]]
- {module: module.m, mode: managed, type: b, name: web, instances: [{index_key: 0, attributes: {}}]})");
    const Value plan = yamlValue(
        R"(resource_changes: [{address: 'a.web["x.y"]', change: {after_sensitive: {planned: true}}}])");
    const Value schema = yamlValue(R"(values: {root_module: {
    resources: [{mode: managed, type: a, name: web, index: x.y, sensitive_values: {schema: true}}],
    child_modules: [{address: module.m, resources: [
        {mode: data, type: d, name: e, values: {a: open, b: [shut]}, sensitive_values: {b: [true]}}]}]}})");
    QCOMPARE(sensitiveMasks(schema).names(), (QStringList{"a.web[\"x.y\"]", "module.m.data.d.e"}));
    QCOMPARE(sensitiveData(schema), QStringList{"shut"});
    const Value shown = publicResources(state, schema, plan, {"hunter2hunter2"});
    QCOMPARE(
        shown["web"]["instances"].list().first()["attributes"],
        yamlValue(
            "{id: i, key: &h (sensitive value), tags: {open: o, shut: *h}, planned: *h, schema: *h, copy: *h}"));
    QVERIFY(!toJson(shown).contains("c2VjcmV0"));
    QVERIFY(shown.contains("data.d.web") && shown.contains("module.m.b.web"));
    QCOMPARE(managedObjects(state["resources"]).names(),
             (QStringList{"a.web[\"x.y\"]", "module.m.b.web[0]"}));
    QCOMPARE(typeOf("module.m[\"]\"].a.web[\"x.y\"]"), "a");
}

void OutputTest::knowsWhenAPlanLacksTheStatesMarks()
{
    const Value state = yamlValue(R"(resources:
- {mode: managed, type: a, name: b, instances: [{attributes: {id: i, ips: [x], login: [{key: k}]}}]}
- {mode: data, type: d, name: e, instances: [{attributes: {id: j}}]})");
    const QString read = "prior_state: {values: {root_module: {resources: [{mode: data, type: d, name: e, "
                         "values: {id: j}}]}}}\n";
    const QString change = "resource_changes:\n- {mode: managed, address: a.b, change: {after: %1}}\n";
    const auto marksAll = [&](const QString &plan) { return planMarksAll(state, yamlValue(plan)); };
    QVERIFY(marksAll(read + change.arg("{login: [{}]}")));
    QVERIFY(!marksAll(read + change.arg("{}")));
    QVERIFY(!marksAll(read + change.arg("{login: []}")));
    QVERIFY(!marksAll(read));
    QVERIFY(!marksAll(change.arg("{login: [{}]}")));
    QVERIFY(!marksAll(read + change.arg("{login: [{}]}") + "- {mode: data, address: data.d.e}"));
}

void OutputTest::tellsMachinesApart()
{
    using Pairs = QMap<QString, qint64>;
    const ValueMap objects = yamlValue(R"(
a.m[0]: {attributes: {network_interface: [{network_ip: 10.0.0.1}]}}
a.m["k"]: {attributes: {private_ip: 10.0.0.2}}
azurerm_windows_virtual_machine.w: {attributes: {id: /VM/w, computer_name: desk, private_ip_address: 10.0.0.3}}
run.w: {attributes: {virtual_machine_id: /vm/w}}
aws_autoscaling_group.g: {attributes: {desired_capacity: 2}})")
                                 .map();
    const QList<Machine> two = machinesOf("a.m[0]", objects) + machinesOf("a.m[\"k\"]", objects);
    QCOMPARE(matchCallers(two, {{7, "h", {"label:" + labelOf("a.m[\"k\"]")}}}), (Pairs{{"a.m[\"k\"]", 7}}));
    QCOMPARE(matchCallers(two, {{7, "h", {}}, {8, "h", {"10.0.0.1"}}}),
             (Pairs{{"a.m[0]", 8}, {"a.m[\"k\"]", 7}}));
    QCOMPARE(matchCallers(two, {{7, "h", {}}, {8, "h", {}}}), Pairs());
    QCOMPARE(matchCallers(two.mid(0, 1), {{7, "h", {"label:5"}}}), Pairs());

    const QList<Machine> windows = machinesOf("run.w", objects);
    QCOMPARE(windows.first().ip(), "10.0.0.3");
    QCOMPARE(matchCallers(two + windows, {{9, "DESK", {}}}),
             (Pairs{{"azurerm_windows_virtual_machine.w", 9}}));
    QCOMPARE(
        matchCallers(machinesOf("aws_autoscaling_group.g", objects), {{1, "a", {}}, {2, "b", {}}}).size(), 2);
}

CYANO_TEST(OutputTest)
#include "output_test.moc"
