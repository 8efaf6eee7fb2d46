#include "core/system/transport/ssh_public_key.h"

#include <QCryptographicHash>
#include <QFile>
#include <QtEndian>

namespace cyano::transport {

constexpr QByteArrayView certificateSuffix = "-cert-v01@openssh.com";

QByteArray takeSshString(QByteArray &bytes)
{
    const qint64 size = bytes.size() < 4 ? 0 : qFromBigEndian<quint32>(bytes.constData());
    const QByteArray taken = 4 + size <= bytes.size() ? bytes.mid(4, size) : QByteArray();
    bytes.remove(0, 4 + size);
    return taken;
}

QByteArray sshString(const QByteArray &bytes)
{
    QByteArray size(4, 0);
    qToBigEndian(quint32(bytes.size()), size.data());
    return size + bytes;
}

SshPublicKey SshPublicKey::fromLine(const QString &line)
{
    const QByteArrayList words = line.toLatin1().simplified().split(' ');
    const SshPublicKey key{QByteArray::fromBase64(words.value(1))};
    return key.type() == words.first() ? key : SshPublicKey();
}

SshPublicKey SshPublicKey::fromFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? fromLine(QString::fromUtf8(file.read(1 << 16)).remove(u'\uFEFF'))
                                          : SshPublicKey();
}

QByteArray SshPublicKey::type() const
{
    QByteArray fields = blob;
    return takeSshString(fields);
}

bool SshPublicKey::isCertificate() const
{
    return type().endsWith(certificateSuffix);
}

SshPublicKey SshPublicKey::plain() const
{
    if (!isCertificate())
        return *this;
    // After its type and a nonce, a certificate has the fields of its key.
    QByteArray fields = blob;
    QByteArray kind = takeSshString(fields).chopped(certificateSuffix.size());
    takeSshString(fields);
    int count = kind.contains("ed25519") ? 1 : 2;
    if (kind.startsWith("sk-")) {
        kind += "@openssh.com";
        ++count;
    }
    SshPublicKey key{sshString(kind)};
    while (count-- > 0)
        key.blob += sshString(takeSshString(fields));
    return key;
}

QString SshPublicKey::line() const
{
    return QString::fromLatin1(type() + ' ' + blob.toBase64());
}

QString SshPublicKey::fingerprint() const
{
    return "SHA256:"
           + QString::fromLatin1(QCryptographicHash::hash(blob, QCryptographicHash::Sha256)
                                     .toBase64(QByteArray::OmitTrailingEquals));
}

} // namespace cyano::transport
