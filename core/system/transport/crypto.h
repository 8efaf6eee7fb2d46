#pragma once

#include "core/base/async.h"

#include <QStringList>

namespace cyano::transport {

/// To be called before Qt or libssh2 first uses OpenSSL. It turns off OpenSSL's clean-up at exit, which races
/// with that of each thread, since a thread goes on for a moment after QThread::wait() returns.
void prepareOpenSsl();

struct KeyPair
{
    /// PKCS #1 PEM for RSA, and OpenSSH's own format for ed25519.
    QString privateKey;
    /// A line of authorized_keys, with no comment and no line break.
    QString publicKey;
};

Result<KeyPair> generateEd25519Key();
/// On another thread, since it can take seconds. A passphrase encrypts the private key.
Async<KeyPair> generateRsaKey(int bits = 2048, QString passphrase = QString());

/// A private key's text, given that text or the path of its file, which may start with `~`.
Result<QByteArray> readPrivateKey(const QString &textOrPath);

/// Opens what cloudbase-init posts: base64 of a password, encrypted to an RSA key with PKCS #1 v1.5 padding.
/// The key is as for readPrivateKey, in PEM or OpenSSH's format.
Result<QString> decryptPassword(const QString &encrypted, const QString &privateKey);

/// Both in PEM. The key is ECDSA on P-256.
struct Certificate
{
    QByteArray certificate;
    QByteArray privateKey;
};

/// For a TLS server, valid from yesterday for twenty years. `names` are its host names and IP addresses, of
/// which the first is also its subject.
Result<Certificate> selfSignedCertificate(const QStringList &names);

} // namespace cyano::transport
