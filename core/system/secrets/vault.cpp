// How the Vault comes by secrets, and keeps new ones.

#include "core/system/secrets/vault.h"

#include "core/base/tr.h"
#include "core/system/secrets/generated.h"
#include "core/system/secrets/keychain_call.h"

#include <QDeadlineTimer>

namespace cyano::secrets {

using namespace std::chrono_literals;

namespace {

/// A shell cannot set a variable whose name has a dot or a dash.
QString variableFor(QString name)
{
    static const QRegularExpression notInVariables("[.-]");
    return variablePrefix + name.replace(notInVariables, "_");
}

ValueList readRequests(const QStringList &keys)
{
    ValueList requests;
    for (const QString &key : keys)
        requests.append(ValueMap{{"action", "read"}, {"key", key}});
    return requests;
}

QString unreadable(const QString &name, const QString &cause)
{
    return Tr::tr("The secret '%1' cannot be read. %2").arg(labelOf(name), cause);
}

} // namespace

Vault::Vault(Keychain keychain, Reach reach) : m_keychain(std::move(keychain)), m_reach(reach) {}

Vault::~Vault()
{
    std::ignore = finishKeeping();
    // A keyring that was merely slow still gets what is meant for it.
    const QDeadlineTimer patience(2s);
    for (const std::unique_ptr<KeychainCall> &move : m_moves)
        move->wait(std::chrono::milliseconds(patience.remainingTime()));
}

void Vault::belongTo(const QString &deploymentKey, const QSet<QString> &publicKeys)
{
    m_deploymentKey = deploymentKey;
    m_publicKeys = publicKeys;
}

bool Vault::reaches(const QString &name) const
{
    return m_reach == Reach::Everything
           || (m_reach == Reach::Generated && Generated::originOf(name) == Generated::Origin::Plugin);
}

bool Vault::isOwn(const QString &name) const
{
    return Generated::isGenerated(name) && Generated::deploymentKeyIn(name) == m_deploymentKey;
}

void Vault::addSpellings(const QString &name, const QString &value, bool isPassing)
{
    m_placeholders.insert(placeholder(name));
    for (const QString &spelling : allSpellings(value))
        m_spellings.append({spelling, name, isPassing});
}

void Vault::learn(const QString &name, const QString &value)
{
    if (!m_values.contains(name) || m_values.value(name) != value)
        addSpellings(name, value, false);
    m_values.insert(name, value);
}

void Vault::maskAlso(const QString &label, const QString &value)
{
    if (!m_passing.contains(value))
        addSpellings(label, value, true);
    m_passing.insert(value);
}

void Vault::stopWaiting(std::function<void()> onKept)
{
    std::ignore = finishKeeping();
    m_keepingTime = std::make_unique<QTimer>();
    m_keepingTime->setSingleShot(true);
    m_keepingTime->callOnTimeout([this, onKept = std::move(onKept)] {
        std::ignore = finishKeeping();
        onKept();
    });
}

Result<> Vault::keep(const QString &name, const QString &value)
{
    std::erase_if(m_moves, [](const std::unique_ptr<KeychainCall> &move) { return move->isOver(); });
    std::unique_ptr<KeychainCall> call =
        Generated(m_keychain, Generated::deploymentKeyIn(name)).beginKeeping(name, value);
    if (m_keepingTime && !isKeeping()) {
        // A keyring that does not prompt answers in a few hundredths of a second.
        m_keepingTime->start(m_moves.empty() && !call->isOver() ? 250ms : 0ms);
    }
    call->whenOver([this] {
        if (m_keepingTime && isKeeping()
            && std::ranges::all_of(m_keeping, &KeychainCall::isOver, &Keeping::call))
            m_keepingTime->start(0ms);
    });
    m_keeping.push_back({name, value, std::move(call)});
    if (!m_keepingTime) {
        std::ignore = finishKeeping();
        if (const Result<> kept = std::exchange(m_kept, {}); !kept)
            return kept;
    }
    learn(name, value);
    return {};
}

Result<> Vault::finishKeeping()
{
    if (!isKeeping())
        return m_kept;
    const QDeadlineTimer patience(m_keepingTime ? std::max(m_keepingTime->remainingTimeAsDuration(), 0ms)
                                                : promptTime);
    for (Keeping &secret : std::exchange(m_keeping, {})) {
        auto move = Generated(m_keychain, Generated::deploymentKeyIn(secret.name))
                        .keep(secret.name, secret.value, std::chrono::milliseconds(patience.remainingTime()),
                              std::move(secret.call));
        if (!move)
            m_kept = move.failure();
        else if (*move)
            m_moves.push_back(std::move(*move));
    }
    if (m_keepingTime && m_keepingTime->isActive())
        m_keepingTime->start(0ms);
    return m_kept;
}

Result<> Vault::adopt(const QString &label, const QString &value)
{
    if (value.size() < shortestMasked || std::ranges::count(m_values, value) > 0)
        return {};
    return keep(Generated::newName(m_deploymentKey, label, Generated::Origin::Plugin), value);
}

Async<> Vault::change(QString name, Value value)
{
    co_await m_keychain.changeLater(name, value);
    // It is fetched again if the blueprint asks for it.
    m_values.remove(name);
    m_asked.remove(name);
    co_return {};
}

void Vault::findGenerated(const QString &deploymentKey, Wanted &wanted)
{
    const Result<QList<Generated::Kept>> all = Generated(m_keychain, deploymentKey).list();
    m_problems.insert(deploymentKey, all ? Tr::tr("The deployment that made it is gone.") : all.error());
    for (const Generated::Kept &secret : all ? *all : QList<Generated::Kept>()) {
        if (m_values.contains(secret.name) || m_asked.contains(secret.name) || !reaches(secret.name))
            continue;
        if (secret.key.isEmpty())
            learn(secret.name, secret.value);
        else
            wanted.insert(secret.name, secret.key);
    }
}

Vault::Wanted Vault::find(const QStringList &names)
{
    Wanted wanted;
    for (const QString &name : names) {
        if (m_values.contains(name) || m_asked.contains(name) || wanted.contains(name) || !reaches(name))
            continue;
        if (Generated::isGenerated(name)) {
            const QString deploymentKey = Generated::deploymentKeyIn(name);
            findGenerated(deploymentKey, wanted);
            m_problems.insert(name, unreadable(name, m_problems.value(deploymentKey)));
            continue;
        }
        const QMap<QString, QString> supplied = secretsInEnvironment();
        const QString inShell = variableFor(name).mid(variablePrefix.size());
        if (supplied.contains(name) || supplied.contains(inShell)) {
            learn(name, supplied.value(name, supplied.value(inShell)));
        } else if (const Result<QString> key = m_keychain.keyOf(name); !key) {
            m_problems.insert(name, unreadable(name, key.error()));
        } else if (key->isEmpty()) {
            m_problems.insert(name, Tr::tr("The secret '%1' does not exist. Create it with 'cyano secrets "
                                           "create %1', or set the environment variable %2.")
                                        .arg(name, variableFor(name)));
        } else {
            wanted.insert(name, *key);
        }
    }
    return wanted;
}

void Vault::take(const Wanted &wanted, const Result<ValueList> &answers)
{
    qsizetype position = 0;
    for (const QString &name : wanted.keys()) {
        m_asked.insert(name);
        const Result<QString> found = Keychain::valueIn(answers, position++, name);
        if (found)
            learn(name, *found);
        else if (!Generated::isGenerated(name))
            m_problems.insert(name, unreadable(name, found.error()));
        else
            m_problems.insert(
                name,
                unreadable(
                    name,
                    Tr::tr(
                        "It was put in the keyring, which is missing, is locked or has lost it. Unlock the keyring, or restore a backup.")));
    }
}

void Vault::load(const QStringList &names)
{
    const Wanted wanted = find(names);
    if (m_wanted)
        *m_wanted += wanted.keys();
    else
        take(wanted, askKeychain(m_keychain.programFolder(), readRequests(wanted.values())));
}

void Vault::loadOwn()
{
    if (m_reach == Reach::Nothing)
        return;
    // What cannot be read now is reported when it is needed, and is tried again in the next run.
    std::ignore = Generated(m_keychain, m_deploymentKey).stopSharing();
    Wanted wanted;
    findGenerated(m_deploymentKey, wanted);
    load(wanted.keys());
}

Async<> Vault::loadLater(QStringList names)
{
    const Wanted wanted = find(names);
    const ValueList requests = readRequests(wanted.values());
    const Result<ValueList> answers =
        co_await attempt(askKeychainLater(m_keychain.programFolder(), requests));
    take(wanted, answers);
    co_return {};
}

QStringList Vault::namesWantedBy(const std::function<void()> &work)
{
    m_wanted.emplace();
    work();
    return std::exchange(m_wanted, std::nullopt).value_or(QStringList());
}

Result<QString> Vault::value(const QString &name)
{
    if (!reaches(name))
        return placeholder(name);
    if (!m_values.contains(name))
        load({name});
    return m_values.contains(name) ? Result<QString>(m_values.value(name)) : fail(m_problems.value(name));
}

} // namespace cyano::secrets
