#include "core/plugins/terraform/maintenance.h"

#include "core/base/tr.h"
#include "core/plugins/terraform/driver.h"
#include "core/plugins/terraform/formats/board.h"
#include "core/plugins/terraform/formats/state.h"
#include "core/plugins/terraform/tokens.h"
#include "core/system/platform/process_signals.h"
#include "core/system/secrets/vault.h"

#include <QProcess>

namespace cyano::plugins::tf {

namespace {

Result<const model::Instance *> chooseModule(const workflow::Topology &topology, const QString &name)
{
    QStringList all;
    QList<const model::Instance *> chosen;
    for (const model::Instance &instance : topology.instances()) {
        if (!topology.nodeOf(instance).derivesFrom(terraform::moduleType))
            continue;
        all.append(instance.id);
        if (name.isEmpty() || name == instance.id || name == instance.node)
            chosen.append(topology.find(instance.id));
    }
    if (all.isEmpty())
        return fail(Tr::tr("The deployment has no Terraform module."));
    if (chosen.size() != 1)
        return fail(Tr::tr("Name one of these modules with --node: %1.").arg(all.join(u", ")));
    return chosen.first();
}

Result<> withModule(const Maintenance &maintenance, const std::function<Result<>(Driver &)> &work)
{
    const engine::Deployed &deployment = maintenance.deployment;
    const auto instance = chooseModule(deployment.topology, maintenance.module);
    if (!instance)
        return instance.failure();
    const QString &id = (*instance)->id;
    const Result<Settings> settings = Settings::read(deployment, maintenance.evaluator, id);
    if (!settings)
        return settings.failure();

    secrets::Vault &vault = maintenance.vault;
    agents::Registry registry;
    const Value notes = (*instance)->notes;
    Tokens tokens{registry, deployment.record.key, id, notes[tokensNote], notes[bootCommandsNote]};
    StopRequest stopRequest;
    Driver driver(
        deployment, id, stopRequest,
        {.log =
             [&](model::Level level, const QString &message) {
                 if (level != model::Level::Debug)
                     maintenance.say(vault.mask(message));
             },
         .keepSecret =
             [&](const QString &label, const Value &value) {
                 for (const QString &text : terraform::stringsIn(value))
                     vault.maskAlso(label, text);
             },
         .mask = [&](const QString &text) { return vault.mask(text); },
         .render = [&](const terraform::Slipstream &slipstream) { return tokens.render(slipstream); },
         .causeOf = [](const QString &errors) { return errors.trimmed(); }});
    const Result<bool> begun = runToEnd(driver.begin());
    Result<> done = begun ? runToEnd(driver.prepare(*settings, Driver::Origin::Kept)) : begun.failure();
    if (done)
        done = work(driver);
    if (const QString unsaved = driver.unsavedState(); !unsaved.isEmpty())
        maintenance.say(
            Tr::tr("The backend lacks the newest state, which waits in %1. The next operation stores it.")
                .arg(unsaved));
    return done ? done : fail(vault.mask(done.error()));
}

Result<> runInTerminal(const platform::Command &command)
{
    QProcess process;
    QStringList environment;
    for (const QByteArray &entry : command.environment)
        environment.append(QString::fromLocal8Bit(entry));
    process.setEnvironment(environment);
    process.setWorkingDirectory(command.folder);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    // Ctrl+C reaches Terraform too, and the lock must be held until it has saved its state.
    const platform::SignalWatch interruption(platform::Signal::Interrupt, [] {});
    process.start(command.words.first(), command.words.mid(1));
    const bool hasRun = process.waitForFinished(-1);
    if (!hasRun)
        return fail(Tr::tr("%1 cannot be started: %2.").arg(command.words.first(), process.errorString()));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return fail(Tr::tr("Terraform ended with the status %1.").arg(process.exitCode()));
    return {};
}

} // namespace

Result<> Maintenance::run(const QStringList &arguments) const
{
    const QString verb = arguments.value(0);
    const bool plans =
        QStringList{"plan", "apply", "destroy", "refresh", "import", "taint", "untaint"}.contains(verb);
    const bool repairs =
        verb == u"state" && !QStringList{"list", "show", "pull"}.contains(arguments.value(1));
    return withModule(*this, [&](Driver &driver) -> Result<> {
        if (!plans && !repairs)
            return runInTerminal(driver.command(arguments));
        const Result<Value> state = runToEnd(plans ? driver.settledState() : driver.ownState());
        if (!state && plans)
            return state.failure();
        // A state that is not ours may be repaired, but does not become ours by that.
        if (!state || verb == u"plan")
            return runInTerminal(driver.command(arguments));
        if (const Result<> begun = driver.beginWriting(); !begun)
            return begun;
        const Result<> done = runInTerminal(driver.command(arguments));
        const Result<Value> ended = runToEnd(driver.endWriting(true));
        return !done || ended ? done : ended.failure();
    });
}

Result<> Maintenance::adopt() const
{
    return withModule(*this, [](Driver &driver) -> Result<> {
        const Result<Value> state = runToEnd(driver.adoptState());
        return state ? driver.keep() : state.failure();
    });
}

} // namespace cyano::plugins::tf
