#include "core/system/transport/ssh_known_hosts.h"

#include "core/base/tr.h"

#include <QFile>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>

namespace cyano::transport {
namespace {

bool matchesHostPattern(const QString &pattern, const QString &name)
{
    if (!pattern.contains(u'*') && !pattern.contains(u'?'))
        return pattern == name;
    const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression)).match(name).hasMatch();
}

/// `hosts` is `|1|SALT|HASH`, or patterns with commas between, of which `!` marks an exception.
bool coversHost(const QString &hosts, const QString &name)
{
    if (hosts.startsWith(u"|1|")) {
        const QByteArrayList parts = hosts.toLatin1().split('|');
        return QMessageAuthenticationCode::hash(name.toUtf8(), QByteArray::fromBase64(parts.value(2)),
                                                QCryptographicHash::Sha1)
               == QByteArray::fromBase64(parts.value(3));
    }
    bool isCovered = false;
    for (const QString &pattern : hosts.toLower().split(u',')) {
        if (pattern.startsWith(u'!') && matchesHostPattern(pattern.mid(1), name))
            return false;
        isCovered = isCovered || matchesHostPattern(pattern, name);
    }
    return isCovered;
}

} // namespace

Result<UserKnownHosts> UserKnownHosts::read(const SshConfig &config)
{
    const QString host = (config.hostKeyAlias.isEmpty() ? config.hostName : config.hostKeyAlias).toLower();
    const bool hasPort = config.port != 22 && config.hostKeyAlias.isEmpty();
    UserKnownHosts known{hasPort ? QString(u'[' + host + "]:" + QString::number(config.port)) : host};
    for (const QString &path : config.knownHostsFiles) {
        QFile file(path);
        if (!file.exists())
            continue;
        if (!file.open(QIODevice::ReadOnly))
            return fail(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
        int number = 0;
        for (const QString &text : QString::fromUtf8(file.readAll()).remove(u'\uFEFF').split(u'\n')) {
            ++number;
            QStringList words = text.simplified().split(u' ');
            const QString marker = words.first().startsWith(u'@') ? words.takeFirst() : QString();
            if (words.size() < 3 || words.first().startsWith(u'#'))
                continue;
            // A key that is revoked for a host is so on all of its ports.
            const bool isRevocation = marker == u"@revoked";
            if (!coversHost(words.first(), known.name) && !(isRevocation && coversHost(words.first(), host)))
                continue;
            const Line line{SshPublicKey::fromLine(words[1] + u' ' + words[2]), path, number};
            if (line.key.isEmpty())
                continue;
            if (isRevocation)
                known.revoked.append(line);
            else if (marker == u"@cert-authority")
                known.authorities.append(line);
            else if (marker.isEmpty())
                known.keys.append(line);
        }
    }
    return known;
}

} // namespace cyano::transport
