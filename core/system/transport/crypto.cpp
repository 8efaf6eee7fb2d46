#include "core/system/transport/crypto.h"

#include "core/base/threads.h"
#include "core/base/tr.h"

#include <QDataStream>
#include <QDir>
#include <QHostAddress>
#include <QRandomGenerator>
#include <QUrl>

#include <openssl/core_names.h>
#include <openssl/param_build.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace cyano::transport {
namespace {

constexpr char openSshMagic[] = "openssh-key-v1";

template <typename T, typename Free>
std::shared_ptr<T> owned(T *object, Free free)
{
    return object ? std::shared_ptr<T>(object, free) : nullptr;
}

using Key = std::shared_ptr<EVP_PKEY>;

uchar *bytesOf(QByteArray &bytes)
{
    return reinterpret_cast<uchar *>(bytes.data());
}

const uchar *bytesOf(const QByteArray &bytes)
{
    return reinterpret_cast<const uchar *>(bytes.constData());
}

/// Each after its length, which is how both SSH and QDataStream write a string.
QByteArray sshStrings(const QByteArrayList &strings)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const QByteArray &string : strings)
        stream.writeBytes(string.constData(), uint(string.size()));
    return bytes;
}

QString publicLine(const QByteArrayList &parts)
{
    return QString::fromLatin1(parts.first() + ' ' + sshStrings(parts).toBase64());
}

QByteArray written(const std::function<void(BIO *)> &write)
{
    const auto memory = owned(BIO_new(BIO_s_mem()), BIO_free);
    write(memory.get());
    char *data = nullptr;
    const long size = BIO_ctrl(memory.get(), BIO_CTRL_INFO, 0, static_cast<void *>(&data));
    return {data, size};
}

QByteArray pemOf(const Key &key, const QByteArray &passphrase = {})
{
    return written([&](BIO *out) {
        PEM_write_bio_PrivateKey_traditional(out, key.get(),
                                             passphrase.isEmpty() ? nullptr : EVP_aes_256_cbc(),
                                             bytesOf(passphrase), int(passphrase.size()), nullptr, nullptr);
    });
}

/// With room for a sign bit, as SSH wants.
QByteArray numberOf(const Key &key, const char *name)
{
    BIGNUM *number = nullptr;
    EVP_PKEY_get_bn_param(key.get(), name, &number);
    QByteArray bytes(BN_num_bits(number) / 8 + 1, 0);
    BN_bn2binpad(number, bytesOf(bytes), int(bytes.size()));
    BN_clear_free(number);
    return bytes;
}

Result<KeyPair> makeRsaKey(int bits, const QString &passphrase)
{
    const Key key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", size_t(bits)), EVP_PKEY_free);
    if (!key)
        return fail(Tr::tr("OpenSSL could not make a key."));
    return KeyPair{
        QString::fromLatin1(pemOf(key, passphrase.toUtf8())),
        publicLine({"ssh-rsa", numberOf(key, OSSL_PKEY_PARAM_RSA_E), numberOf(key, OSSL_PKEY_PARAM_RSA_N)})};
}

/// OpenSSL does not read what ssh-keygen writes by default.
Key rsaKeyOfOpenSsh(const QByteArray &text)
{
    QDataStream file(QByteArray::fromBase64(text.split('-').value(10)));
    QByteArray skipped, cipher, secret, type;
    quint32 count = 0;
    file.skipRawData(sizeof openSshMagic);
    file >> cipher >> skipped >> skipped >> count >> skipped >> secret;
    QDataStream fields(secret);
    fields.skipRawData(8);
    fields >> type;
    if (cipher != "none" || type != "ssh-rsa")
        return {};

    const auto builder = owned(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
    QList<std::shared_ptr<BIGNUM>> numbers;
    for (const char *name : {OSSL_PKEY_PARAM_RSA_N, OSSL_PKEY_PARAM_RSA_E, OSSL_PKEY_PARAM_RSA_D}) {
        QByteArray bytes;
        fields >> bytes;
        numbers << owned(BN_bin2bn(bytesOf(bytes), int(bytes.size()), nullptr), BN_clear_free);
        OSSL_PARAM_BLD_push_BN(builder.get(), name, numbers.last().get());
    }
    const auto parameters = owned(OSSL_PARAM_BLD_to_param(builder.get()), OSSL_PARAM_free);
    const auto context = owned(EVP_PKEY_CTX_new_from_name(nullptr, "RSA", nullptr), EVP_PKEY_CTX_free);
    EVP_PKEY *key = nullptr;
    EVP_PKEY_fromdata_init(context.get());
    EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get());
    return owned(key, EVP_PKEY_free);
}

Key keyOf(const QByteArray &text)
{
    if (text.startsWith("-----BEGIN OPENSSH"))
        return rsaKeyOfOpenSsh(text);
    const auto input = owned(BIO_new_mem_buf(text.constData(), int(text.size())), BIO_free);
    // Given no passphrase at all, OpenSSL would ask on the terminal.
    char passphrase[] = "";
    return owned(PEM_read_bio_PrivateKey(input.get(), nullptr, nullptr, passphrase), EVP_PKEY_free);
}

} // namespace

void prepareOpenSsl()
{
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
}

Result<KeyPair> generateEd25519Key()
{
    prepareOpenSsl();
    const Key key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), EVP_PKEY_free);
    if (!key)
        return fail(Tr::tr("OpenSSL could not make a key."));
    size_t size = 32;
    QByteArray seed(32, 0), point(32, 0);
    EVP_PKEY_get_raw_private_key(key.get(), bytesOf(seed), &size);
    EVP_PKEY_get_raw_public_key(key.get(), bytesOf(point), &size);

    // The layout is that of OpenSSH's PROTOCOL.key: two equal check numbers, the key, and padding that
    // counts.
    QByteArray secret = point.first(4).repeated(2) + sshStrings({"ssh-ed25519", point, seed + point, ""});
    for (char padding = 1; secret.size() % 8 != 0; ++padding)
        secret += padding;
    const QByteArray body =
        (QByteArray(openSshMagic, sizeof openSshMagic) + sshStrings({"none", "none", ""})
         + QByteArray::fromHex("00000001") + sshStrings({sshStrings({"ssh-ed25519", point}), secret}))
            .toBase64();
    QByteArray text = "-----BEGIN OPENSSH PRIVATE KEY-----\n";
    for (qsizetype start = 0; start < body.size(); start += 70)
        text += body.mid(start, 70) + '\n';
    return KeyPair{QString::fromLatin1(text + "-----END OPENSSH PRIVATE KEY-----\n"),
                   publicLine({"ssh-ed25519", point})};
}

Async<KeyPair> generateRsaKey(int bits, QString passphrase)
{
    if (bits < 1024 || bits > 16384)
        co_return fail(Tr::tr("An RSA key has from 1024 to 16384 bits, not %1.").arg(bits));
    prepareOpenSsl();
    const Blocking<KeyPair> make = [=] { return makeRsaKey(bits, passphrase); };
    co_return co_await inBackground(make);
}

Result<QByteArray> readPrivateKey(const QString &textOrPath)
{
    QString text = textOrPath.trimmed();
    QString subject = Tr::tr("The key");
    // What may be a damaged key is not repeated in a message, as a path would be.
    if (!text.contains("-----") && !text.contains(u'\n') && !text.contains(" AAAA") && text.size() < 300) {
        QFile file(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text);
        if (!file.open(QIODevice::ReadOnly))
            return fail(Tr::tr("The key file %1 cannot be read: %2.").arg(text, file.errorString()));
        subject = Tr::tr("The file %1").arg(text);
        text = QString::fromUtf8(file.read(1 << 16));
    }
    const qsizetype start = text.indexOf("-----BEGIN ");
    if (start < 0 || !text.contains("PRIVATE KEY-----")) {
        return fail(text.contains(" AAAA") || text.contains("PUBLIC KEY")
                        ? Tr::tr("%1 is a public key, but the private one is needed.").arg(subject)
                        : Tr::tr("%1 is not a private key in OpenSSH's or the PEM format.").arg(subject));
    }
    const QStringList lines = text.mid(start).trimmed().split(u'\n');
    if (lines.size() < 3)
        return fail(Tr::tr("%1 has lost its line breaks. In YAML, write it after `|`.").arg(subject));
    QByteArray key;
    for (const QString &line : lines)
        key += line.trimmed().toLatin1() + '\n';
    return key;
}

Result<QString> decryptPassword(const QString &encrypted, const QString &privateKey)
{
    prepareOpenSsl();
    const Result<QByteArray> text = readPrivateKey(privateKey);
    if (!text)
        return text.failure();
    const Key key = keyOf(*text);
    const auto context = owned(key ? EVP_PKEY_CTX_new(key.get(), nullptr) : nullptr, EVP_PKEY_CTX_free);
    if (!context || EVP_PKEY_decrypt_init(context.get()) <= 0)
        return fail(Tr::tr("Only an RSA key with no passphrase can decrypt a server's password."));

    const QByteArray sealed = QByteArray::fromBase64(encrypted.toLatin1());
    QByteArray password(EVP_PKEY_get_size(key.get()), 0);
    size_t size = password.size();
    const bool opened =
        EVP_PKEY_decrypt(context.get(), bytesOf(password), &size, bytesOf(sealed), sealed.size()) > 0;
    password.truncate(qsizetype(size));
    // From 3.2, OpenSSL answers a wrong key with noise instead of an error.
    if (!opened || !password.isValidUtf8())
        return fail(Tr::tr("The server's password was not encrypted for this key."));
    return QString::fromUtf8(password);
}

Result<Certificate> selfSignedCertificate(const QStringList &names)
{
    prepareOpenSsl();
    const Key key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const auto certificate = owned(X509_new(), X509_free);
    X509 *x509 = certificate.get();

    constexpr long day = 24L * 60 * 60;
    X509_set_version(x509, X509_VERSION_3);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(x509), QRandomGenerator::system()->generate64());
    X509_gmtime_adj(X509_getm_notBefore(x509), -day);
    X509_gmtime_adj(X509_getm_notAfter(x509), day * 365 * 20);
    X509_NAME *subject = X509_get_subject_name(x509);
    X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_UTF8,
                               bytesOf(names.value(0).left(ub_common_name).toUtf8()), -1, -1, 0);
    X509_set_issuer_name(x509, subject);
    X509_set_pubkey(x509, key.get());

    QByteArrayList alternatives;
    for (const QString &name : names)
        alternatives << (QHostAddress(name).isNull() ? "DNS:" + QUrl::toAce(name) : "IP:" + name.toLatin1());
    const auto extension =
        owned(X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, alternatives.join(',').constData()),
              X509_EXTENSION_free);
    if (!extension || !X509_add_ext(x509, extension.get(), -1) || !X509_sign(x509, key.get(), EVP_sha256()))
        return fail(Tr::tr("No certificate can be made for '%1'.").arg(names.join(", ")));
    return Certificate{written([&](BIO *out) { PEM_write_bio_X509(out, x509); }), pemOf(key)};
}

} // namespace cyano::transport
