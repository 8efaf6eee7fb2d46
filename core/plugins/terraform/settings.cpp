#include "core/plugins/terraform/settings.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/process.h"
#include "core/system/secrets/keychain.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::plugins::tf {

namespace {

Value merged(Value base, const Value &over)
{
    for (const Entry &entry : over.map())
        base = base.with(entry.name, entry.value);
    return base;
}

QString textOf(const Value &value)
{
    return value.isScalar() && !value.isBool() ? value.toPythonString() : QString::fromUtf8(toJson(value));
}

QStringList allFlags(const Value &config)
{
    QStringList flags;
    const auto add = [&](const QString &flag) {
        static const QRegularExpression dashes("^-+");
        const QString name = flag.section(u'=', 0, 0);
        flags.append(u'-' + QString(name).remove(dashes).replace(u'_', u'-') + flag.mid(name.size()));
    };
    for (const Value &item : config["flags_override"].list()) {
        if (item.isString())
            add(item.string());
        for (const Entry &entry : item.map())
            add(entry.name + u'=' + textOf(entry.value));
    }
    return flags;
}

/// The commands that a flag is given to. The others would change where the state or the output goes.
QStringList commandsTaking(const QString &flag)
{
    static const QList<std::pair<QStringList, QStringList>> table = {
        {{"-lock", "-lock-timeout"}, {"init", "plan", "apply", "import", "push"}},
        {{"-parallelism", "-compact-warnings"}, {"plan", "apply"}},
        {{"-var", "-var-file"}, {"variables"}},
        {{"-migrate-state", "-force-copy"}, {"move"}},
        {{"-ignore-remote-version"}, {"init", "import", "push"}},
        {{"-target", "-target-file", "-exclude", "-exclude-file", "-replace", "-refresh"}, {"plan"}},
        {{"-upgrade", "-backend-config", "-get", "-lockfile", "-plugin-dir"}, {"init"}}};
    for (const auto &[flags, commands] : table) {
        if (flags.contains(flag.section(u'=', 0, 0)))
            return commands;
    }
    return {};
}

/// In Terraform's JSON a string is a template. At most `var.NAME` is meant as more than text.
Value literal(const Value &value, bool withVariables)
{
    static const QRegularExpression variable(R"(\Avar\.[\w-]+\z)");
    if (value.isString()) {
        QString text = value.string();
        return withVariables && text.contains(variable) ? QString("${" + text + u'}')
                                                        : text.replace("${", "$${").replace("%{", "%%{");
    }
    ValueList items;
    items.reserve(value.list().size());
    for (const Value &item : value.list())
        items.append(literal(item, withVariables));
    ValueMap entries;
    for (const Entry &entry : value.map())
        entries.insert({entry.name, literal(entry.value, withVariables)});
    return value.isList() ? Value(items) : value.isMap() ? Value(entries) : value;
}

QByteArray terraformBlock(const QString &name, const Value &content)
{
    return toJson(ValueMap{{"terraform", ValueMap{{name, content}}}}, JsonStyle::Indented);
}

QString locationOf(const Value &source)
{
    return source.isMap() ? source["location"].string() : source.string();
}

const ValueList &providersOf(const Value &config)
{
    // In earlier versions of the plugin it was the list itself.
    return config["provider"].isList() ? config["provider"].list() : config["provider"]["providers"].list();
}

/// The changes to those settings that are still written as they were.
Value stillInForce(const Value &changes, const Value &then, const Value &now)
{
    if (then.isNull())
        return changes;
    ValueMap kept;
    for (const Entry &change : changes.map()) {
        // The state is where it was moved to.
        if (change.name == u"backend" || then[change.name] == now[change.name]) {
            kept.insert(change);
        } else if (change.name.endsWith(u"variables")) {
            ValueMap values;
            for (const Entry &value : change.value.map()) {
                if (then[change.name][value.name] == now[change.name][value.name])
                    values.insert(value);
            }
            if (!values.isEmpty())
                kept.insert({change.name, values});
        }
    }
    return kept.isEmpty() ? Value() : Value(kept);
}

} // namespace

QString withoutPassword(QString location)
{
    static const QRegularExpression password(R"((://[^/:@]*):[^/]*@)");
    return location.replace(password, R"(\1@)");
}

const model::Instance *relatedInstance(const workflow::Topology &topology, const model::Instance &source,
                                       const QString &type)
{
    for (const dsl::InstanceLink &link : source.links) {
        const model::Instance *target = topology.find(link.targetId);
        if (target && topology.nodeOf(*target).derivesFrom(type))
            return target;
    }
    return nullptr;
}

Result<Settings> Settings::read(const engine::Deployed &deployment, engine::Evaluator &evaluator,
                                const model::Task &task, const Value &inputs)
{
    const workflow::Topology &topology = deployment.topology;
    const model::Instance &instance = *topology.find(task.actorId());
    const model::Instance *related = relatedInstance(topology, instance, installationType);
    const model::Instance &installer = related ? *related : instance;
    const Result<Value> properties = evaluator.evaluate(topology.nodeOf(instance).properties, {instance.id});
    const Result<Value> installation =
        properties
            ? evaluator.evaluate(topology.nodeOf(installer).properties["terraform_config"], {installer.id})
            : properties;
    Result<Value> kept = installation ? evaluator.unseal(Value(instance.notes)[settingsNote]) : installation;
    const Result<Value> overridden = kept ? evaluator.unseal(Value(instance.notes)[overriddenNote]) : kept;
    if (!overridden)
        return overridden.failure();
    kept = stillInForce(*kept, *overridden, topology.nodeOf(instance).properties["resource_config"]);

    const Value &written = (*properties)["resource_config"];
    Settings settings{*properties, written, *kept, installation->isTruthy() ? *installation : *properties};
    for (const char *each : {"source", "source_path", "backend", "variables", "environment_variables"}) {
        const QString name = QString::fromLatin1(each);
        const bool isMerged = name.endsWith(u"variables");
        const Value &given = inputs[name];
        if (isMerged
            && ((given.isTruthy() && !given.isMap()) || (written[name].isTruthy() && !written[name].isMap())))
            return fail(Tr::tr("The %1 of '%2' must be a mapping.").arg(name, instance.node));
        // The last location, as last_source_location gives it, keeps its login.
        const QString last = locationOf(kept->contains(name) ? (*kept)[name] : written[name]);
        const bool isLast =
            name == u"source" && (given == Value(last) || given == Value(withoutPassword(last)));
        if (given.isTruthy() && !isLast && (task.inputs.contains(name) || given != written[name]))
            settings.changes = settings.changes.with(name, isMerged ? merged((*kept)[name], given) : given);
        const Value change = settings.changes[name];
        // A location alone keeps the login that was written with it.
        if (!change.isNull() && !(name == u"source" && change == written[name]["location"]))
            settings.config = settings.config.with(name, isMerged ? merged(written[name], change) : change);
    }
    return settings;
}

Result<Settings> Settings::read(const engine::Deployed &deployment, engine::Evaluator &evaluator,
                                const QString &instanceId)
{
    return read(deployment, evaluator, model::Task{.instanceId = instanceId}, {});
}

QString Settings::location() const
{
    return locationOf(config["source"]);
}

QString Settings::sourcePath() const
{
    // In an address, Terraform's own way to name a folder is after a second pair of slashes.
    static const QRegularExpression inAddress(R"((?:://|@).+?//([^?]+))");
    const QString &path = config["source_path"].string();
    return QDir::cleanPath("./" + (path.isEmpty() ? inAddress.match(location()).captured(1) : path));
}

Result<QString> Settings::program() const
{
    return findProgram(installation["executable_path"].string());
}

QStringList Settings::flagsFor(const QString &command) const
{
    QStringList flags = allFlags(config);
    flags.removeIf([&](const QString &flag) { return !commandsTaking(flag).contains(command); });
    return flags;
}

std::optional<std::chrono::seconds> Settings::agentTimeout() const
{
    const double seconds =
        properties["general_executor_process"]["agent_timeout"].toPythonString().toDouble();
    if (seconds >= 1 && seconds < 1e9)
        return std::chrono::seconds(qint64(seconds));
    return {};
}

QStringList Settings::refusals(const QString &node) const
{
    QStringList found;
    for (const QString &tool : QStringList{"tflint", "tfsec", "terratag", "infracost", "opa"}) {
        if (properties[tool + "_config"]["enable"].isTruthy())
            found.append(Tr::tr("'%1' enables %2, which this machine does not run. Set %2_config.enable to "
                                "false, or deploy through a Cloudify Manager.")
                             .arg(node, tool));
    }

    const QStringList implied = {"-no-color", "-input", "-auto-approve", "-json", "-reconfigure"};
    QStringList unused;
    for (const QString &flag : allFlags(config)) {
        if (const QString name = flag.section(u'=', 0, 0);
            commandsTaking(flag).isEmpty() && !implied.contains(name))
            unused.append(name);
    }
    if (!unused.isEmpty())
        found.append(
            Tr::tr("These flags of '%1' are given to no command: %2.").arg(node, unused.join(u", ")));

    const Value &backend = config["backend"];
    if (backend["options"].isTruthy() && !backend["name"].isTruthy())
        found.append(Tr::tr("The backend of '%1' has options, but no name.").arg(node));
    const auto needMapping = [&](const char *name, const Value &value) {
        if (value.isTruthy() && !value.isMap())
            found.append(Tr::tr("The %1 of '%2' must be a mapping.").arg(QString::fromLatin1(name), node));
    };
    needMapping("backend.options", backend["options"]);
    needMapping("backend.credentials", backend["credentials"]);
    for (const Value &provider : providersOf(config))
        needMapping("provider.providers.options", provider["options"]);
    if (!properties["general_executor_process"]["agent_timeout"].isNull() && !agentTimeout())
        found.append(Tr::tr("The agent_timeout of '%1' must be a number of seconds.").arg(node));
    return found;
}

QByteArrayList Settings::environment() const
{
    QMap<QByteArray, QByteArray> variables = {{"TF_IN_AUTOMATION", "1"}, {"CHECKPOINT_DISABLE", "1"}};
    for (const QByteArray &entry : platform::currentEnvironment()) {
        if (const qsizetype equals = entry.indexOf('=');
            !entry.startsWith(secrets::variablePrefix.toLatin1()))
            variables.insert(entry.left(equals), entry.mid(equals + 1));
    }
    // A shell's choice of workspace would hide the deployment's state.
    variables.remove("TF_WORKSPACE");
    for (const Entry &host : config["backend"]["credentials"].map()) {
        const QString name = QString(host.name).replace(u'-', "__").replace(u'.', u'_');
        variables.insert("TF_TOKEN_" + name.toUtf8(),
                         (host.value.isMap() ? host.value["token"] : host.value).string().toUtf8());
    }
    for (const Entry &entry : config["environment_variables"].map()) {
        if (!entry.value.isNull())
            variables.insert(entry.name.toUtf8(), textOf(entry.value).toUtf8());
    }
    QByteArrayList entries;
    entries.reserve(variables.size());
    for (auto variable = variables.cbegin(); variable != variables.cend(); ++variable)
        entries.append(variable.key() + '=' + *variable);
    return entries;
}

QMap<QString, QByteArray> backendFiles(const QString &name, const Value &options)
{
    // A backend's strings are text to Terraform, but templates to OpenTofu since 1.8. Since then, too, it
    // reads a .tofu file in place of the .tf file of that name.
    const Value given = options.map();
    return {{"cyanotype_backend_override.tf.json", terraformBlock("backend", ValueMap{{name, given}})},
            {"cyanotype_backend_override.tofu.json",
             terraformBlock("backend", ValueMap{{name, literal(given, false)}})}};
}

QMap<QString, QByteArray> Settings::generatedFiles() const
{
    QMap<QString, QByteArray> files;
    ValueList providers;
    for (const Value &provider : providersOf(config))
        providers.append(
            ValueMap{{provider["name"].string(), literal(merged(ValueMap(), provider["options"]), true)}});
    if (!providers.isEmpty())
        files.insert("cyanotype_providers.tf.json",
                     toJson(ValueMap{{"provider", providers}}, JsonStyle::Indented));
    if (const Value &required = config["required_providers"]["required_providers"]; required.isTruthy())
        files.insert("cyanotype_versions_override.tf.json", terraformBlock("required_providers", required));
    if (const Value &backend = config["backend"]; backend["name"].isTruthy())
        files.insert(backendFiles(backend["name"].string(), backend["options"]));
    return files;
}

QStringList Settings::replacedFiles() const
{
    const QString &name = config["provider"]["filename"].string();
    return providersOf(config).isEmpty() ? QStringList()
                                         : QStringList{name.isEmpty() ? QString("provider.tf") : name};
}

} // namespace cyano::plugins::tf
