#include "core/plugins/terraform/driver.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/deployment/engine/snapshot.h"
#include "core/plugins/terraform/formats/remote_plan.h"
#include "core/plugins/terraform/variables.h"
#include "core/system/platform/replace_file.h"
#include "core/system/transport/remote_shell.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace cyano::plugins::tf {

using namespace std::chrono_literals;
using model::Level;

namespace {

QString providerCache()
{
    return QFileInfo(homePath()).absoluteFilePath() + "/terraform-providers";
}

bool foldersDiffer(const QString &before, const QString &now)
{
    const Result<QStringList> files = filesOf(now);
    const Result<QStringList> former = filesOf(before);
    return !files || !former || *files != *former || std::ranges::any_of(*files, [&](const QString &file) {
        return !engine::haveSameContent(before + u'/' + file, now + u'/' + file);
    });
}

} // namespace

QString commandLine(const QString &verb, const engine::Deployed &deployment, const QString &instanceId)
{
    return "cyano terraform " + verb + " -d " + deployment.record.id + " -n " + instanceId;
}

Driver::Driver(const engine::Deployed &deployment, const QString &instanceId, StopRequest &stopRequest,
               Hooks hooks)
    : m_deployment(deployment),
      m_instanceId(instanceId),
      m_stopRequest(stopRequest),
      m_hooks(std::move(hooks)),
      m_workspace(deployment.record, instanceId),
      m_processes(m_workspace.folder(), stopRequest)
{
}

Driver::~Driver()
{
    if (!m_processes.hasSurvivor())
        m_workspace.tidy();
}

QString Driver::originalOf(const QString &file) const
{
    for (const auto &[start, property] :
         {std::pair(u"cyanotype_backend", "backend"), std::pair(u"cyanotype_providers", "provider"),
          std::pair(u"cyanotype_versions", "required_providers")}) {
        if (file.startsWith(start))
            return "resource_config." + QString::fromLatin1(property);
    }
    return m_source.titleOf(QDir::cleanPath(m_path + u'/' + m_variableFiles.value(file, file)));
}

Async<bool> Driver::begin()
{
    if (m_processes.hasSurvivor())
        m_hooks.log(
            Level::Warning,
            Tr::tr(
                "The Terraform of an interrupted run is still at work. It is asked to save its state and end."));
    co_await m_processes.endSurvivor();
    co_await m_workspace.create();
    co_await readClaim();
    co_return QFileInfo::exists(m_workspace.source()) || !m_claim.resources.isEmpty();
}

Async<> Driver::prepare(Settings settings, Origin origin)
{
    m_settings = std::move(settings);
    m_program = co_await m_settings.program();
    m_source =
        Source::of(m_settings, m_deployment.topology.revisionOf(*m_deployment.topology.find(m_instanceId)),
                   origin == Origin::Fresh);
    m_hooks.keepSecret("password", QString::fromUtf8(m_source.login).section(u':', 1));
    static const QRegularExpression secretName("SECRET|PASSWORD|TOKEN|CREDENTIALS|_KEY$");
    for (const Entry &variable : m_settings.config["environment_variables"].map()) {
        if (variable.name.contains(secretName))
            m_hooks.keepSecret(variable.name, variable.value);
    }

    m_isCandidate =
        origin == Origin::Fresh || !QFileInfo::exists(m_workspace.source())
        || (origin == Origin::Revised && isRevised())
        || (origin == Origin::Updated && (m_source.kind == Source::Kind::Local || hasNewAddress()));
    if (m_isCandidate) {
        if (m_settings.location().isEmpty())
            co_return fail(Tr::tr("The module has no source."));
        co_await m_source.fetch(m_workspace.candidate(), m_processes, m_stopRequest);
    }
    co_await lay();
    if (m_isStateOurs && !QFileInfo::exists(m_workspace.source()))
        m_hooks.log(Level::Info, Tr::tr("The state is kept in %1.").arg(m_workspace.stateFile()));
    co_return co_await attempt(init());
}

bool Driver::isRevised() const
{
    const model::Revision &revision =
        m_deployment.topology.revisionOf(*m_deployment.topology.find(m_instanceId));
    const int kept = std::max(1, contentOf(m_workspace.sourceRevisionFile()).toInt());
    const QString &now = m_source.location;
    if (kept == revision.number || now != engine::pathInSnapshot(revision.folder, m_source.title)
        || !QFileInfo::exists(now))
        return false;
    const QString before = engine::pathInSnapshot(store::folderOf(m_deployment.record, kept), m_source.title);
    if (!QFileInfo(now).isDir() || !QFileInfo(before).isDir())
        return !engine::haveSameContent(before, now);
    return foldersDiffer(before, now);
}

bool Driver::hasNewAddress() const
{
    const Value applied =
        Value(m_deployment.topology.find(m_instanceId)->runtimeProperties)["last_source_location"];
    return applied.string() != withoutPassword(m_settings.location());
}

bool Driver::hasNewSource() const
{
    return m_isCandidate && foldersDiffer(m_workspace.source(), m_workspace.candidate());
}

Result<> Driver::lay()
{
    const Result<RootModule> module =
        RootModule::read(m_isCandidate ? m_workspace.candidate() : m_workspace.source(), m_settings);
    if (!module)
        return module.failure();
    m_path = module->path;
    const QDir top(module->top);
    const auto inModule = [this](const QString &name) { return QDir::cleanPath(m_path + u'/' + name); };
    m_sensitiveVariables = module->configuration.sensitiveVariables();
    for (const QString &name : std::as_const(m_sensitiveVariables))
        m_hooks.keepSecret(name, m_settings.config["variables"][name]);

    const terraform::Slipstream slipstream = terraform::findSlipstream(module->configuration);
    for (const Diagnostic &problem : module->configuration.problems + slipstream.problems) {
        const QString place = m_source.titleOf(top.relativeFilePath(problem.range.path())) + u':'
                              + QString::number(problem.range.start().line) + ": ";
        return fail((problem.range.isValid() ? place : QString()) + problem.message());
    }
    const auto rendered = m_hooks.render(slipstream);
    if (!rendered)
        return rendered.failure();

    QMap<QString, QByteArray> generated = m_settings.generatedFiles();
    const Result<QList<VariableFile>> values = variableFiles(m_settings, *module, *rendered);
    if (!values)
        return values.failure();
    for (const VariableFile &file : *values) {
        generated.insert(file.name, file.bytes);
        m_variableFiles.insert(file.name, file.original);
    }
    const Value &backend = m_settings.config["backend"];
    m_isStateOurs = backend["name"].string() == u"local"
                        ? !QDir::isAbsolutePath(backend["options"]["path"].string())
                        : !backend["name"].isTruthy() && !module->configuration.hasBackend();
    if (m_isStateOurs) {
        generated.insert(
            backendFiles("local", ValueMap{{"path", m_workspace.stateFile()},
                                           {"workspace_dir", QFileInfo(m_workspace.stateFile()).path()}}));
    } else if (backend["name"].string() == u"local") {
        if (const Result<> made = createPrivately(backend["options"]["path"].string()); !made)
            return made;
    }
    QMap<QString, QByteArray> files;
    for (auto file = generated.cbegin(); file != generated.cend(); ++file)
        files.insert(inModule(file.key()), *file);
    for (auto file = rendered->cbegin(); file != rendered->cend(); ++file) {
        const QString path = top.relativeFilePath(file.key());
        if (path.startsWith(u"../"))
            return fail(Tr::tr("%1 has a placeholder, but is not part of the source, and so is not copied.")
                            .arg(file.key()));
        if (path != inModule(variablesFile))
            files.insert(path, *file);
    }

    // Terraform would offer to move a state that it finds beside the module.
    QStringList omitted = {inModule("terraform.tfstate"), inModule(unsavedStateFile)};
    if (m_isCandidate && QFileInfo(top.filePath(omitted.first())).size() > 0)
        m_hooks.log(
            Level::Warning,
            Tr::tr("The source's own terraform.tfstate is not used: each deployment has its own state."));
    for (const QString &name : m_settings.replacedFiles())
        omitted.append(inModule(name));
    m_hasLockFile = top.exists(inModule(".terraform.lock.hcl"));
    return m_workspace.lay(module->top, files, omitted);
}

Result<> Driver::keep()
{
    const Result<> saved = saveClaim();
    if (!saved || !std::exchange(m_isCandidate, false))
        return saved;
    const Result<> adopted = m_workspace.adoptCandidate();
    const int revision = m_deployment.topology.find(m_instanceId)->revision;
    if (!adopted || revision == 1)
        return adopted;
    return platform::replaceFile(m_workspace.sourceRevisionFile(), QByteArray::number(revision),
                                 platform::Readers::OwnerOnly);
}

platform::Command Driver::command(const QStringList &words) const
{
    QByteArrayList environment = m_settings.environment();
    const auto offer = [&](const QByteArray &name, const QString &value, bool insists) {
        const auto isIt = [&](const QByteArray &entry) { return entry.startsWith(name + '='); };
        if (insists)
            environment.removeIf(isIt);
        if (std::ranges::none_of(environment, isIt))
            environment.append(name + '=' + QFile::encodeName(value));
    };
    offer("TF_DATA_DIR", m_workspace.data(), true);
    offer("TF_PLUGIN_CACHE_DIR", providerCache(), false);
    // Without a lock file Terraform would download each provider again, only to learn its checksums.
    if (!m_hasLockFile)
        offer("TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE", "true", false);
    // A value in this flag may be secret.
    QStringList shown = {m_program};
    QStringList hidden;
    for (const QString &word : words) {
        if (word.startsWith(u"-backend-config="))
            hidden.append(transport::shellQuoted(word));
        else
            shown.append(word);
    }
    if (!hidden.isEmpty())
        offer("TF_CLI_ARGS_" + words.first().toLatin1(), hidden.join(u' '), true);
    return {shown, environment, m_workspace.work() + u'/' + m_path};
}

QString Driver::failureOf(const Finished &finished) const
{
    static const QRegularExpression lock(R"(Lock Info:\s+ID:\s+(\S+))");
    const QString cause = m_hooks.causeOf(terraform::plainText(finished.errors.toUtf8()));
    const QRegularExpressionMatch held = lock.match(cause);
    if (!held.hasMatch())
        return cause;
    return cause + u'\n'
           + Tr::tr("If the process that holds the lock is no longer running, release it with: %1")
                 .arg(commandLine("unlock", m_deployment, m_instanceId) + u' '
                      + transport::shellQuoted(held.captured(1)));
}

Async<QByteArray> Driver::run(QStringList words, LineReader reader)
{
    m_hooks.log(Level::Debug, QFileInfo(m_program).fileName() + u' ' + words.first());
    const platform::Command asked = command(words);
    const Finished finished = co_await m_processes.run(asked, reader);
    if (!finished.succeeded)
        co_return fail(failureOf(finished));
    co_return finished.output;
}

Async<QByteArray> Driver::insist(QStringList words)
{
    const platform::Command asked = command(words);
    const Finished finished = co_await m_processes.insist(asked);
    if (!finished.succeeded)
        co_return fail(failureOf(finished));
    co_return finished.output;
}

Async<> Driver::init()
{
    QStringList words = QStringList{"init", "-input=false", "-no-color"} + m_settings.flagsFor("init");
    if (m_settings.properties["provider_upgrade"].toBool())
        words.append("-upgrade");
    if (const QString &folder = m_settings.installation["plugins_dir"].string();
        !folder.isEmpty() && QFileInfo(folder).isDir() && !QDir(folder).isEmpty())
        words.append("-plugin-dir=" + folder);
    // By this Terraform would take even a new password for another backend. The claim tells which it is.
    QFile::remove(m_workspace.backendRecord());
    // A workspace that someone has selected would hide our state file.
    if (m_isStateOurs)
        QFile::remove(m_workspace.data() + "/environment");

    QDir().mkpath(providerCache());
    // OpenTofu locks the cache itself.
    const bool isTofu = QFileInfo(m_program).fileName().contains(u"tofu");
    QLockFile cache(providerCache() + "/init.lock");
    cache.setStaleLockTime(0);
    while (!isTofu && !m_stopRequest.isPulled && !cache.tryLock()
           && cache.error() == QLockFile::LockFailedError)
        co_await delay(50ms);
    Result<QByteArray> done = co_await attempt(run(words));
    // The versions in a lock file that an earlier source left were nobody's choice.
    if (!done && !m_hasLockFile && done.error().contains(u"locked provider")) {
        words.append("-upgrade");
        done = co_await attempt(run(words));
    }
    co_return done ? Result<>() : done.failure();
}

} // namespace cyano::plugins::tf
