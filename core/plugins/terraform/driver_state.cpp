// The part of Driver that reads, checks, saves and moves the state.

#include "core/plugins/terraform/driver.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/formats/board.h"
#include "core/plugins/terraform/formats/state.h"
#include "core/system/platform/replace_file.h"
#include "core/system/secrets/vault.h"

#include <QUrl>

namespace cyano::plugins::tf {

using model::Level;
using terraform::Claim;

namespace {

Result<Value> parseState(const QByteArray &bytes)
{
    return bytes.trimmed().isEmpty() ? Value() : fromJson(bytes);
}

bool isReadable(const QByteArray &bytes)
{
    const Result<Value> state = parseState(bytes);
    return state && !state->contains("encrypted_data");
}

/// What the store tells of an instance that has no claim on disk.
Claim claimOf(const model::Instance &instance, bool wasApplied)
{
    Claim claim;
    const Value properties = instance.runtimeProperties;
    const Value board = Value(instance.notes)[terraform::boardNote];
    for (const Entry &entry : board.map()) {
        if (terraform::phaseOf(entry.value) == terraform::Phase::Done)
            claim.resources.insert({entry.name, {}});
    }
    for (const Entry &object : terraform::managedObjects(properties["resources"])) {
        const Value &id = object.value["attributes"]["id"];
        const bool isHidden = id.string() == terraform::hiddenValue || secrets::hide(id) != id;
        claim.resources.insert({object.name, isHidden ? Value() : id});
    }
    // It began an apply, and nothing tells what came of that.
    claim.isWriting = wasApplied && (board.isTruthy() || properties["outputs"].isTruthy());
    return claim;
}

QString namesIn(const Value &state)
{
    const QStringList names = terraform::managedObjects(state["resources"]).names();
    return (names.isEmpty() ? state["outputs"].map().names() : names).mid(0, 10).join(u", ");
}

} // namespace

Result<> Driver::readClaim()
{
    const Result<std::optional<Claim>> stored = m_workspace.claim();
    if (!stored)
        return stored.failure();
    m_claim =
        *stored ? **stored
                : claimOf(*m_deployment.topology.find(m_instanceId), QFileInfo::exists(m_workspace.source()));
    return {};
}

Result<> Driver::saveClaim() const
{
    return platform::replaceFile(m_workspace.claimFile(), m_claim.bytes(), platform::Readers::OwnerOnly);
}

QString Driver::describeBackend() const
{
    const Result<Value> record = parseState(contentOf(m_workspace.backendRecord()));
    const Value backend = record ? (*record)["backend"] : Value();
    QStringList parts = {backend["type"].string()};
    // The other options may be secret.
    for (const char *name : {"hostname", "organization", "storage_account_name", "container_name", "bucket",
                             "schema_name", "namespace", "secret_suffix", "prefix", "key", "path"})
        parts.append(backend["config"][QString::fromLatin1(name)].string());
    const Value &environment = m_settings.config["environment_variables"];
    parts << QUrl(backend["config"]["address"].string()).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery)
          << backend["config"]["workspaces"]["name"].string();
    if (environment["TF_WORKSPACE"].isTruthy())
        parts.append("TF_WORKSPACE=" + environment["TF_WORKSPACE"].toPythonString());
    parts.removeAll(QString());
    return m_hooks.mask(parts.join(u' '));
}

QString Driver::adviceToAdopt() const
{
    if (const QString unsaved = unsavedState(); !unsaved.isEmpty() && m_claim.resources.isEmpty())
        return Tr::tr(
                   "This deployment's own resources are listed in %1. Run migrate_state to take that to an "
                   "empty backend.")
            .arg(unsaved);
    // The command knows only the source and settings that were applied.
    if (m_isCandidate && QFileInfo::exists(m_workspace.source()))
        return Tr::tr("To move the state, run migrate_state. To go on with what is there now, add "
                      "-p adopt_state=true --allow-custom-parameters.");
    return Tr::tr("To go on with what is there now, run: %1")
        .arg(commandLine("adopt", m_deployment, m_instanceId));
}

Async<QByteArray> Driver::pull()
{
    if (m_isStateOurs && !m_settings.config["environment_variables"].contains("TF_WORKSPACE")) {
        if (const QByteArray bytes = contentOf(m_workspace.stateFile()); isReadable(bytes))
            co_return bytes;
    }
    const QStringList words = {"state", "pull", "-no-color"};
    co_return co_await attempt(insist(words));
}

Async<Value> Driver::state()
{
    const QByteArray bytes = co_await pull();
    co_return parseState(bytes);
}

Async<bool> Driver::isStateTaken()
{
    if (m_isStateOurs || !m_claim.resources.isEmpty() || !unsavedState().isEmpty())
        co_return false;
    const Value current = co_await state();
    co_return m_claim.judge(current) == Claim::Verdict::Taken;
}

Async<Value> Driver::ownState()
{
    const Value current = co_await state();
    const QString backend = describeBackend();
    const Claim::Verdict verdict = m_claim.judge(current);
    if (verdict == Claim::Verdict::Taken && !m_isStateOurs) {
        co_return fail(Tr::tr("The state in the backend (%1) already lists %2, which this deployment did not "
                              "make, so nothing was done. Give each deployment a state of its own.")
                           .arg(backend, namesIn(current))
                       + u' ' + adviceToAdopt());
    }
    if (verdict == Claim::Verdict::Other || verdict == Claim::Verdict::Emptied) {
        QStringList sentences = {
            (verdict == Claim::Verdict::Emptied
                 ? Tr::tr(
                       "This deployment made %1, but the state in the backend (%2) is empty, so nothing was "
                       "done.")
                 : Tr::tr(
                       "This deployment made %1, but the backend (%2) holds another state or an older one, "
                       "so nothing was done."))
                .arg(m_claim.resources.names().mid(0, 10).join(u", "), backend)};
        if (!m_claim.backend.isEmpty() && m_claim.backend != backend)
            sentences.append(Tr::tr("Its own state was in the backend (%1).").arg(m_claim.backend));
        sentences << Tr::tr(
            "If the backend's settings, its login or the workspace have changed, as through a secret, give "
            "them their earlier values first.")
                  << adviceToAdopt();
        co_return fail(sentences.join(u' '));
    }
    m_claim.take(current, backend);
    if (!m_isCandidate)
        co_await saveClaim();
    co_return current;
}

Async<Value> Driver::adoptState()
{
    const Value current = co_await state();
    QStringList left = m_claim.resources.names();
    m_claim.take(current, describeBackend());
    m_claim.place = {};
    left.removeIf([this](const QString &address) { return m_claim.resources.contains(address); });
    if (!left.isEmpty())
        m_hooks.log(Level::Warning, Tr::tr("The deployment no longer looks after %1.").arg(left.join(u", ")));
    if (terraform::isInUse(current))
        m_hooks.log(
            Level::Warning,
            Tr::tr(
                "The deployment now uses the state in the backend (%1). An uninstall will destroy all that it lists, such as %2.")
                .arg(m_claim.backend, namesIn(current)));
    co_return current;
}

Result<> Driver::checkPlace(const Value &plan)
{
    const Value now = terraform::placeIn(m_settings.environment(), m_hooks.mask);
    const QStringList missed = m_claim.missedBy(plan);
    if (const Result<> same = m_claim.checkPlace(now, missed); !same)
        return fail(same.error() + u' ' + adviceToAdopt());
    m_claim.place = now;
    return m_isCandidate ? Result<>() : saveClaim();
}

Result<> Driver::beginWriting()
{
    m_claim.isWriting = true;
    return saveClaim();
}

Async<Value> Driver::endWriting(bool mayHaveWritten)
{
    // Then whatever has appeared in the state is someone else's.
    if (!mayHaveWritten) {
        m_claim.isWriting = false;
        co_await saveClaim();
    }
    const Value current = co_await ownState();
    co_await saveClaim();
    co_return current;
}

QString Driver::unsavedState() const
{
    for (const QString &path : m_workspace.unsavedStates()) {
        // One that came with the source is not ours.
        const QString inSource = m_workspace.source() + path.mid(m_workspace.work().size());
        if (contentOf(path) != contentOf(inSource))
            return path;
    }
    return {};
}

Async<QByteArray> Driver::readUnsaved()
{
    const QString path = unsavedState();
    if (const QByteArray bytes = contentOf(path); isReadable(bytes))
        co_return bytes;
    // It is encrypted, and Terraform decrypts only what is a backend's state.
    const Settings own = m_settings;
    ValueMap environment = own.config["environment_variables"].map();
    environment.remove("TF_WORKSPACE");
    const Value backend = ValueMap{{"name", "local"}, {"options", ValueMap{{"path", path}}}};
    ValueList flags = own.config["flags_override"].list();
    flags.removeIf([](const Value &flag) { return toJson(flag).contains("backend"); });
    m_settings.config = own.config.with("backend", backend)
                            .with("environment_variables", environment)
                            .with("flags_override", flags);
    co_await lay();
    co_await init();
    const QByteArray bytes = co_await pull();
    m_settings = own;
    co_await lay();
    co_await init();
    co_return bytes;
}

Async<> Driver::push(QByteArray state, QStringList flags)
{
    co_await platform::replaceFile(m_workspace.pushedFile(), state, platform::Readers::OwnerOnly);
    const QStringList words = QStringList{"state", "push", "-no-color"} + flags + m_settings.flagsFor("push")
                              << m_workspace.pushedFile();
    co_await run(words);
    co_return {};
}

Async<Value> Driver::settledState()
{
    const Value current = co_await ownState();
    const QString path = unsavedState();
    if (path.isEmpty())
        co_return current;

    const QByteArray bytes = co_await readUnsaved();
    const Value unsaved = co_await parseState(bytes);
    co_await beginWriting();
    // Someone may have pushed it by hand.
    if (unsaved["resources"] != current["resources"]) {
        const Result<> pushed = co_await attempt(push(bytes, QStringList()));
        if (!pushed) {
            std::ignore = co_await attempt(endWriting(false));
            co_return fail(
                Tr::tr(
                    "The backend still does not take the state that an earlier run left in %1. Nothing is "
                    "planned until it does, since that would lose track of resources. Mend the backend, and "
                    "run this again. If both states have changed, reconcile them with '%2', and then move "
                    "that file away.")
                    .arg(path, commandLine("run", m_deployment, m_instanceId))
                + u'\n' + pushed.error());
        }
    }
    const Value stored = co_await endWriting(true);
    if (!QFile::remove(path))
        co_return fail(Tr::tr("%1 cannot be replaced.").arg(path));
    m_hooks.log(Level::Info, Tr::tr("The backend now has the state that an earlier run could not store."));
    co_return stored;
}

Async<bool> Driver::moveState(Settings settings, Origin origin)
{
    const QString unsaved = unsavedState();
    // If the backend never took a state of ours, what it holds does not matter.
    if (unsaved.isEmpty() || !m_claim.resources.isEmpty())
        co_await ownState();
    QByteArray bytes;
    if (unsaved.isEmpty())
        bytes = co_await pull();
    else
        bytes = co_await readUnsaved();
    const Value moving = co_await parseState(bytes);

    co_await prepare(std::move(settings), origin);
    const Value there = co_await state();
    if (there == moving)
        co_return false;
    if (!terraform::supersedes(moving, there)) {
        co_return fail(
            Tr::tr("The state in the backend (%1) already lists %2, so nothing was moved. Choose an "
                   "empty one. To give up the present state for that one, add "
                   "-p adopt_state=true --allow-custom-parameters.")
                .arg(describeBackend(), namesIn(there)));
    }
    const QStringList flags = terraform::isInUse(there) ? QStringList("-force") : QStringList();
    if (!moving["lineage"].string().isEmpty())
        co_await push(bytes, flags);
    const Value moved = co_await state();
    if (terraform::managedObjects(moved["resources"]).size()
        != terraform::managedObjects(moving["resources"]).size())
        co_return fail(Tr::tr("The backend (%1) has not kept the state, which stays where it was.")
                           .arg(describeBackend()));
    m_claim.take(moved, describeBackend());
    co_return true;
}

Async<> Driver::retireFormerState()
{
    const Value current = co_await state();
    const ValueMap moved = terraform::managedObjects(current["resources"]);
    const auto retire = [&](const QString &path) {
        const Result<Value> own = parseState(contentOf(path));
        const auto isMoved = [&](const Entry &object) { return moved.contains(object.name); };
        if (own && std::ranges::all_of(terraform::managedObjects((*own)["resources"]), isMoved)) {
            QFile::remove(path + ".backup");
            QFile::rename(path, path + ".backup");
        }
    };
    if (!m_isStateOurs)
        retire(m_workspace.stateFile());
    if (const QString unsaved = unsavedState(); !unsaved.isEmpty())
        retire(unsaved);
    co_return {};
}

} // namespace cyano::plugins::tf
