#pragma once

#include <QString>

namespace cyano::transport {

/// A public key or a certificate.
struct SshPublicKey
{
    /// From `TYPE BASE64 [COMMENT]`.
    static SshPublicKey fromLine(const QString &line);
    /// Empty if there is no such file, or it holds something else.
    static SshPublicKey fromFile(const QString &path);

    bool isEmpty() const { return blob.isEmpty(); }
    QByteArray type() const;
    bool isCertificate() const;
    /// The key that a certificate is for. A key gives itself.
    SshPublicKey plain() const;
    QString line() const;
    /// As ssh-keygen prints it.
    QString fingerprint() const;
    bool operator==(const SshPublicKey &) const = default;

    /// As the protocol has it.
    QByteArray blob;
};

/// Reads one of the protocol's strings, which is a length and its bytes, off the front. Empty if it is cut
/// short.
QByteArray takeSshString(QByteArray &bytes);
QByteArray sshString(const QByteArray &bytes);

} // namespace cyano::transport
