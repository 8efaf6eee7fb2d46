#include "core/deployment/engine/components.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/secret_names.h"

namespace cyano::engine {

namespace {

Value settingFor(const dsl::Node &node, const dsl::Operation *operation, const QString &name)
{
    return settingOf(node, operation ? operation->inputs : Value(), name);
}

/// Evaluates a function that stands for a whole mapping, and nothing within a mapping that is written out.
Result<Value> asMapping(const Value &written, PassedValues &values)
{
    return dsl::asFunctionCall(written) ? values.inClear(written) : written;
}

Result<ValueMap> readChildLabels(const Value &written, PassedValues &values)
{
    const Result<Value> list = values.inClear(written);
    if (!list)
        return list.failure();
    ValueMap labels;
    if (list->isNull() || dsl::asFunctionCall(*list))
        return labels;
    const auto isLabel = [](const Value &item) { return item.map().size() == 1; };
    if (!list->isList() || !std::ranges::all_of(list->list(), isLabel))
        return fail(Tr::tr("A Component's labels must be a list with one key and value in each item."));
    for (const Value &item : list->list()) {
        const Entry &label = item.map().at(0);
        if (dsl::containsFunction(written) && values.isSecret(label.value))
            return fail(
                Tr::tr("The label '%1' holds a secret, and labels are stored in clear.").arg(label.name));
        const QString key = label.name.toLower();
        const Value text = holdsUnknownCall(label.value) ? unknownDeployment : label.value.toPythonString();
        labels.insert({key, Value(labels)[key].list() + ValueList{text}});
    }
    return labels;
}

/// Adds the places that are named like a password and get their value from a function. What is written out
/// is in the parent's plan in clear, and so is no secret.
void addComputedPasswords(QStringList &paths, const QString &prefix, const Value &written, const Value &value)
{
    if (dsl::asFunctionCall(value))
        return;
    const bool isComputed = dsl::asFunctionCall(written).has_value();
    for (qsizetype index = 0; index < value.list().size(); ++index)
        addComputedPasswords(paths, prefix, isComputed ? written : written.list().value(index),
                             value.list()[index]);
    for (const Entry &entry : value.map()) {
        const Value &source = isComputed ? written : written[entry.name];
        if (dsl::isNamedLikePassword(entry.name) && dsl::containsFunction(source))
            paths.append(prefix + entry.name);
        else
            addComputedPasswords(paths, prefix + entry.name + u'.', source, entry.value);
    }
}

Result<> readChildInputs(ChildSettings &settings, const Value &written, PassedValues &values)
{
    Result<Value> inputs = values.withSecretsUnread(written);
    if (inputs)
        inputs = asMapping(*inputs, values);
    if (!inputs)
        return inputs.failure();
    settings.lacksInputs = dsl::asFunctionCall(*inputs).has_value();
    if (!inputs->isMap() && !inputs->isNull())
        return fail(Tr::tr("A Component's inputs must be a mapping."));
    if (!settings.lacksInputs)
        settings.inputs = inputs->map();
    settings.secretPaths =
        pathsOfSecrets(settings.inputs, [&](const Value &scalar) { return values.isSecret(scalar); });
    addComputedPasswords(settings.secretPaths, {}, written, settings.inputs);
    return {};
}

bool isYetToBeInstalled(const workflow::Topology &topology, const dsl::Node &node)
{
    const QStringList ids = topology.instancesOf(node.name);
    return ids.isEmpty() || std::ranges::any_of(ids, [&](const QString &id) {
               const model::Instance &instance = *topology.find(id);
               return instance.state != model::State::Started
                      || instance.revision != topology.revision().number;
           });
}

} // namespace

QStringView extensionFunctionOf(const dsl::Operation &operation)
{
    const QStringView name = operation.implementation;
    return name.startsWith(extensionsModule) ? name.mid(extensionsModule.size()) : QStringView();
}

const dsl::Operation *operationMappedTo(const dsl::Node &node, QStringView function)
{
    const auto found = std::ranges::find(node.operations, function, extensionFunctionOf);
    return found == node.operations.end() ? nullptr : &*found;
}

Value settingOf(const dsl::Node &node, const Value &inputs, const QString &name)
{
    return inputs[name].isTruthy() ? inputs[name] : node.properties[name];
}

bool makesChild(const dsl::Node &node)
{
    return operationMappedTo(node, u"component.create");
}

bool namesBlueprint(const dsl::Node &node)
{
    return makesChild(node) || operationMappedTo(node, u"component.upload_blueprint")
           || operationMappedTo(node, u"blueprint.upload");
}

Value childConfigOf(const dsl::Node &node)
{
    if (const dsl::Operation *upload = operationMappedTo(node, u"blueprint.upload"))
        return ValueMap{{"blueprint", settingFor(node, upload, "resource_config")}};
    const Value config = settingFor(node, operationMappedTo(node, u"component.create"), "resource_config");
    const dsl::Operation *upload = operationMappedTo(node, u"component.upload_blueprint");
    const Value uploaded = upload ? upload->inputs["resource_config"]["blueprint"] : Value();
    return uploaded.isNull() || dsl::asFunctionCall(config) ? config : config.with("blueprint", uploaded);
}

ValueMap ChildSettings::inputsFor(const dsl::Blueprint &child) const
{
    ValueMap all = inputs;
    for (const QString &name : lacksInputs ? child.inputs.names() : QStringList())
        all.insert({name, unknownCall()});
    return all;
}

bool ChildSettings::allowsId(const QString &childId) const
{
    if (id.isEmpty())
        return true;
    if (!addsSuffix || isAdopted)
        return childId == id;
    bool isNumbered = false;
    childId.section(u'-', -1).toUInt(&isNumbered);
    return isNumbered && childId.section(u'-', 0, -2) == id;
}

Result<ChildSettings> readChildSettings(const dsl::Node &node, const QString &instanceId,
                                        PassedValues &values)
{
    const Result<Value> config = asMapping(childConfigOf(node), values);
    const Result<Value> deployment = config ? asMapping((*config)["deployment"], values) : config;
    if (!deployment)
        return deployment.failure();
    const Value &written = *deployment;
    const Result<Value> fields = values.inClear(ValueList{
        (*config)["blueprint"], written["id"], written["auto_inc_suffix"], written["external_resource"]});
    if (!fields)
        return fields.failure();
    const bool isUnknown = dsl::asFunctionCall(written).has_value();
    const Value &id = fields->list()[1];
    ChildSettings settings{
        .blueprint = dsl::readChildReference(
            dsl::asFunctionCall(*config) ? *config : ValueMap{{"blueprint", fields->list()[0]}}),
        .addsSuffix = fields->list()[2].isTruthy(),
        .isAdopted = fields->list()[3].toBool()};
    if (!isUnknown && !dsl::containsFunction(id))
        settings.id = id.isTruthy() ? id.toPythonString() : instanceId;
    if (const Result<> read = readChildInputs(settings, isUnknown ? written : written["inputs"], values);
        !read)
        return read.failure();
    if (const Value whole = childConfigOf(node);
        dsl::asFunctionCall(whole) || dsl::asFunctionCall(whole["deployment"]))
        addComputedPasswords(settings.secretPaths, {}, unknownCall(), settings.inputs);
    const Result<ValueMap> labels = readChildLabels(written["labels"], values);
    if (!labels)
        return labels.failure();
    settings.labels = *labels;
    return settings;
}

QString childWorkflowFor(const QString &asked, const model::Task &task, const QString &parentWorkflow,
                         model::State state)
{
    if (task.inputs.contains("workflow_id"))
        return asked;
    // These leave the instance in being. So may a custom workflow, and else its `delete` uninstalls the
    // child.
    const bool keepsInstance =
        QStringList{"start", "stop", "restart", "execute_operation"}.contains(parentWorkflow);
    const bool removesInstance =
        QStringList{"uninstall", "reinstall", "update", "scale", "heal", "rollback"}.contains(parentWorkflow);
    if (asked == u"uninstall" && task.operation.endsWith(u"lifecycle.stop") && !removesInstance)
        return "stop";
    if (asked == u"install" && task.operation.endsWith(u"lifecycle.start") && keepsInstance
        && state == model::State::Started)
        return "start";
    return asked;
}

ValueMap inheritedParameters(const QString &childWorkflow, const model::Task &task,
                             const ValueMap &parameters)
{
    QStringList names;
    if (childWorkflow == u"install")
        names << "create_again";
    if (childWorkflow == u"uninstall")
        names << "recursive";
    // A rollback or a heal goes past a failed stop unasked, but must not go past the child's failed deletes.
    if (childWorkflow == u"uninstall" && task.ignoreFailure)
        names << "ignore_failure";
    ValueMap inherited;
    for (const Entry &parameter : parameters) {
        if (names.contains(parameter.name) && parameter.value.isTruthy())
            inherited.insert(parameter);
    }
    return inherited;
}

bool isAlwaysOpen(const QString &workflow)
{
    return workflow == u"install" || workflow == u"uninstall";
}

bool mayRehearseWithout(const dsl::ChildReference &child, const Deployed &parent)
{
    return parent.isRehearsal && parent.blueprint().dialect != dsl::Dialect::Cloudify && child.isKnown()
           && child.archive.isEmpty();
}

bool isInstalled(const Deployed &deployment)
{
    return std::ranges::all_of(deployment.topology.instances(), [](const model::Instance &instance) {
        return instance.state == model::State::Started;
    });
}

bool hasLiveInstances(const Deployed &deployment)
{
    return std::ranges::any_of(deployment.topology.instances(), &model::Instance::isLive);
}

Expected expectedFrom(const Deployed &deployment, Evaluator &evaluator, Makers makers)
{
    const auto textOf = [&](const Value &written) {
        const Result<Value> value = evaluator.evaluate(written);
        return value && value->isTruthy() ? value->toPythonString() : QString();
    };
    Expected expected;
    for (const dsl::Node &node : deployment.blueprint().nodes) {
        for (const dsl::Operation &operation : node.operations) {
            const QStringView function = extensionFunctionOf(operation);
            if (function.isEmpty()
                || (makers != Makers::All && !isYetToBeInstalled(deployment.topology, node)))
                continue;
            if (function == u"password_secret.create")
                expected.secrets.insert(textOf(settingFor(node, &operation, "secret_name")));
            if (function != u"component.create" && function != u"blueprint.upload")
                continue;
            const Value secrets = settingFor(node, &operation, "secrets");
            for (const Entry &secret : secrets.map())
                expected.secrets.insert(secret.name);
            const Value child = childConfigOf(node)["deployment"];
            const QString id = textOf(child["id"]);
            if (id.isEmpty() || child["external_resource"].toBool())
                continue;
            expected.deployments.insert(id);
            const qsizetype count = std::max<qsizetype>(deployment.topology.instancesOf(node.name).size(), 1);
            for (qsizetype index = 0; child["auto_inc_suffix"].isTruthy() && index < count; ++index)
                expected.deployments.insert(id + u'-' + QString::number(index));
        }
    }
    return expected;
}

} // namespace cyano::engine
