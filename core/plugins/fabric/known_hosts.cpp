#include "core/plugins/fabric/known_hosts.h"

#include "core/base/tr.h"
#include "core/system/platform/replace_file.h"

#include <QFile>
#include <QUrl>

namespace cyano::plugins::fabric {
namespace {

QString hostOf(const QString &endpoint)
{
    return endpoint.section(u':', 0, -2).remove(u'[').remove(u']');
}

QString nameInFile(const QString &endpoint)
{
    const QString port = endpoint.section(u':', -1);
    return port == u"22" ? hostOf(endpoint) : QString("[%1]:%2").arg(hostOf(endpoint), port);
}

QString endpointNamed(const QString &name)
{
    const bool hasPort = name.startsWith(u'[');
    transport::Login login;
    login.host = hasPort ? hostOf(name) : name;
    login.port = hasPort ? name.section(u':', -1).toInt() : 22;
    return login.endpoint();
}

} // namespace

QString KnownHosts::path() const
{
    return store::folderOf(m_call.deployment().record) + "/known_hosts";
}

QStringList KnownHosts::serverIds(const QString &address) const
{
    QStringList ids;
    for (const model::Instance &instance : m_call.deployment().topology.instances()) {
        const Value properties = instance.runtimeProperties;
        const bool isThere = address.isEmpty() || properties["ip"].string() == address
                             || properties["public_ip_address"].string() == address;
        if (instance.hostId == instance.id && properties["id"].isTruthy() && isThere)
            ids.append(QString::fromLatin1(QUrl::toPercentEncoding(properties["id"].toPythonString())));
    }
    return ids;
}

QList<QStringList> KnownHosts::lines() const
{
    QFile file(path());
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QStringList servers = serverIds();
    QList<QStringList> lines;
    while (!file.atEnd()) {
        const QStringList words = QString::fromUtf8(file.readLine()).simplified().split(u' ');
        if (words.size() >= 3
            && std::ranges::all_of(words.mid(3), [&](const QString &id) { return servers.contains(id); }))
            lines.append(words);
    }
    return lines;
}

transport::HostKeys KnownHosts::read() const
{
    transport::HostKeys keys;
    for (const QStringList &words : lines())
        keys.insert(endpointNamed(words[0]), words[1] + u' ' + words[2]);
    return keys;
}

Result<> KnownHosts::keep(const transport::HostKeys &keys, bool isStanding) const
{
    const transport::HostKeys known = read();
    QStringList added;
    for (const auto &[endpoint, key] : keys.asKeyValueRange()) {
        if (known.contains(endpoint))
            continue;
        QStringList servers = serverIds(hostOf(endpoint));
        if (servers.isEmpty() && !isStanding)
            servers = serverIds();
        added.append((QStringList{nameInFile(endpoint), key} + servers).join(u' '));
    }
    if (added.isEmpty())
        return {};
    for (const QStringList &words : lines())
        added.prepend(words.join(u' '));
    return platform::replaceFile(path(), added.join(u'\n').toUtf8() + '\n');
}

} // namespace cyano::plugins::fabric
