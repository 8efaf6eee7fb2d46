#include "core/blueprint/library/plugin_imports.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/built_in_files.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/built_in_plugins.h"
#include "core/blueprint/library/catalogue.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace cyano::library {

namespace {

Failure<dsl::ImportFailure> unavailable(const QString &summary, const QString &detail,
                                        const QStringList &alternatives = {})
{
    return {{"plugin-unavailable", summary, detail, alternatives}};
}

bool isInCatalogue(const QString &address)
{
    const Result<VersionSpecifier> specifier = specifierIn(address);
    return specifier && chooseRelease(pluginNameIn(address), *specifier);
}

QString noMatch(const QString &address)
{
    return Tr::tr("No version of the plugin '%1' matches '%2'.")
        .arg(pluginNameIn(address), *versionsIn(address));
}

QString remedyFor(const QString &address)
{
    return isInCatalogue(address)
               ? Tr::tr("Get it from its makers with 'cyano init BLUEPRINT', or add your own copy with "
                        "'cyano plugins add'.")
               : Tr::tr("It is not in the catalogue. Add its plugin.yaml, folder, archive or wagon with "
                        "'cyano plugins add'.");
}

Failure<dsl::ImportFailure> unknownName(const QString &name, const QString &address)
{
    if (cataloguePlugin(name)) {
        return unavailable(isInCatalogue(address) ? Tr::tr("The plugin '%1' is not in the library.").arg(name)
                                                  : noMatch(address),
                           remedyFor(address));
    }
    QStringList names;
    if (const Result<QList<LibraryPlugin>> all = listPlugins()) {
        for (const LibraryPlugin &plugin : *all)
            names.append(plugin.name);
    }
    for (const CataloguePlugin &plugin : catalogue())
        names.append(plugin.name);
    const QString summary = Tr::tr("The plugin '%1' is not in the library.").arg(name);
    const QString remedy = remedyFor(address);

    // Nearly every plugin is called cloudify-SOMETHING-plugin, which would make all of them look alike.
    const auto distinctive = [](QString text) {
        return text.remove("cloudify-").remove("nativeedge-").remove("-plugin");
    };
    QStringList parts;
    for (const QString &known : std::as_const(names))
        parts.append(distinctive(known));
    const QString wanted = distinctive(name);
    const QString near =
        names.value(parts.indexOf(parts.contains(wanted) ? wanted : nearestName(wanted, parts)));
    if (near.isEmpty())
        return unavailable(summary, remedy);
    const qsizetype query = address.indexOf(u'?');
    return unavailable(summary, Tr::tr("Did you mean '%1'?").arg(near) + u' ' + remedy,
                       {"plugin:" + near + (query < 0 ? QString() : address.mid(query))});
}

/// The first numbers of the versions that a built-in plugin stands for.
QStringList majorsOf(const LibraryPlugin &plugin)
{
    const BuiltInPlugin *own = builtInPlugin(plugin.name);
    QStringList majors;
    for (int major = own->firstMajor; major <= own->lastMajor(); ++major)
        majors.append(QString::number(major));
    return majors;
}

Failure<dsl::ImportFailure> unknownVersion(const QList<LibraryPlugin> &plugins, const QString &address)
{
    const QString bare = "plugin:" + plugins.first().name;
    QStringList versions;
    QStringList alternatives;
    for (const LibraryPlugin &plugin : plugins) {
        versions.append(plugin.builtIn ? Tr::tr("%1 (built in, and used for any %2.x)")
                                             .arg(plugin.version, majorsOf(plugin).join(Tr::tr(".x or ")))
                                       : plugin.version);
        alternatives.append(bare + "?version=" + plugin.version);
    }
    alternatives.append(bare);
    alternatives.removeDuplicates();
    return unavailable(noMatch(address),
                       Tr::tr("The library has %1.").arg(versions.join(u", ")) + u' ' + remedyFor(address),
                       alternatives);
}

bool isAddedAsNamed(const QString &address)
{
    if (!address.startsWith(u"plugin:"))
        return false;
    const Result<QList<LibraryPlugin>> plugins = pluginsNamed(pluginNameIn(address));
    return plugins && !plugins->isEmpty();
}

bool matches(const VersionSpecifier &specifier, const LibraryPlugin &plugin)
{
    const auto allowsMajor = [&](const QString &major) { return specifier.allowsMajor(major.toInt()); };
    return plugin.builtIn ? std::ranges::any_of(majorsOf(plugin), allowsMajor)
                          : specifier.allows(PluginVersion(plugin.version));
}

} // namespace

QString pluginNameIn(const QString &address)
{
    return address.section(u':', 1).section(u'?', 0, 0).trimmed();
}

Result<QString> versionsIn(const QString &address)
{
    QStringList versions;
    // `distribution` chooses between builds, whose YAML is the same.
    for (const auto &[key, value] : QUrlQuery(address.section(u'?', 1)).queryItems(QUrl::FullyDecoded)) {
        if (key == u"version" && !value.trimmed().isEmpty())
            versions.append(value.trimmed());
        else if (key != u"version" && key != u"distribution")
            return fail(Tr::tr("It takes 'version' and 'distribution', but not '%1'.").arg(key));
    }
    return versions.join(u',');
}

Result<VersionSpecifier> specifierIn(const QString &address)
{
    const Result<QString> wanted = versionsIn(address);
    return wanted ? VersionSpecifier::parse(*wanted) : wanted.failure();
}

QString libraryAddress(const QString &address, dsl::Dialect dialect)
{
    return dialect == dsl::Dialect::Cloudify || isAddedAsNamed(address)
               ? address
               : dsl::importIn(dsl::Dialect::Cloudify, address);
}

QString platformDefinitionsAt(const QString &address, dsl::Dialect dialect)
{
    if (dialect == dsl::Dialect::Cloudify || !address.startsWith(u"plugin:"))
        return {};
    const QString plugin = dsl::platformPluginIn(pluginNameIn(address));
    return plugin.isEmpty() || isAddedAsNamed(address) ? QString()
                                                       : u":/definitions/%1/plugin.yaml"_qs.arg(plugin);
}

bool suits(const LibraryPlugin &plugin, dsl::DslVersion dslVersion)
{
    const CatalogueRelease *release = plugin.builtIn ? nullptr : findRelease(plugin.name, plugin.version);
    return !release || release->suits(dslVersion);
}

bool catalogueCanMend(const Diagnostic &problem)
{
    return (problem.code == u"plugin-unavailable" || problem.code == u"unknown-type")
           && problem.subject.startsWith(u"plugin:") && isInCatalogue(problem.subject);
}

Result<LibraryPlugin, dsl::ImportFailure> findPlugin(const QString &address, dsl::DslVersion dslVersion)
{
    const QString name = pluginNameIn(address);
    const Result<VersionSpecifier> specifier = specifierIn(address);
    if (!specifier) {
        return unavailable(Tr::tr("The import of the plugin '%1' is malformed.").arg(name), specifier.error(),
                           {"plugin:" + name});
    }

    const Result<QList<LibraryPlugin>> plugins = pluginsNamed(name);
    if (!plugins)
        return unavailable(Tr::tr("The library's plugin '%1' cannot be read.").arg(name), plugins.error());
    if (plugins->isEmpty())
        return unknownName(name, address);
    QList<LibraryPlugin> matching = *plugins;
    matching.removeIf([&](const LibraryPlugin &plugin) { return !matches(*specifier, plugin); });
    if (matching.isEmpty())
        return unknownVersion(*plugins, address);
    const auto suitable = std::ranges::find_if(std::as_const(matching), [&](const LibraryPlugin &plugin) {
        return !plugin.builtIn && suits(plugin, dslVersion);
    });
    return suitable == matching.cend() ? matching.constFirst() : *suitable;
}

std::optional<LibraryPlugin> builtInAlternative(const QString &address)
{
    const Result<VersionSpecifier> specifier = specifierIn(address);
    const Result<QList<LibraryPlugin>> plugins = pluginsNamed(pluginNameIn(address));
    if (!specifier || specifier->isExact() || !plugins)
        return {};
    for (const LibraryPlugin &plugin : *plugins) {
        if (plugin.builtIn && matches(*specifier, plugin))
            return plugin;
    }
    return {};
}

bool asksForOldOpenStack(const QString &address)
{
    static const QRegularExpression oldFile(R"(openstack-plugin/(?:.*/)?v?[12]\.[\w.-]+/plugin[^/]*\.yaml$)");
    if (!address.startsWith(u"plugin:"))
        return isUrl(address) && address.contains(oldFile);
    const Result<VersionSpecifier> specifier = specifierIn(address);
    return pluginNameIn(address) == u"cloudify-openstack-plugin" && specifier && !specifier->allowsMajor(3)
           && (specifier->allowsMajor(1) || specifier->allowsMajor(2));
}

} // namespace cyano::library
