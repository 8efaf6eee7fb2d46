#include "core/library/addresses.h"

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

/// Captures the version, unless it is a branch, and the file's name.
QRegularExpressionMatch matchOpenStackFile(const QString &address)
{
    if (!address.contains(u"openstack-plugin/"))
        return {};
    static const QRegularExpression pattern =
        urlPattern({specFolder + "openstack-plugin/", repositoryFolder(openStackPlugin),
                    R"(repository\.cloudifysource\.org/cloudify/wagons/cloudify-openstack-plugin/)"},
                   R"((?:(3(?:\.\w+)+)|master|latest)/(compat|plugin)(?:_1_\d)?\.yaml)");
    return pattern.match(address);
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
    if (matchOpenStackFile(address).capturedView(2) == u"compat")
        return ":/definitions/openstack/compat.yaml";
    return {};
}

QString pluginImportAt(const QString &address)
{
    const QRegularExpressionMatch match = matchOpenStackFile(address);
    if (match.capturedView(2) != u"plugin")
        return {};
    return "plugin:" + openStackPlugin + "?version=" + (match.hasCaptured(1) ? match.captured(1) : "==3.*");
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
