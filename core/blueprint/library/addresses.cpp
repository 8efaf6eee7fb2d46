#include "core/blueprint/library/addresses.h"

#include "core/blueprint/library/built_in_plugins.h"

#include <QRegularExpression>
#include <QUrl>

namespace cyano::library {

namespace {

const QString specFolder = QStringLiteral(R"((?:www\.)?(?:getcloudify\.org|cloudify\.co)/spec/)");

/// Matches up to a branch, tag or commit of one of Cloudify's repositories.
QString repositoryFolder(const QString &name)
{
    return QStringLiteral(
               R"((?:raw\.githubusercontent\.com/cloudify-cosmo/%1/)"
               R"(|github\.com/cloudify-cosmo/%1/(?:raw|releases/download)/)(?:refs/(?:heads|tags)/)?)")
        .arg(name);
}

QRegularExpression urlPattern(const QStringList &folders, const QString &rest)
{
    return QRegularExpression("^https?://(?:" + folders.join(u'|') + u')' + rest + u'$');
}

/// A usual address of a built-in plugin's file.
struct PluginFile
{
    const BuiltInPlugin *plugin = nullptr;
    /// Empty for a branch.
    QString version;
    /// `plugin` or `compat`.
    QString name;
};

PluginFile pluginFileAt(const QString &address)
{
    for (const BuiltInPlugin &plugin : builtInPlugins()) {
        const QString folder = plugin.shortName.toString() + "-plugin/";
        if (plugin.isPartial || !address.contains(folder))
            continue;
        const QRegularExpressionMatch match =
            urlPattern({specFolder + folder, repositoryFolder(plugin.name()),
                        R"(repository\.cloudifysource\.org/cloudify/wagons/cloudify-)" + folder},
                       R"((?:((\d+)(?:\.\w+)+)|master|latest)/(compat|plugin)(?:_1_\d)?\.yaml)")
                .match(address);
        const int major = match.hasCaptured(2) ? match.captured(2).toInt() : plugin.lastMajor();
        if (match.hasMatch() && major >= plugin.firstMajor && major <= plugin.lastMajor())
            return {&plugin, match.captured(1), match.captured(3)};
    }
    return {};
}

bool isBaseTypes(const QString &address)
{
    if (!address.contains(u"/types"))
        return false;
    static const QRegularExpression pattern(R"(^(?:(?:https?://)" + repositoryFolder("cloudify-manager")
                                            + "[^/]+/resources/rest-service/)?cloudify/types" + "|https?://"
                                            + specFolder + R"(cloudify/[^/]+)/types(?:_1_\d)?\.yaml$)");
    return pattern.match(address).hasMatch();
}

} // namespace

bool isUrl(const QString &address)
{
    return address.startsWith(u"http://", Qt::CaseInsensitive)
           || address.startsWith(u"https://", Qt::CaseInsensitive);
}

QString builtInFileAt(const QString &address)
{
    if (address == baseTypesAddress || isBaseTypes(address))
        return ":/definitions/cloudify/types.yaml";
    if (const PluginFile file = pluginFileAt(address);
        file.name == u"compat" && file.plugin->shortName == u"openstack")
        return ":/definitions/openstack/compat.yaml";
    return {};
}

QString pluginImportAt(const QString &address)
{
    const PluginFile file = pluginFileAt(address);
    if (file.name != u"plugin")
        return {};
    // An early milestone such as 1.2m4 is no version that an import can ask for.
    const QString version = file.version.section(u'm', 0, 0);
    return "plugin:" + file.plugin->name()
           + "?version=" + (version.isEmpty() ? QString("==%1.*").arg(file.plugin->lastMajor()) : version);
}

QString rawAddressOf(const QString &address)
{
    const QUrl url(address);
    QStringList path = url.path(QUrl::FullyEncoded).split(u'/');
    if (!isUrl(address) || url.query().contains(u"raw="))
        return {};
    if ((url.host() == u"github.com" || url.host() == u"www.github.com") && path.value(3) == u"blob") {
        path.removeAt(3);
        return "https://raw.githubusercontent.com" + path.join(u'/');
    }
    // GitLab, wherever it is hosted.
    if (const qsizetype blob = address.indexOf(u"/-/blob/"); blob >= 0)
        return address.left(blob) + "/-/raw/" + address.mid(blob + 8);
    return {};
}

} // namespace cyano::library
