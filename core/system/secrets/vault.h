#pragma once

#include "core/base/async.h"
#include "core/system/secrets/keychain.h"
#include "core/system/secrets/references.h"
#include "core/system/secrets/spellings.h"

#include <QSet>

namespace cyano::secrets {

class KeychainCall;

/// The secrets that one run has asked for, and what keeps them out of everything that is stored.
class Vault
{
public:
    /// Which values it fetches. The others read `<secret:NAME>`, and need not exist.
    enum class Reach { Nothing, Generated, Everything };
    enum class Keys { Sealed, Clear };

    explicit Vault(Keychain keychain, Reach reach = Reach::Everything);
    ~Vault();
    Q_DISABLE_COPY_MOVE(Vault)

    /// The deployment that keeps what is sealed. Keys that its blueprint spells out are no secret.
    void belongTo(const QString &deploymentKey, const QSet<QString> &publicKeys = {});
    /// From now on, keeping a secret only begins it. The keyring has a quarter of a second, and then the
    /// deployment's list holds the value until it answers. `onKept` comes from the event loop once all are
    /// safe.
    void stopWaiting(std::function<void()> onKept);
    bool isKeeping() const { return !m_keeping.empty(); }
    /// Blocks until they are safe, as they must be before a reference to one is stored. A failure is lasting.
    Result<> finishKeeping();
    const Keychain &keychain() const { return m_keychain; }

    bool reaches(const QString &name) const;
    /// Fetches several at once, so that they are masked from now on. These two block.
    void load(const QStringList &names);
    /// All of the deployment's own.
    void loadOwn();
    Async<> loadLater(QStringList names);
    /// Runs `work` without asking the keychain, and gives the secrets that it would have been asked for.
    QStringList namesWantedBy(const std::function<void()> &work);
    /// From the environment, or else the keychain. The failure says what to do.
    Result<QString> value(const QString &name);
    /// Stores one of the user's secrets, or with null removes it.
    Async<> change(QString name, Value value);

    /// Knows a value under this name, and masks it.
    void learn(const QString &name, const QString &value);
    /// Stores a secret of the deployment, whose name Generated has made.
    Result<> keep(const QString &name, const QString &value);
    /// The same for a value that a plugin has made, unless it is a secret already.
    Result<> adopt(const QString &label, const QString &value);
    /// Keeps a passing value, such as a token, out of logs and errors for as long as this vault lives.
    void maskAlso(const QString &label, const QString &value);

    /// What is taken out becomes a secret of the deployment, so the value reads back the same for ever.
    Result<Value> seal(const Value &value, Keys keys = Keys::Sealed);
    Result<QString> sealKey(const QString &key);
    Result<Value> unseal(const Value &sealed);
    /// Whether it refers to a secret that can change or go, which stores of schema 2 do.
    bool refersElsewhere(const Value &sealed) const;

    /// With `<secret:NAME>` in place of each secret.
    QString mask(const QString &text) const;
    Value maskValue(const Value &value) const;
    /// Every text that is masked.
    QStringList spellings() const;
    /// Whether it holds the whole of a secret that is too long to be an ordinary word.
    bool isRevealedBy(const QString &text) const;
    bool knowsAny() const { return !m_spellings.isEmpty(); }

private:
    struct Spelling
    {
        QString text;
        QString name;
        bool isPassing = false;
    };
    struct Keeping
    {
        QString name;
        QString value;
        std::unique_ptr<KeychainCall> call;
    };
    /// Names, with their keys in the keychain.
    using Wanted = QMap<QString, QString>;
    using Replace = std::function<QString(const Spelling &)>;

    /// Learns those that need no keychain, and gives the rest.
    Wanted find(const QStringList &names);
    void findGenerated(const QString &deploymentKey, Wanted &wanted);
    void take(const Wanted &wanted, const Result<ValueList> &answers);
    void addSpellings(const QString &name, const QString &value, bool isPassing);

    bool isOwn(const QString &name) const;
    QString replaceSecrets(const QString &text, bool isSealing, const Replace &replace) const;
    Result<QString> referenceTo(const Spelling &found);
    Result<QString> sealText(const QString &text);

    Keychain m_keychain;
    Reach m_reach;
    QString m_deploymentKey;
    QSet<QString> m_publicKeys;
    QMap<QString, QString> m_values;
    QMap<QString, QString> m_problems;
    /// The keychain is asked for each only once, since every time may be a prompt.
    QSet<QString> m_asked;
    QList<Spelling> m_spellings;
    QSet<QString> m_passing;
    QSet<QString> m_placeholders;
    std::optional<QStringList> m_wanted;
    /// Null while the vault waits for the keyring.
    std::unique_ptr<QTimer> m_keepingTime;
    std::vector<Keeping> m_keeping;
    Result<> m_kept;
    std::vector<std::unique_ptr<KeychainCall>> m_moves;
};

} // namespace cyano::secrets
