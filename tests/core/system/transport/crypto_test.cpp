#include "core/system/transport/crypto.h"
#include "tests/fixtures/remote_checks.h"
#include "tests/fixtures/ssh_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

using namespace cyano;
using namespace cyano::test;
using namespace cyano::transport;

namespace {

QByteArray piped(const QString &program, const QStringList &arguments, const QByteArray &input = {})
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished();
    return process.readAllStandardOutput() + process.readAllStandardError();
}

} // namespace

class CryptoTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void makesKeysThatOpenSshReads()
    {
        const auto publicHalf = [&](const KeyPair &pair, const QString &passphrase) {
            const QString path = writeFile(m_folder.filePath("made"), pair.privateKey.toUtf8());
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
            return QString::fromUtf8(piped("ssh-keygen", {"-y", "-P", passphrase, "-f", path})).trimmed();
        };
        const KeyPair small = *generateEd25519Key();
        QCOMPARE(publicHalf(small, ""), small.publicKey);
        const KeyPair locked = *runToEnd(generateRsaKey(2048, "sesame"));
        QCOMPARE(publicHalf(locked, "sesame"), locked.publicKey);
        QVERIFY(publicHalf(locked, "other") != locked.publicKey);
        QVERIFY(runToEnd(generateRsaKey(1'000'000)).error().contains("not 1000000"));
    }

    void decryptsPasswords()
    {
        const QString path = m_folder.filePath("rsa");
        SshServer::makeKey(path, {"-t", "rsa", "-b", "2048", "-N", ""});
        const QString publicPath = writeFile(m_folder.filePath("public"),
                                             piped("ssh-keygen", {"-e", "-m", "PKCS8", "-f", path + ".pub"}));
        const QString sealed = QString::fromLatin1(
            piped("openssl", {"pkeyutl", "-encrypt", "-pubin", "-inkey", publicPath}, "pässword").toBase64());
        QCOMPARE(*decryptPassword(sealed, path), "pässword");

        piped("ssh-keygen", {"-p", "-N", "", "-m", "PEM", "-f", path});
        QVERIFY(readFile(path).startsWith("-----BEGIN RSA"));
        QCOMPARE(*decryptPassword(sealed, QString::fromUtf8(readFile(path))), "pässword");

        QVERIFY(decryptPassword(sealed, runToEnd(generateRsaKey())->privateKey)
                    .error()
                    .contains("not encrypted for this key"));
        QVERIFY(
            decryptPassword(sealed, generateEd25519Key()->privateKey).error().contains("Only an RSA key"));
    }

    void makesCertificatesThatVerify()
    {
        const Certificate made = *selfSignedCertificate({"console.test", "127.0.0.1", "::1"});
        const QString path = writeFile(m_folder.filePath("certificate"), made.certificate);
        const auto verifies = [&](const QString &option, const QString &name) {
            return piped("openssl", {"verify", "-CAfile", path, option, name, path}).contains(": OK");
        };
        QVERIFY(verifies("-verify_hostname", "console.test"));
        QVERIFY(verifies("-verify_ip", "::1"));
        QVERIFY(!verifies("-verify_hostname", "other.test"));
        QCOMPARE(piped("openssl", {"pkey", "-pubout"}, made.privateKey),
                 piped("openssl", {"x509", "-noout", "-pubkey"}, made.certificate));
    }
};

CYANO_TEST(CryptoTest)
#include "crypto_test.moc"
