#include "core/base/home.h"
#include "core/base/json.h"
#include "core/system/secrets/vault.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace cyano;
using namespace cyano::secrets;

class VaultTest : public QObject
{
    Q_OBJECT

    const QString m_key = "-----BEGIN-----\nfirst line of key\nsecond line of key\n";

    /// One that has been asked for every secret.
    static std::unique_ptr<Vault> vault()
    {
        auto vault = std::make_unique<Vault>(Keychain({}));
        QDir().mkpath(homePath() + "/deployments/other");
        vault->belongTo("other");
        vault->load({"short", "pass_word", "longer", "pin", "key", "cloud"});
        return vault;
    }

private slots:
    void generatedValueIsKeptForItsDeployment()
    {
        const Keychain keychain("/nowhere");
        const QString folder = homePath() + "/deployments/key";
        QVERIFY(QDir().mkpath(folder));
        Vault maker(keychain);
        maker.belongTo("key");
        QVERIFY(maker.adopt("vm.password", "made up just now"));
        const Value sealed = *maker.seal("it is made up just now");
        QCOMPARE(hide(sealed), Value("it is <secret:vm.password>"));
        QCOMPARE(QFile::permissions(folder + "/generated.json") & (QFile::ReadGroup | QFile::ReadOther), 0);

        QCOMPARE(*Vault(keychain, Vault::Reach::Generated).unseal(sealed), Value("it is made up just now"));
        QCOMPARE(*Vault(keychain, Vault::Reach::Nothing).unseal(sealed), hide(sealed));
        QCOMPARE(*Vault(keychain, Vault::Reach::Generated).value("own"), "<secret:own>");

        test::writeFile(folder + "/generated.json", R"({"version": 3})");
        QVERIFY(Vault(keychain).unseal(sealed).error().contains("newer Cyanotype"));
        QVERIFY(!maker.adopt("vm.other", "another value"));
        QCOMPARE(test::readFile(folder + "/generated.json"), R"({"version": 3})");
    }

    void initTestCase()
    {
        qputenv("CYANO_SECRET_short", "adm");
        qputenv("CYANO_SECRET_pass_word", "open sesame");
        qputenv("CYANO_SECRET_longer", "open sesame, please");
        qputenv("CYANO_SECRET_pin", "123456789");
        qputenv("CYANO_SECRET_key", m_key.toUtf8());
        qputenv("CYANO_SECRET_cloud", R"({"auth": {"token": "nested-token"}, "tls": true})");
    }

    void masksEverySpelling()
    {
        QCOMPARE(vault()->mask("admin says open sesame, please: open sesame"),
                 "admin says <secret:longer>: <secret:pass_word>");
        QCOMPARE(vault()->mask("> second line of key"), "> <secret:key>");
        QCOMPARE(vault()->mask(QString::fromUtf8(toJson(m_key))), "\"<secret:key>\"");
        QCOMPARE(vault()->mask("True nested-token"), "True <secret:cloud>");
    }

    void findsAVariableForANameWithDashes()
    {
        QCOMPARE(*vault()->value("pass-word"), "open sesame");
        QVERIFY(vault()->value("db.password").error().contains("CYANO_SECRET_db_password"));
    }

    void sealsKeysAndNumbers()
    {
        const Value value = test::yamlValue("{open sesame: [123456789, 1.5, admin, null, true]}");
        const Value sealed = *vault()->seal(value);
        QCOMPARE(hide(sealed),
                 test::yamlValue("{'<secret:pass_word>': ['<secret:pin>', 1.5, admin, null, true]}"));
        QCOMPARE(*vault()->unseal(sealed), value);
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
        const std::unique_ptr<Vault> secrets = vault();
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int count = random.bounded(7); count > 0; --count)
                text += pieces[random.bounded(int(pieces.size()))];
            const Value sealed = *secrets->seal(text);
            QVERIFY(!sealed.string().contains("sesame") && !sealed.string().contains("line of key"));
            QCOMPARE(*secrets->unseal(sealed), Value(text));
        }
    }

    void maskingTwiceChangesNothing()
    {
        const std::unique_ptr<Vault> secrets = vault();
        secrets->learn("word", "secret");
        QCOMPARE(secrets->mask(secrets->mask("a secret: 123456789")), "a <secret:word>: <secret:pin>");
    }

    void sealedValueOutlivesTheSecret()
    {
        const Value sealed = *vault()->seal("123456789");
        qunsetenv("CYANO_SECRET_pin");
        QCOMPARE(*vault()->unseal(sealed), Value("123456789"));
        QCOMPARE(*Vault(Keychain({}), Vault::Reach::Generated).unseal(sealed), Value("<secret:pin>"));
        QVERIFY(vault()->unseal(reference("pin", 0)).error().contains("'pin' does not exist"));
    }

    void listOfVersionOneStillOpens()
    {
        test::writeFile(
            homePath() + "/deployments/old/generated.json",
            R"({"version": 1, "secrets": {"@old/1/vm.key": " a key ", "@old/2/vm.password": null}})");
        QCOMPARE(*vault()->unseal(reference("@old/1/vm.key", 1)), Value("a key"));
        QVERIFY(vault()->unseal(reference("@old/2/vm.password", 0)).error().contains("in the keyring"));
    }
};

CYANO_TEST(VaultTest)

#include "vault_test.moc"
