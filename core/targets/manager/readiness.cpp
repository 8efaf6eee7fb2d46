#include "core/targets/manager/readiness.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/library/addresses.h"
#include "core/system/secrets/keychain.h"
#include "core/targets/manager/records.h"
#include "core/targets/manager/stored_items.h"

#include <QDirIterator>

namespace cyano::manager {

namespace {

QDir folderOf(const dsl::Blueprint &blueprint)
{
    return QFileInfo(blueprint.document().file()->path()).dir();
}

bool isPacked(const dsl::Blueprint &blueprint, const QString &path)
{
    return QDir::cleanPath(path).startsWith(folderOf(blueprint).path() + u'/');
}

Diagnostic outsideFolder(const SourceRange &range, const QString &name)
{
    return {Severity::Error, "local-only", range,
            Tr::tr("'%1' is not in the blueprint's folder, so a manager would not get it.").arg(name),
            Tr::tr("Move it there, and name it by a relative path.")};
}

/// The whole folder is uploaded, where the tenant's other users can read it.
void checkFolder(const dsl::Blueprint &blueprint, Diagnostics &found)
{
    const QDir home = QDir::home();
    const QString folder = folderOf(blueprint).canonicalPath();
    if (!QString(home.canonicalPath() + u'/').startsWith(folder.endsWith(u'/') ? folder : folder + u'/'))
        return;
    found.append({home.exists(".ssh") || home.exists(".cloudify") ? Severity::Error : Severity::Warning,
                  "local-only",
                  {blueprint.document().file(), 0, 0},
                  Tr::tr("A manager gets the blueprint's whole folder, and that includes your home folder."),
                  Tr::tr("Give the blueprint a folder of its own.")});
}

void checkImports(const dsl::Blueprint &blueprint, Diagnostics &found)
{
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (file.importer < 0 || !blueprint.files[file.importer].isOwn || file.isBaseTypes)
            continue;
        const QString &address = file.address;
        const QString path = file.document->file()->path();
        if (address.startsWith(u"plugin:") || address.startsWith(u"blueprint:") || library::isUrl(address))
            continue;
        const QDir beside = QFileInfo(file.importRange.path()).dir();
        if (QDir::isAbsolutePath(address) || address.startsWith(u"file:") || !isPacked(blueprint, path)
            || QDir::cleanPath(beside.filePath(address)) != path)
            found.append(outsideFolder(file.importRange, address));
    }
}

void checkScripts(const dsl::Blueprint &blueprint, Diagnostics &found)
{
    QSet<QString> reported;
    dsl::visitSites(blueprint, [&](const Value &inputs, const dsl::Site &site) {
        const Value &script = inputs["script_path"];
        if (!site.operation || !script.isString() || script.string().contains(u"://")
            || script.string().contains(u"--") || reported.contains(script.string())
            || isPacked(blueprint, blueprint.resourcePath(script.string())))
            return;
        reported.insert(script.string());
        found.append(
            outsideFolder(script.range().isValid() ? script.range() : site.node->nameRange, script.string()));
    });
}

void checkAgents(const dsl::Blueprint &blueprint, Diagnostics &found)
{
    const QStringList ours = {"jump_host",          "passphrase",        "use_ssh_agent",
                              "install_timeout",    "reconnect_timeout", "token_lifetime",
                              "cloud_init_timeout", "terraform_address"};
    for (const dsl::Node &node : blueprint.nodes) {
        for (const Entry &extra : node.properties["agent_config"]["extra"].map()) {
            if (ours.contains(extra.name))
                found.append(
                    {extra.name == u"terraform_address" ? Severity::Error : Severity::Warning, "local-only",
                     extra.keyRange.isValid() ? extra.keyRange : node.nameRange,
                     Tr::tr("'%1' is Cyanotype's own setting, which a manager ignores.").arg(extra.name)});
        }
    }
}

/// Terraform modules in which Cyanotype would write the command that installs an agent.
void checkSlipstreams(const dsl::Blueprint &blueprint, Diagnostics &found)
{
    QStringList locations;
    for (const dsl::Node &node : blueprint.nodes) {
        const Value &source = node.properties["resource_config"]["source"];
        if (const QString location = (source.isMap() ? source["location"] : source).string();
            !location.isEmpty() && isPacked(blueprint, blueprint.resourcePath(location)))
            locations.append(blueprint.resourcePath(location));
    }
    locations.removeDuplicates();
    for (const QString &location : std::as_const(locations)) {
        for (QDirIterator files(location, {"*.tf", "*.tf.json", "*.tftpl", "*.tpl"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const Result<SourceFilePtr> file = SourceFile::read(files.next());
            static const QRegularExpression placeholder(R"(<%=\s*instance\.cloudConfig\.\w+\s*%>)");
            const QRegularExpressionMatch use = placeholder.match(file ? (*file)->text() : QString());
            if (use.hasMatch())
                found.append(
                    {Severity::Error,
                     "local-only",
                     {*file, int(use.capturedStart()), int(use.capturedEnd())},
                     Tr::tr("A manager does not fill in this placeholder, so no agent would be installed."),
                     Tr::tr("Use the Terraform variable cyanotype_agent_install, which is empty there.")});
        }
    }
}

/// The entry at a path such as `node_templates.vm.type`. Names may hold dots themselves.
const Entry *entryAt(const Value &value, const QString &path)
{
    for (const Entry &entry : value.map()) {
        if (path == entry.name)
            return &entry;
        if (path.startsWith(entry.name + u'.')) {
            if (const Entry *inner = entryAt(entry.value, path.mid(entry.name.size() + 1)))
                return inner;
        }
    }
    return nullptr;
}

SourceRange placeOf(const dsl::Blueprint &blueprint, const QString &error)
{
    static const QRegularExpression named(R"(\n +in: (.+))");
    static const QRegularExpression line(R"(\n +in line:? (\d+), column:? (\d+))");
    static const QRegularExpression path(R"(\n +path: (.+))");
    static const QRegularExpression input(R"((?:\binput '?|' of ')([\w.-]*\w))");
    const QString fileName = named.match(error).captured(1).trimmed();
    yaml::DocumentPtr document = fileName.isEmpty() ? blueprint.files.first().document : nullptr;
    qsizetype longest = 0;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const QString relative = u'/' + folderOf(blueprint).relativeFilePath(file.document->file()->path());
        if (file.isOwn && fileName.endsWith(relative) && relative.size() > longest) {
            document = file.document;
            longest = relative.size();
        }
    }
    const SourceRange top{blueprint.document().file(), 0, 0};
    if (!document)
        return top;
    if (const Entry *entry = entryAt(document->value(), path.match(error).captured(1).trimmed()))
        return entry->value.isScalar() ? entry->range() : entry->keyRange;
    const SourceFilePtr &file = document->file();
    // Lines count from 1, and columns from 0.
    const QRegularExpressionMatch at = line.match(error);
    if (const int number = at.captured(1).toInt(); number >= 1 && number <= file->lineCount()) {
        const int length = int(file->lineText(number).size());
        return {file, file->lineStart(number) + std::min(at.captured(2).toInt(), length),
                file->lineStart(number) + length};
    }
    const Entry *declared = document->value()["inputs"].map().find(input.match(error).captured(1));
    return declared ? declared->keyRange : top;
}

} // namespace

Diagnostics checkDialect(const dsl::Blueprint &blueprint)
{
    if (blueprint.dialect == dsl::Dialect::Cloudify)
        return {};
    return {{.code = "manager-dialect",
             .range = blueprint.document().value()["tosca_definitions_version"].range(),
             .summary =
                 Tr::tr("A Cloudify Manager cannot read %1, and Cyanotype cannot deploy to Dell's platform.")
                     .arg(blueprint.language),
             .detail = Tr::tr("Run it on this machine, or migrate it to cloudify_dsl_1_5.")}};
}

Diagnostics checkPortability(const dsl::Blueprint &blueprint)
{
    Diagnostics found;
    checkFolder(blueprint, found);
    checkImports(blueprint, found);
    checkScripts(blueprint, found);
    checkAgents(blueprint, found);
    checkSlipstreams(blueprint, found);
    if (const dsl::Plugin *plugin = blueprint.plugins.find("cloudstack")) {
        const dsl::BlueprintFile *file = blueprint.fileOf(plugin->range);
        found.append({Severity::Warning, "local-only",
                      file && file->importer >= 0 ? file->importRange : plugin->range,
                      Tr::tr("Cloudify's CloudStack plugin needs Python 2, which no current manager has.")});
    }
    return found;
}

Diagnostics checkPlugins(const dsl::Blueprint &blueprint, const QList<targets::StoredPlugin> &plugins,
                         const Profile &manager)
{
    Diagnostics found;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        // An address of a plugin's YAML brings only its types, so the plugin itself is wanted just the same.
        const QString address =
            file.address.startsWith(u"plugin:") ? file.address : library::pluginImportAt(file.address);
        if (address.isEmpty() || pluginFor(address, plugins))
            continue;
        const QString name = address.section(u':', 1).section(u'?', 0, 0).trimmed();
        QStringList versions;
        for (const targets::StoredPlugin &plugin : plugins) {
            if (plugin.name == name)
                versions.append(plugin.version);
        }
        found.append(
            {.severity = address == file.address ? Severity::Error : Severity::Warning,
             .code = "missing-plugin",
             .range = file.importRange,
             .summary = versions.isEmpty()
                            ? Tr::tr("%1 does not have the plugin '%2'.").arg(manager.name, name)
                            : Tr::tr("%1 has the plugin '%2' only as %3.")
                                  .arg(manager.name, name, versions.join(u", ")),
             .detail = Tr::tr("Upload its wagon from the Target menu, or with 'cyano plugins upload FILE%1'.")
                           .arg(manager.options()),
             .subject = name});
    }
    return found;
}

Diagnostics checkSecrets(const dsl::Blueprint &blueprint, const QList<targets::Secret> &secrets,
                         const Profile &manager)
{
    QSet<QString> settled;
    for (const targets::Secret &secret : secrets)
        settled.insert(secret.name);
    Diagnostics found;
    dsl::visitSites(blueprint, [&](const Value &value, const dsl::Site &) {
        dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
            const QString name = call.arguments.list().value(0, call.arguments).string();
            if (call.function != dsl::Function::GetSecret || name.isEmpty() || settled.contains(name))
                return;
            settled.insert(name);
            found.append(
                {.code = "missing-secret",
                 .range = call.call.range(),
                 .summary = Tr::tr("%1 has no secret '%2'.").arg(manager.name, name),
                 .detail =
                     Tr::tr(
                         "Create it there, with 'cyano secrets create %1'. Neither your keyring nor %2 variables are sent to a manager.")
                         .arg(name + manager.options(), secrets::variablePrefix),
                 .subject = name});
        });
    });
    return found;
}

Diagnostic locateComplaint(const dsl::Blueprint &blueprint, const QString &error, const QString &managerName)
{
    static const QRegularExpression clutter(
        R"(\AInvalid blueprint - |; existing types: .*|\s*\n +(in|path)\b[\s\S]*)");
    const QString cause = causeOf(error);
    return {Severity::Error, "manager-refused", placeOf(blueprint, cause),
            Tr::tr("%1 refuses this: %2").arg(managerName, QString(cause).remove(clutter).trimmed())};
}

} // namespace cyano::manager
