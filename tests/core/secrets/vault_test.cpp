#include "core/base/home.h"
#include "core/base/json.h"
#include "core/secrets/vault.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace cyano;
using namespace cyano::secrets;

class VaultTest : public QObject
{
    Q_OBJECT

    const QString m_key = "-----BEGIN-----\nfirst line of key\nsecond line of key\n";

    static Vault vault() { return Vault(Keychain({})); }

private slots:
    void generatedValueIsKeptForItsDeployment()
    {
        const Keychain keychain("/nowhere");
        const QString folder = homePath() + "/deployments/key";
        QVERIFY(QDir().mkpath(folder));
        Vault maker(keychain);
        QVERIFY(maker.adopt("key", "vm.password", "made up just now"));
        const Value sealed = maker.seal("it is made up just now");
        QCOMPARE(hide(sealed), Value("it is <secret:vm.password>"));
        QCOMPARE(QFile::permissions(folder + "/generated.json") & (QFile::ReadGroup | QFile::ReadOther), 0);

        QCOMPARE(*Vault(keychain, Vault::Reach::Generated).unseal(sealed), Value("it is made up just now"));
        QCOMPARE(*Vault(keychain, Vault::Reach::Nothing).unseal(sealed), hide(sealed));
        QCOMPARE(*Vault(keychain, Vault::Reach::Generated).value("own"), "<secret:own>");

        test::writeFile(folder + "/generated.json", R"({"version": 2})");
        QVERIFY(Vault(keychain).unseal(sealed).error().contains("newer Cyanotype"));
        QVERIFY(!maker.adopt("key", "vm.other", "another value"));
        QCOMPARE(test::readFile(folder + "/generated.json"), R"({"version": 2})");
    }

    void initTestCase()
    {
        qputenv("CYANO_SECRET_short", "admin");
        qputenv("CYANO_SECRET_pass_word", "open sesame");
        qputenv("CYANO_SECRET_longer", "open sesame, please");
        qputenv("CYANO_SECRET_pin", "123456789");
        qputenv("CYANO_SECRET_key", m_key.toUtf8());
        qputenv("CYANO_SECRET_cloud", R"({"auth": {"token": "nested-token"}})");
    }

    void masksEverySpelling()
    {
        QCOMPARE(vault().mask("admin says open sesame, please: open sesame"),
                 "admin says <secret:longer>: <secret:pass_word>");
        QCOMPARE(vault().mask("> second line of key"), "> <secret:key>");
        QCOMPARE(vault().mask(QString::fromUtf8(toJson(m_key))), "\"<secret:key>\"");
        QCOMPARE(vault().mask("Bearer nested-token"), "Bearer <secret:cloud>");
    }

    void findsAVariableForANameWithDashes()
    {
        QCOMPARE(*vault().value("pass-word"), "open sesame");
        QVERIFY(vault().value("db.password").error().contains("CYANO_SECRET_db_password"));
    }

    void sealsKeysAndNumbers()
    {
        const Value value = test::yamlValue("{open sesame: [123456789, 1.5, admin, null, true]}");
        const Value sealed = vault().seal(value);
        QCOMPARE(hide(sealed),
                 test::yamlValue("{'<secret:pass_word>': ['<secret:pin>', 1.5, admin, null, true]}"));
        QCOMPARE(*vault().unseal(sealed), value);
        QCOMPARE(secretsReferredTo(sealed).size(), 2);
    }

    /// Includes text that looks like a reference, which must come back as that text.
    void anyTextSurvivesSealing()
    {
        const QStringList pieces = {"open sesame",
                                    ", please",
                                    m_key,
                                    m_key.trimmed(),
                                    "first line of key",
                                    "123456789",
                                    QChar(0xE000),
                                    QChar(0xE001),
                                    "pin:0",
                                    "#",
                                    "<secret:pin>",
                                    "é",
                                    " "};
        QRandomGenerator random(7);
        Vault secrets = vault();
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int count = random.bounded(7); count > 0; --count)
                text += pieces[random.bounded(int(pieces.size()))];
            const Value sealed = secrets.seal(text);
            QVERIFY(!sealed.string().contains("sesame") && !sealed.string().contains("line of key"));
            QCOMPARE(*secrets.unseal(sealed), Value(text));
        }
    }

    void deletedSecretIsAnError()
    {
        const Value sealed = vault().seal("123456789");
        qunsetenv("CYANO_SECRET_pin");
        QVERIFY(vault().unseal(sealed).error().contains("'pin' does not exist"));
    }
};

CYANO_TEST(VaultTest)

#include "vault_test.moc"
