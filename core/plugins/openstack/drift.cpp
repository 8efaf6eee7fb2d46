// Whether a resource is still there, and still as the deployment left it.

#include "core/base/json.h"
#include "core/deployment/engine/call.h"
#include "core/plugins/openstack/lifecycle.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

constexpr char driftRulesField[] = "security_group_rules";

QString ruleText(const Value &rule)
{
    const Value telling = withoutBlanks(only(rule, {"protocol", "remote_ip_prefix", "remote_group_id"}));
    QStringList words = {text(rule["direction"]), text(rule["ethertype"])};
    for (const Entry &field : telling.map())
        words.append(text(field.value));
    if (!rule["port_range_min"].isNull())
        words.append(text(rule["port_range_min"]) + u'-' + text(rule["port_range_max"]));
    return words.join(u' ');
}

/// Leaves out the rules that are nodes, and answer for themselves.
Value rulesOf(const Operation &operation, const Value &rules)
{
    QSet<QString> nodes;
    for (const model::Instance &instance : operation.call.deployment().topology.instances())
        nodes.insert(resourceIdOf(operation.call, instance));
    QStringList lines;
    for (const Value &rule : rules.list()) {
        if (!nodes.contains(text(rule["id"])))
            lines.append(ruleText(rule));
    }
    return Value::fromStrings(lines);
}

/// Services list things in no fixed order, and spell nothing in several ways.
Value comparable(const Operation &operation, const QString &field, const Value &value)
{
    if (field == u"attachments")
        return comparable(operation, {}, Value::fromStrings(column(value.list(), "server_id")));
    if (field == u"image" || field == u"flavor")
        return value.contains("original_name") ? value["original_name"] : value["id"];
    // An aggregate repeats its zone here.
    if (field == u"metadata")
        return without(value, "availability_zone");
    if (isBlank(value))
        return {};
    if (!value.isList())
        return value;
    ValueList items =
        (field == QLatin1StringView(driftRulesField) ? rulesOf(operation, value) : value).list();
    std::ranges::sort(items, {}, [](const Value &item) { return toJson(item); });
    return items;
}

} // namespace

Step<> checkStatus(Operation &operation)
{
    if (operation.self.id().isEmpty())
        co_return fault(Tr::tr("The %1 has not been created.").arg(operation.kind.collection.noun()));
    const Collection collection = operation.collection();
    const Value resource = co_await operation.api.getIfAny(collection, operation.self.id());
    if (resource.isNull())
        co_return fault(Tr::tr("The %1 no longer exists.").arg(describe(collection, operation.self.runtime)));
    const QString status = text(resource["status"]);
    const bool isDown =
        operation.kind.type == u"server"
        && hasStatus(resource, "shutoff suspended paused shelved shelved_offloaded soft_deleted");
    if (isDown || status.startsWith(u"error", Qt::CaseInsensitive) || hasStatus(resource, "killed")) {
        co_return fault(Tr::tr("The %1 is %2. %3")
                            .arg(describe(collection, resource), status, text(resource["fault"]["message"]))
                            .trimmed());
    }
    operation.result = only(resource, {"status"});
    co_return {};
}

Step<> checkDrift(Operation &operation)
{
    operation.result = ValueMap();
    if (operation.self.id().isEmpty())
        co_return {};
    const Value resource = co_await operation.api.getIfAny(operation.collection(), operation.self.id());
    if (resource.isNull()) {
        operation.result = object("exists", object("expected", true, "actual", false));
        co_return {};
    }
    const Value expectations = operation.note("expected");
    for (const Entry &field : expectations.map()) {
        const Value expected = comparable(operation, field.name, field.value);
        const Value actual = comparable(operation, field.name, resource[field.name]);
        if (expected != actual)
            operation.result =
                operation.result.with(field.name, object("expected", expected, "actual", actual));
    }
    co_return {};
}

} // namespace cyano::openstack
