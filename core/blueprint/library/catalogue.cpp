#include "core/blueprint/library/catalogue.h"

#include "core/base/tr.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/yaml/document.h"

#include <QSysInfo>
#include <QUrl>

namespace cyano::library {

namespace {

QString mirrorAddress()
{
    QString mirror = qEnvironmentVariable("CYANO_PLUGIN_MIRROR").trimmed();
    while (mirror.endsWith(u'/'))
        mirror.chop(1);
    return mirror;
}

QList<CatalogueRelease> releasesIn(const QString &name, const Value &listed)
{
    // The makers build their wagons for Python 3.11 on this platform alone.
    const bool wagonsFit =
        QSysInfo::kernelType() == u"linux" && QSysInfo::buildCpuArchitecture() == u"x86_64";
    QList<CatalogueRelease> releases;
    for (const Value &run : listed["releases"].list()) {
        CatalogueRelease release{.name = name,
                                 .owner = listed["owner"].string(),
                                 .yamlFiles = {"plugin.yaml"},
                                 .since = dsl::DslVersion(run["dsl"].toInteger(3))};
        for (const Value &minor : run["variants"].list())
            release.yamlFiles.append(QStringLiteral("plugin_1_%1.yaml").arg(minor.toInteger()));
        for (const QString &version : run["versions"].string().split(u' ')) {
            release.version = version;
            if (run["wagon"].toBool() && wagonsFit) {
                release.wagonFile = QString(name).replace(u'-', u'_') + u'-' + version
                                    + "-manylinux-py311-none-linux_x86_64.wgn";
            }
            releases.append(release);
        }
    }
    return releases;
}

QList<CataloguePlugin> readCatalogue()
{
    const Result<SourceFilePtr> file = SourceFile::read(":/definitions/catalogue.yaml");
    const Value listed = file ? yaml::Document::parse(*file)->value() : Value();
    QList<CataloguePlugin> plugins;
    for (const Entry &plugin : listed.map()) {
        const QString name = "cloudify-" + plugin.name + "-plugin";
        plugins.append({name, plugin.value["purpose"].string(), releasesIn(name, plugin.value)});
    }
    return plugins;
}

} // namespace

QString CatalogueRelease::address(const QString &file) const
{
    const QString mirror = mirrorAddress();
    return QStringList{mirror.isEmpty() ? QStringLiteral("https://github.com") : mirror,
                       owner,
                       name,
                       "releases/download",
                       version,
                       file}
        .join(u'/');
}

const QList<CataloguePlugin> &catalogue()
{
    static const QList<CataloguePlugin> plugins = readCatalogue();
    return plugins;
}

const CataloguePlugin *cataloguePlugin(const QString &name)
{
    const auto found = std::ranges::find(catalogue(), name, &CataloguePlugin::name);
    return found == catalogue().end() ? nullptr : &*found;
}

const CatalogueRelease *findRelease(const QString &name, const QString &version)
{
    const CataloguePlugin *plugin = cataloguePlugin(name);
    if (!plugin)
        return nullptr;
    const auto found = std::ranges::find(plugin->releases, version, &CatalogueRelease::version);
    return found == plugin->releases.end() ? nullptr : &*found;
}

const CatalogueRelease *chooseRelease(const QString &name, const VersionSpecifier &allowed,
                                      dsl::DslVersion dslVersion)
{
    const CataloguePlugin *plugin = cataloguePlugin(name);
    if (!plugin)
        return nullptr;
    const CatalogueRelease *newest = nullptr;
    for (const CatalogueRelease &release : plugin->releases) {
        if (!allowed.allows(PluginVersion(release.version)))
            continue;
        if (release.suits(dslVersion))
            return &release;
        if (!newest)
            newest = &release;
    }
    return newest;
}

Result<> checkMirror()
{
    const QString mirror = mirrorAddress();
    const QUrl url(mirror, QUrl::StrictMode);
    // Addresses are shown and stored, so they may hold no password.
    if (mirror.isEmpty()
        || (isUrl(mirror) && !url.host().isEmpty() && url.userInfo().isEmpty() && !url.hasQuery()
            && !url.hasFragment()))
        return {};
    return fail(
        Tr::tr("CYANO_PLUGIN_MIRROR must be an http or https address with no password and no query."));
}

} // namespace cyano::library
