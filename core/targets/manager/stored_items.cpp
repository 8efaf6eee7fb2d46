#include "core/targets/manager/stored_items.h"

#include "core/base/json.h"
#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/library/plugin_package.h"
#include "core/blueprint/library/plugin_version.h"
#include "core/system/transport/archive.h"
#include "core/targets/manager/records.h"
#include "core/targets/manager/runs.h"

#include <QUrlQuery>

namespace cyano::manager {

namespace {

constexpr int conflict = 409;

targets::StoredPlugin toPlugin(const Value &item)
{
    return {item["id"].string(), item["package_name"].string(), item["package_version"].string()};
}

Result<QString> unpack(const QString &archivePath, const QString &mainFile, const QString &folder)
{
    const QFileInfo place(folder);
    if (place.exists())
        return fail(Tr::tr("%1 already exists. Choose another folder.").arg(folder));
    // Beside its place, so that it can be renamed into it whole.
    QDir().mkpath(place.absolutePath());
    const QTemporaryDir scratch(place.absolutePath() + "/.unpacking-XXXXXX");
    if (!scratch.isValid())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(place.absolutePath(), scratch.errorString()));
    if (const Result<> unpacked = transport::extractArchive(archivePath, scratch.filePath("all")); !unpacked)
        return unpacked.failure();
    const QString top = transport::unwrappedFolder(scratch.filePath("all"));
    const QString mainPath = QDir::cleanPath(top + u'/' + mainFile);
    if (!mainPath.startsWith(top + u'/') || !QFileInfo(mainPath).isFile())
        return fail(Tr::tr("The blueprint's archive lacks its main file, %1.").arg(mainFile));
    if (!QDir().rename(top, place.absoluteFilePath()))
        return fail(Tr::tr("%1 cannot be made.").arg(folder));
    return QDir::cleanPath(place.absoluteFilePath() + u'/' + mainFile);
}

Result<dsl::BlueprintPtr> compileSource(const Source &source,
                                        const targets::ImportResolverFactory &makeImports,
                                        const std::optional<ValueMap> &inputs)
{
    const Result<SourceFilePtr> file = SourceFile::read(source.mainPath);
    const auto imports = file ? makeImports() : file.failure();
    if (!imports)
        return imports.failure();
    const dsl::BlueprintPtr blueprint = dsl::compile(*file, **imports);
    if (const auto error = std::ranges::find(blueprint->diagnostics, Severity::Error, &Diagnostic::severity);
        error != blueprint->diagnostics.end())
        return fail(error->message());
    if (!inputs)
        return blueprint;
    const auto plan = dsl::makePlan(*blueprint, *inputs);
    return plan ? std::make_shared<const dsl::Blueprint>(plan->blueprint) : blueprint;
}

/// A manager takes a wagon and its YAML files as one flat zip.
Result<> packPlugin(const QString &wagonPath, const QString &yamlPath, const QTemporaryDir &scratch)
{
    const QFileInfo wagon(wagonPath);
    if (!wagon.isFile() || !transport::isArchive(wagonPath))
        return fail(Tr::tr("%1 is not a wagon. A manager needs the plugin's .wgn file.").arg(wagonPath));
    const QFileInfo yaml(yamlPath.isEmpty() ? wagon.dir().filePath("plugin.yaml") : yamlPath);
    if (!yaml.isFile())
        return fail(
            Tr::tr("A manager needs the plugin's YAML too, and there is no %1.").arg(yaml.filePath()));
    const QDir files(scratch.filePath("files"));
    files.mkpath(".");
    QMap<QString, QString> copies = {{wagon.completeBaseName() + ".wgn", wagonPath}};
    for (const QString &name : library::pluginFileNames()) {
        if (yaml.fileName() == u"plugin.yaml" && yaml.dir().exists(name))
            copies.insert(name, yaml.dir().filePath(name));
    }
    copies.insert("plugin.yaml", yaml.filePath());
    for (const auto &[name, from] : copies.asKeyValueRange()) {
        if (QFile file(from); !file.copy(files.filePath(name)))
            return fail(Tr::tr("%1 cannot be read: %2.").arg(from, file.errorString()));
    }
    return transport::writeArchive(scratch.filePath("plugin.zip"), files.path(), {});
}

/// A secret with a schema holds JSON, which a manager encodes only if it is given the schema again.
Step<> updateSecret(Client &client, QString name, QString text)
{
    const Value secret = co_await client.send(Request("GET", "secrets", name).with("_skip_value", "true"));
    const Value &schema = secret["schema"];
    if (!schema.isTruthy()) {
        co_await client.send(Request("PATCH", "secrets", name).sending("value", text));
        co_return {};
    }
    const Result<Value> parsed = fromJson(text.toUtf8());
    Request update("PUT", "secrets", name);
    update.sending("value", parsed && schema["type"].string() != u"string" ? *parsed : Value(text));
    const auto updated =
        co_await attempt(client.send(update.sending("schema", schema).sending("update_if_exists", true)));
    // The manager's own message quotes the value.
    if (!updated && updated.error().status == conflict)
        co_return fault(Tr::tr("The value does not fit the schema of the secret '%1': %2")
                            .arg(name, QString::fromUtf8(toJson(schema))));
    co_await updated;
    co_return {};
}

} // namespace

std::function<void(qint64, qint64)> progressOf(const Connection &connection, const QString &step)
{
    connection.report(step, 0);
    return [report = connection.report, step, shown = 0](qint64 sent, qint64 total) mutable {
        if (const int percent = total > 0 ? int(100 * sent / total) : 0; percent > shown)
            report(step, shown = percent);
    };
}

Step<targets::BlueprintPage> findBlueprints(Client &client, targets::DeploymentQuery query)
{
    Request request("GET", "blueprints");
    request.with("_sort", "id").only("id,state,description,created_at").page(query.offset, query.limit);
    if (!query.search.isEmpty())
        request.with("_search", query.search);
    const Value page = co_await client.send(request);
    targets::BlueprintPage found{.total = int(totalOf(page))};
    for (const Value &item : page["items"].list()) {
        found.blueprints.append({item["id"].string(), item["state"].string(), item["description"].string(),
                                 timeOf(item["created_at"])});
    }
    co_return found;
}

Step<QString> fetchArchive(Client &client, QString id, QString archivePath)
{
    const Value record = co_await client.send(Request("GET", "blueprints", id).only("id,main_file_name"));
    co_await client.send(Request("GET", "blueprints", id, "archive").downloading(archivePath));
    co_return record["main_file_name"].string();
}

Step<QString> downloadBlueprint(Client &client, QString id, QString folder)
{
    const auto scratch = std::make_shared<QTemporaryDir>();
    const QString mainFile = co_await fetchArchive(client, id, scratch->filePath("archive"));
    const Blocking<QString> work = [=] { return unpack(scratch->filePath("archive"), mainFile, folder); };
    const QString mainPath = co_await inBackground(work);
    co_return mainPath;
}

Step<dsl::BlueprintPtr> compileBlueprint(Connection &connection, QString id, std::optional<ValueMap> inputs)
{
    const Value record =
        co_await connection.client.send(Request("GET", "blueprints", id).only("id,updated_at"));
    const QString key = id + record["updated_at"].string();
    if (!connection.sources.contains(key)) {
        const auto fresh = std::make_shared<Source>();
        fresh->mainPath =
            co_await downloadBlueprint(connection.client, id, fresh->folder.filePath("blueprint"));
        if (!connection.sources.contains(key))
            connection.sources.insert(key, fresh);
    }
    const Blocking<dsl::BlueprintPtr> work = [source = connection.sources.value(key),
                                              imports = connection.imports,
                                              inputs] { return compileSource(*source, imports, inputs); };
    const dsl::BlueprintPtr blueprint = co_await inBackground(work);
    co_return blueprint;
}

Step<QList<targets::StoredPlugin>> listPlugins(Client &client)
{
    const ValueList items =
        co_await client.readAll(Request("GET", "plugins").only("id,package_name,package_version"));
    QList<targets::StoredPlugin> plugins;
    std::ranges::transform(items, std::back_inserter(plugins), toPlugin);
    std::ranges::sort(plugins, [](const targets::StoredPlugin &a, const targets::StoredPlugin &b) {
        return a.name != b.name ? a.name < b.name
                                : library::PluginVersion(a.version) > library::PluginVersion(b.version);
    });
    co_return plugins;
}

std::optional<targets::StoredPlugin> pluginFor(const QString &address,
                                               const QList<targets::StoredPlugin> &plugins)
{
    const QString name = address.section(u':', 1).section(u'?', 0, 0).trimmed();
    const QStringList versions =
        QUrlQuery(address.section(u'?', 1)).allQueryItemValues("version", QUrl::FullyDecoded);
    const auto specifier = library::VersionSpecifier::parse(versions.join(u',').trimmed());
    for (const targets::StoredPlugin &plugin : plugins) {
        if (plugin.name == name && specifier && specifier->allows(library::PluginVersion(plugin.version)))
            return plugin;
    }
    return {};
}

Step<targets::StoredPlugin> uploadPlugin(Connection &connection, QString wagonPath, QString yamlPath)
{
    const auto scratch = std::make_shared<QTemporaryDir>();
    const Blocking<> pack = [=] { return packPlugin(wagonPath, yamlPath, *scratch); };
    co_await inBackground(pack);
    Request newest("GET", "plugins");
    newest.with("_sort", "-uploaded_at").only("id,package_name,package_version").page(0, 1);
    const Value before = co_await connection.client.send(newest);
    const std::function<bool(const Value &)> isThere = [before](const Value &now) {
        return totalOf(now) > totalOf(before);
    };
    Request upload("POST", "plugins");
    upload.with("visibility", "tenant");
    upload.uploading(scratch->filePath("plugin.zip"), progressOf(connection, Tr::tr("Uploading the plugin")));
    const Value item = co_await sendOnce(connection.client, upload, newest, isThere);
    co_return toPlugin(item["items"].list().value(0, item));
}

Step<targets::StoredPlugin> removePlugin(Client &client, QString name, QString version)
{
    QList<targets::StoredPlugin> plugins = co_await listPlugins(client);
    plugins.removeIf([&](const targets::StoredPlugin &plugin) {
        return plugin.name != name || (!version.isEmpty() && plugin.version != version);
    });
    if (plugins.isEmpty())
        co_return fault(Tr::tr("%1 has no such plugin.").arg(client.profile().name));
    if (plugins.first().version != plugins.last().version)
        co_return fault(Tr::tr("Say which version of '%1' to remove.").arg(name));
    // One version may have a build for each distribution.
    for (const targets::StoredPlugin &plugin : std::as_const(plugins))
        co_await client.send(Request("DELETE", "plugins", plugin.id).sending("force", false));
    co_return plugins.first();
}

Step<QList<targets::Secret>> listSecrets(Client &client)
{
    const ValueList items = co_await client.readAll(Request("GET", "secrets").only("key,updated_at"));
    QList<targets::Secret> secrets;
    for (const Value &item : items)
        secrets.append({item["key"].string(), false, timeOf(item["updated_at"])});
    std::ranges::sort(secrets, {}, &targets::Secret::name);
    co_return secrets;
}

Step<> setSecret(Client &client, QString name, QString value)
{
    if (name.isEmpty() || value.isEmpty())
        co_return fault(Tr::tr("A secret needs a name and a value."));
    const Result<Value, Fault> created = co_await attempt(client.send(Request("PUT", "secrets", name)
                                                                          .sending("value", value)
                                                                          .sending("update_if_exists", false)
                                                                          .sending("is_hidden_value", true)
                                                                          .sending("visibility", "tenant")));
    // An update leaves it as visible as its owner made it.
    if (!created && created.error().status == conflict)
        co_await updateSecret(client, name, value);
    else
        co_await created;
    co_return {};
}

Step<> removeItem(Client &client, QString collection, QString id)
{
    co_await client.send(Request("DELETE", collection, id));
    co_return {};
}

} // namespace cyano::manager
