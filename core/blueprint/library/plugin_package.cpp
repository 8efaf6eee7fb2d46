#include "core/blueprint/library/plugin_package.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDir>

namespace cyano::library {

namespace {

bool isWantedFromArchive(const QString &path)
{
    return path.endsWith(u".yaml") || path.endsWith(u".yml") || path.endsWith(u".whl")
           || path.endsWith(u"package.json");
}

PackageOptions yamlOptions(const PluginSource &source)
{
    return {source.offline, source.isCancelled, isWantedFromArchive};
}

/// As they are written, each with its plugin's name in front.
QStringList mappingsIn(const Value &yaml)
{
    QStringList mappings;
    const auto addEach = [&](const Value &declarations, const QString &key) {
        for (const Entry &declared : declarations.map())
            mappings.append((declared.value.isMap() ? declared.value[key] : declared.value).string());
    };
    for (const QString &section : QStringList{"node_types", "relationships"}) {
        for (const Entry &type : yaml[section].map()) {
            for (const QString &side : QStringList{"interfaces", "source_interfaces", "target_interfaces"}) {
                for (const Entry &operations : type.value[side].map())
                    addEach(operations.value, "implementation");
            }
        }
    }
    addEach(yaml["workflows"], "mapping");
    return mappings;
}

/// Reads the YAML of a package that is a plugin's YAML file or its very folder.
Result<PluginPackage> readYaml(const Package &package)
{
    PluginPackage plugin;
    const QString &chosen = package.fileName();
    const bool hasVariants = chosen.isEmpty() || pluginFileNames().contains(chosen);
    Value declared;
    for (const QString &name : hasVariants ? pluginFileNames() : QStringList{chosen}) {
        const Result<QByteArray> bytes = package.read(name);
        const bool isExpected =
            name == chosen || (!package.folder().isEmpty() && QDir(package.folder()).exists(name));
        if (!bytes && !isExpected)
            continue;
        Result<Value> content = bytes ? Package::parse(name, *bytes) : bytes.failure();
        if (content && (*content)["plugins"].map().isEmpty())
            content = fail(Tr::tr("%1 is not a plugin's YAML: it has no 'plugins' section.").arg(name));
        if (!content && (name == chosen || (chosen.isEmpty() && name == u"plugin.yaml")))
            return content.failure();
        if (!content) {
            plugin.notes.append(Tr::tr("A file was left out. %1").arg(content.error()));
            continue;
        }
        plugin.files.insert(hasVariants ? name : pluginFileNames().first(), *bytes);
        if (declared.isNull() || name == chosen)
            declared = (*content)["plugins"];
    }
    if (plugin.files.isEmpty())
        return fail(plugin.notes.join(u' '));

    for (const Entry &entry : declared.map()) {
        const Value &version = entry.value["package_version"];
        if (plugin.name.isEmpty()) {
            plugin.name = entry.value["package_name"].string();
            // As a number, 1.10 would be 1.1.
            plugin.version =
                version.isNumber() ? version.range().text().toString().section(u' ', -1) : version.string();
        }
    }
    plugin.files = package.withImports(plugin.files);
    return plugin;
}

Result<PluginPackage> findYaml(const Package &package, const Value &wagon, const PackageOptions &options)
{
    if (!package.fileName().isEmpty())
        return readYaml(package);
    if (const QString folder = folderWithYaml(package.folder()); !folder.isEmpty()) {
        const Result<Package> inner = Package::open(folder, options);
        return inner ? readYaml(*inner) : inner.failure();
    }
    if (wagon.isNull())
        return fail(Tr::tr("There is no plugin.yaml in %1.").arg(package.source()));
    if (const Result<Package> wheel = Package::open(wheelOf(package, wagon), options)) {
        if (!folderWithYaml(wheel->folder()).isEmpty())
            return findYaml(*wheel, {}, options);
    }

    // Cloudify publishes a wagon and its YAML side by side, but a download folder may hold any plugin's.
    const QString beside = package.source().section(u'/', 0, -2) + "/plugin.yaml";
    if (const Result<Package> yaml = Package::open(beside, options)) {
        Result<PluginPackage> plugin = readYaml(*yaml);
        if (plugin && plugin->name == wagon["package_name"].string()
            && plugin->version == wagon["package_version"].string())
            return plugin;
    }
    return fail(Tr::tr("The wagon %1 has no plugin.yaml of its own inside or beside it. Name one with "
                       "'cyano plugins add WAGON -y FILE'.")
                    .arg(package.source()));
}

} // namespace

QString folderWithYaml(const QString &root)
{
    for (QStringList folders{root}; !folders.isEmpty();) {
        const QDir folder(folders.takeFirst());
        if (!folder.entryList(pluginFileNames(), QDir::Files).isEmpty())
            return folder.path();
        for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            folders.append(folder.filePath(name));
    }
    return {};
}

Value wagonMetadata(const Package &package)
{
    if (!package.fileName().isEmpty())
        return {};
    const Result<QByteArray> bytes = package.read("package.json");
    const Result<Value> json = bytes ? fromJson(*bytes) : bytes.failure();
    return json && json->contains("package_name") ? *json : Value();
}

QString wheelOf(const Package &wagon, const Value &metadata)
{
    const QString pattern = QString(metadata["package_name"].string()).replace(u'-', u'_') + "-*.whl";
    const QFileInfoList wheels = QDir(wagon.folder() + "/wheels").entryInfoList({pattern}, QDir::Files);
    return wheels.isEmpty() ? QString() : wheels.first().filePath();
}

QStringList mappedFunctions(const Files &files)
{
    QStringList plugins;
    QStringList mappings;
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        if (const Result<Value> yaml = Package::parse(name, bytes)) {
            plugins += (*yaml)["plugins"].map().names();
            mappings += mappingsIn(*yaml);
        }
    }
    plugins.removeDuplicates();
    QStringList functions;
    for (const QString &mapping : std::as_const(mappings)) {
        for (const QString &plugin : std::as_const(plugins)) {
            if (mapping.startsWith(plugin + u'.'))
                functions.append(mapping.mid(plugin.size() + 1));
        }
    }
    functions.removeDuplicates();
    functions.sort();
    return functions;
}

QStringList pluginFileNames(dsl::DslVersion upTo)
{
    QStringList names{"plugin.yaml"};
    for (int minor = int(dsl::DslVersion::V1_3); minor <= int(upTo); ++minor)
        names.append(QStringLiteral("plugin_1_%1.yaml").arg(minor));
    return names;
}

Result<Package> openPluginPackage(const PluginSource &source)
{
    return Package::open(source.location, yamlOptions(source));
}

Result<PluginPackage> PluginPackage::read(const Package &package, const PluginSource &source)
{
    const PackageOptions options = yamlOptions(source);
    const Value wagon = wagonMetadata(package);
    const Result<Package> yaml = source.yamlLocation.isEmpty() ? Result<Package>(package)
                                                               : Package::open(source.yamlLocation, options);
    if (!yaml)
        return yaml.failure();
    Result<PluginPackage> plugin = findYaml(*yaml, wagon, options);
    if (!plugin)
        return plugin;
    if (source.isCancelled && source.isCancelled())
        return fail(Tr::tr("Adding the plugin was cancelled."));

    const auto firstGiven = [](QStringList choices) {
        choices.removeAll(QString());
        return choices.value(0);
    };
    plugin->name = firstGiven({source.name, plugin->name, wagon["package_name"].string()});
    plugin->version = firstGiven({source.version, plugin->version, wagon["package_version"].string()});
    return plugin;
}

} // namespace cyano::library
