#include "core/plugins/terraform/formats/state.h"

#include "core/base/json.h"

#include <QRegularExpression>

namespace cyano::terraform {

namespace {

/// A shorter secret would be found in unrelated text, so only its exact equal is hidden.
constexpr qsizetype shortestSought = 8;

QString addressOf(const Value &resource, const Value &instance = {})
{
    QString address = resource["type"].string() + u'.' + resource["name"].string();
    if (resource["mode"].string() == u"data")
        address.prepend("data.");
    if (resource["module"].isTruthy())
        address.prepend(resource["module"].string() + u'.');
    const Value &key = instance["index_key"];
    return key.isNull() ? address : QString(address + u'[' + QString::fromUtf8(toJson(key)) + u']');
}

/// `change` is given each part with its key or index.
Value withParts(const Value &value, const std::function<Value(const Value &, const Value &)> &change)
{
    if (value.isList()) {
        ValueList items;
        items.reserve(value.list().size());
        for (const Value &item : value.list())
            items.append(change(qint64(items.size()), item));
        return items;
    }
    ValueMap entries;
    for (const Entry &entry : value.map())
        entries.insert({entry.name, change(entry.name, entry.value)});
    return value.isMap() ? Value(entries) : value;
}

Value hidePath(const Value &value, const ValueList &path)
{
    if (value.isNull())
        return value;
    const Value step = path.value(0)["value"];
    const Value key = step.isMap() ? step["value"] : step;
    bool isFound = false;
    const Value changed = withParts(value, [&](const Value &name, const Value &part) {
        isFound = isFound || name == key;
        return name == key ? hidePath(part, path.mid(1)) : part;
    });
    // The members of a set, and of a value of no fixed type, are not stored under their path.
    return isFound ? changed : Value(hiddenValue);
}

void addInstances(const Value &module, ValueMap &instances)
{
    for (const Value &resource : module["resources"].list()) {
        const QString address =
            addressOf(resource.with("module", module["address"]), ValueMap{{"index_key", resource["index"]}});
        if (!resource.contains("deposed_key") || !instances.contains(address))
            instances.insert({address, resource});
    }
    for (const Value &child : module["child_modules"].list())
        addInstances(child, instances);
}

ValueMap instancesIn(const Value &shown)
{
    ValueMap instances;
    addInstances(shown["values"]["root_module"], instances);
    return instances;
}

/// A plan marks a sensitive attribute even while its value is unknown, but not one inside an unknown object.
bool hasUnplannedObject(const Value &actual, const Value &planned)
{
    for (qsizetype index = 0; index < actual.list().size(); ++index) {
        if (hasUnplannedObject(actual.list()[index], planned.list().value(index)))
            return true;
    }
    return std::ranges::any_of(actual.map(), [&](const Entry &entry) {
        return !planned.isMap() || hasUnplannedObject(entry.value, planned[entry.name]);
    });
}

} // namespace

QString withoutKeys(const QString &address)
{
    static const QRegularExpression key(R"re(\[(\d+|"(\\.|[^"\\])*")\])re");
    return QString(address).remove(key);
}

QString typeOf(const QString &address)
{
    return withoutKeys(address).section(u'.', -2, -2);
}

ValueMap managedObjects(const Value &resources)
{
    ValueList all = resources.list();
    for (const Entry &entry : resources.map())
        all.append(entry.value);
    ValueMap objects;
    for (const Value &resource : std::as_const(all)) {
        for (const Value &instance : resource["instances"].list()) {
            const QString address = addressOf(resource, instance);
            if (resource["mode"].string() == u"managed"
                && !(instance.contains("deposed") && objects.contains(address)))
                objects.insert({address, instance});
        }
    }
    return objects;
}

ValueMap sensitiveMasks(const Value &shown)
{
    ValueMap masks;
    for (const Entry &instance : instancesIn(shown))
        masks.insert({instance.name, instance.value["sensitive_values"]});
    return masks;
}

QStringList sensitiveData(const Value &shown)
{
    QStringList strings;
    for (const Entry &instance : instancesIn(shown)) {
        const Value &values = instance.value["values"];
        if (instance.value["mode"].string() == u"data")
            strings += stringsHidden(values, hideMasked(values, instance.value["sensitive_values"]));
    }
    return strings;
}

bool planMarksAll(const Value &state, const Value &plan)
{
    QHash<QString, Value> planned;
    for (const Entry &instance : instancesIn(plan["prior_state"]))
        planned.insert(instance.name, instance.value["values"]);
    for (const Value &change : plan["resource_changes"].list()) {
        // What such a data source reads during the apply is in no plan.
        if (change["mode"].string() == u"data")
            return false;
        planned.insert(change["address"].string(), change["change"]["after"]);
    }
    for (const Value &resource : state["resources"].list()) {
        for (const Value &instance : resource["instances"].list()) {
            if (hasUnplannedObject(instance["attributes"], planned.value(addressOf(resource, instance))))
                return false;
        }
    }
    return true;
}

ValueMap publicResources(const Value &state, const Value &shown, const Value &plan,
                         const QStringList &secrets)
{
    const Value schemaMasks = sensitiveMasks(shown);
    QHash<QString, Value> masks;
    for (const Value &change : plan["resource_changes"].list())
        masks.insert(change["address"].string(), change["change"]["after_sensitive"]);
    ValueMap resources;
    for (const Value &resource : state["resources"].list()) {
        const Value instances = withParts(resource["instances"], [&](const Value &, const Value &instance) {
            Value attributes = instance["attributes"];
            for (const Value &path : instance["sensitive_attributes"].list()) {
                if (attributes.contains(path.list().value(0)["value"].string()))
                    attributes = hidePath(attributes, path.list());
            }
            const QString address = addressOf(resource, instance);
            attributes = hideMasked(hideMasked(attributes, masks.value(address)), schemaMasks[address]);
            attributes = hideSecrets(attributes, secrets + stringsHidden(instance["attributes"], attributes));
            ValueMap fields = instance.with("attributes", attributes).map();
            fields.remove("private");
            return Value(fields);
        });
        const QString &name = resource["name"].string();
        const Entry *holder = resources.find(name);
        // The state lists data sources first, but a name means the thing that was made.
        if (holder && holder->value["mode"].string() == u"data") {
            resources.insert({addressOf(holder->value), holder->value});
            holder = nullptr;
        }
        resources.insert({holder ? addressOf(resource) : name, resource.with("instances", instances)});
    }
    return resources;
}

Value hideMasked(const Value &value, const Value &mask)
{
    if (!mask.isTruthy() || value.isNull())
        return value;
    if (mask.isBool())
        return hiddenValue;
    // The state wraps a value of no fixed type, and a mask does not.
    if (value.map().size() == 2 && value.contains("type") && value.contains("value")
        && !mask.contains("value") && !mask.contains("type"))
        return value.with("value", hideMasked(value["value"], mask));
    return withParts(value, [&](const Value &key, const Value &part) {
        return hideMasked(part, key.isString() ? mask[key.string()] : mask.list().value(key.toInteger()));
    });
}

QStringList stringsHidden(const Value &clear, const Value &shown)
{
    if (shown.string() == hiddenValue)
        return stringsIn(clear);
    QStringList strings;
    for (qsizetype index = 0; index < shown.list().size(); ++index)
        strings += stringsHidden(clear.list().value(index), shown.list()[index]);
    for (const Entry &entry : shown.map())
        strings += stringsHidden(clear[entry.name], entry.value);
    return strings;
}

Value hideSecrets(const Value &value, const QStringList &secrets)
{
    if (secrets.isEmpty())
        return value;
    const auto isIn = [&](const QString &secret) {
        return secret.size() < shortestSought ? value.string() == secret : value.string().contains(secret);
    };
    if (value.isString() && std::ranges::any_of(secrets, isIn))
        return hiddenValue;
    return withParts(value, [&](const Value &, const Value &part) { return hideSecrets(part, secrets); });
}

QStringList stringsIn(const Value &value)
{
    QStringList strings;
    if (value.isString() && value.isTruthy())
        strings.append(value.string());
    for (const Value &item : value.list())
        strings += stringsIn(item);
    for (const Entry &entry : value.map())
        strings += stringsIn(entry.value);
    return strings;
}

} // namespace cyano::terraform
