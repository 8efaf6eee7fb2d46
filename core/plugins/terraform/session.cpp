#include "core/plugins/terraform/session.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/terraform/state.h"
#include "core/transport/remote_shell.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace cyano::plugins::tf {

using namespace std::chrono_literals;
using store::Level;

namespace {

QString providerCache()
{
    return QFileInfo(homePath()).absoluteFilePath() + "/terraform-providers";
}

} // namespace

Session::Session(engine::Call &call, agents::Depot &depot, Brake &brake)
    : m_call(call),
      m_programFolder(depot.programFolder),
      m_brake(brake),
      m_workspace(call.deployment().record, call.task().actorId()),
      m_processes(m_workspace.folder(), brake),
      m_progress(call),
      m_roster(call, depot)
{
    m_progress.originalOf = [this](const QString &file) {
        return m_source.title + u'/' + QDir::cleanPath(m_path + u'/' + file);
    };
    m_progress.onDestroyed = [this](const QString &address) { m_roster.forget(address); };
}

Session::~Session()
{
    if (!m_processes.hasSurvivor())
        m_workspace.tidy();
}

Async<bool> Session::begin()
{
    if (m_processes.hasSurvivor())
        m_call.log(
            Level::Warning,
            Tr::tr(
                "The Terraform of an interrupted run is still at work. It is asked to save its state and end."));
    co_await m_processes.endSurvivor();
    co_await m_workspace.create();
    co_return QFileInfo::exists(m_workspace.source());
}

void Session::keepSecret(const QString &label, const Value &value)
{
    for (const QString &text : terraform::stringsIn(value)) {
        m_call.maskAlso(label, text);
        m_secrets.append(text);
    }
    m_secrets.removeDuplicates();
}

Async<> Session::prepare(Origin origin, Value inputs, QStringList initFlags)
{
    m_settings = co_await Settings::read(m_call.deployment(), m_call.evaluator(), m_call.task(), inputs);
    m_program = co_await m_settings.program();
    m_progress.isVerbose = m_settings.config["log_stdout"].toBool(true);
    m_source = Source::of(m_settings, m_call.deployment(), origin == Origin::Fresh);
    m_call.maskAlso("password", QString::fromUtf8(m_source.login).section(u':', 1));
    static const QRegularExpression secretName("SECRET|PASSWORD|TOKEN|CREDENTIALS|_KEY$");
    for (const Entry &variable : m_settings.config["environment_variables"].map()) {
        if (variable.name.contains(secretName))
            m_call.maskAlso(variable.name, variable.value.string());
    }

    m_isCandidate = origin == Origin::Fresh || !QFileInfo::exists(m_workspace.source());
    if (!m_isCandidate) {
        co_await lay(m_workspace.source());
    } else if (m_settings.location().isEmpty()) {
        co_return fail(Tr::tr("The module has no source."));
    } else {
        co_await m_source.fetch(m_workspace.candidate(), m_processes, m_brake);
        co_await lay(m_workspace.candidate());
    }
    co_return co_await attempt(init(std::move(initFlags)));
}

Result<> Session::lay(const QString &folder)
{
    const Result<RootModule> module = RootModule::read(folder, m_settings);
    if (!module)
        return module.failure();
    m_path = module->path;
    const QDir top(module->top);
    const auto inModule = [this](const QString &name) { return QDir::cleanPath(m_path + u'/' + name); };
    m_sensitiveVariables = module->configuration.sensitiveVariables();
    for (const QString &name : std::as_const(m_sensitiveVariables))
        keepSecret(name, m_settings.config["variables"][name]);

    const terraform::Slipstream slipstream = terraform::findSlipstream(module->configuration);
    for (const Diagnostic &problem : module->configuration.problems + slipstream.problems) {
        const QString place = m_source.title + u'/' + top.relativeFilePath(problem.range.path()) + u':'
                              + QString::number(problem.range.start().line) + ": ";
        return fail((problem.range.isValid() ? place : QString()) + problem.message());
    }
    const auto rendered = m_roster.render(slipstream);
    if (!rendered)
        return rendered.failure();

    QMap<QString, QByteArray> generated = m_settings.generatedFiles();
    generated.insert(variablesFile, toJson(m_settings.config["variables"].map()));
    const Value &backend = m_settings.config["backend"];
    m_isStateOurs = backend["name"].string() == u"local"
                        ? !QDir::isAbsolutePath(backend["options"]["path"].string())
                        : !backend["name"].isTruthy() && !module->configuration.hasBackend();
    if (m_isStateOurs) {
        const auto [name, content] =
            backendFile("local", ValueMap{{"path", m_workspace.stateFile()},
                                          {"workspace_dir", QFileInfo(m_workspace.stateFile()).path()}});
        generated.insert(name, content);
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
        files.insert(path, *file);
    }

    // Terraform would offer to move a state that it finds beside the module.
    QStringList omitted = {inModule("terraform.tfstate")};
    if (m_isCandidate && QFileInfo(top.filePath(omitted.first())).size() > 0)
        m_call.log(
            Level::Warning,
            Tr::tr("The source's own terraform.tfstate is not used: each deployment has its own state."));
    for (const QString &name : m_settings.replacedFiles())
        omitted.append(inModule(name));
    m_hasLockFile = top.exists(inModule(".terraform.lock.hcl"));
    return m_workspace.lay(module->top, files, omitted);
}

Result<> Session::adopt()
{
    const QString &id = m_call.task().actorId();
    for (const QString &name : std::as_const(m_sensitiveVariables)) {
        for (const QString &text : terraform::stringsIn(m_settings.changes["variables"][name])) {
            if (const Result<> concealed = m_call.conceal(name, text); !concealed)
                return concealed;
        }
    }
    Result<> done = std::exchange(m_isCandidate, false) ? m_workspace.adoptCandidate() : Result<>();
    if (const QString password = QUrl(m_settings.location()).password(); done && !password.isEmpty())
        done = m_call.conceal("password", password);
    if (done && m_settings.changes.isTruthy())
        done = m_call.setNote(id, settingsNote, m_settings.changes);
    return done ? m_call.setRuntimeProperty(id, "last_source_location", Value(m_settings.location())) : done;
}

transport::Command Session::command(const QStringList &words) const
{
    QByteArrayList environment = m_settings.environment();
    const auto offer = [&](const QByteArray &name, const QString &value, bool insists) {
        const auto isIt = [&](const QByteArray &entry) { return entry.startsWith(name + '='); };
        if (insists)
            environment.removeIf(isIt);
        if (std::ranges::none_of(environment, isIt))
            environment.append(name + '=' + QFile::encodeName(value));
    };
    offer("TF_DATA_DIR", m_workspace.folder() + "/data", true);
    offer("TF_PLUGIN_CACHE_DIR", providerCache(), false);
    // Without a lock file Terraform would download each provider again, only to learn its checksums.
    if (!m_hasLockFile)
        offer("TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE", "true", false);
    // A value in a flag may be secret. The var files go along, since the order decides which value wins.
    const auto hasValue = [](const QString &word) {
        return word.startsWith(u"-var=") || word.startsWith(u"-backend-config=");
    };
    const bool hasValues = std::ranges::any_of(words, hasValue);
    QStringList shown = {m_program};
    QStringList hidden;
    for (const QString &word : words) {
        if (hasValue(word) || (hasValues && word.startsWith(u"-var-file=")))
            hidden.append(transport::shellQuoted(word));
        else
            shown.append(word);
    }
    if (hasValues)
        offer("TF_CLI_ARGS_" + words.first().toLatin1(), hidden.join(u' '), true);
    return {shown, environment, m_workspace.work() + u'/' + m_path};
}

Async<QByteArray> Session::run(QStringList words, bool isJsonLines)
{
    m_call.log(Level::Debug, QFileInfo(m_program).fileName() + u' ' + words.first());
    LineReader reader;
    if (isJsonLines)
        reader = [this](const QByteArrayList &lines) { m_progress.read(lines); };
    const transport::Command asked = command(words);
    const Finished finished = co_await m_processes.run(asked, reader);
    if (!finished.succeeded)
        co_return fail(m_progress.takeCause(finished.errors));
    co_return finished.output;
}

Async<> Session::init(QStringList flags)
{
    QStringList words =
        QStringList{"init", "-input=false", "-no-color"} + flags + m_settings.flagsFor("init");
    if (m_settings.properties["provider_upgrade"].toBool())
        words.append("-upgrade");
    if (const QString &folder = m_settings.installation["plugins_dir"].string();
        !folder.isEmpty() && QFileInfo(folder).isDir() && !QDir(folder).isEmpty())
        words.append("-plugin-dir=" + folder);
    const bool isTofu = QFileInfo(m_program).fileName().contains(u"tofu");
    // OpenTofu lets a backend or a module's source depend on variables.
    if (isTofu)
        words += variableFlags();

    QDir().mkpath(providerCache());
    // OpenTofu locks the cache itself.
    QLockFile cache(providerCache() + "/init.lock");
    cache.setStaleLockTime(0);
    while (!isTofu && !m_brake.isPulled && !cache.tryLock() && cache.error() == QLockFile::LockFailedError)
        co_await delay(50ms);
    Result<QByteArray> done = co_await attempt(run(words, false));
    // The versions in a lock file that an earlier source left were nobody's choice.
    if (!done && !m_hasLockFile && done.error().contains(u"locked provider")) {
        words.append("-upgrade");
        done = co_await attempt(run(words, false));
    }
    co_return done ? Result<>() : done.failure();
}

QStringList Session::variableFlags() const
{
    QStringList flags = {"-var-file=" + variablesFile};
    if (const QString &name = m_settings.config["tfvars"].string(); !name.isEmpty())
        flags.prepend("-var-file=" + name);
    return flags;
}

Async<terraform::Plan> Session::plan(QStringList flags)
{
    QStringList own = m_settings.flagsFor("plan");
    // Only an ordinary plan takes these, and a destroy must leave nothing.
    if (!flags.isEmpty())
        own.removeIf([](const QString &flag) {
            return flag.startsWith(u"-re") || flag.startsWith(u"-target") || flag.startsWith(u"-exclude");
        });
    const QStringList planning =
        QStringList{"plan", "-input=false", "-json", "-out=" + m_workspace.planFile()} + variableFlags() + own
        + flags;
    co_await run(planning, true);
    const QStringList showing = {"show", "-json", m_workspace.planFile()};
    const QByteArray text = co_await run(showing, false);
    const Value json = co_await fromJson(text);
    for (const QString &name : std::as_const(m_sensitiveVariables))
        keepSecret(name, json["variables"][name]["value"]);
    for (const Entry &output : json["output_changes"].map()) {
        if (output.value["before_sensitive"].toBool() || output.value["after_sensitive"].toBool())
            keepSecret(output.name, ValueList{output.value["before"], output.value["after"]});
    }
    m_plan = terraform::Plan(json, m_secrets);
    co_return m_plan;
}

Async<> Session::apply()
{
    const QStringList words = QStringList{"apply", "-input=false", "-json"} + m_settings.flagsFor("apply")
                              << m_workspace.planFile();
    const Result<QByteArray> applied = co_await attempt(run(words, true));
    const Result<> published = co_await attempt(publish(!applied));
    co_return applied ? published : applied.failure();
}

Async<> Session::importResource(QString address, QString id)
{
    const QStringList words =
        QStringList{"import", "-input=false", "-no-color"} + variableFlags() + m_settings.flagsFor("import")
        << "--" << address << id;
    co_await run(words, false);
    co_await plan();
    co_return co_await attempt(publish(false));
}

Async<> Session::awaitAgents()
{
    const Value &given = m_settings.properties["general_executor_process"]["agent_timeout"];
    std::optional<std::chrono::seconds> patience;
    if (const qint64 seconds = qint64(given.toPythonString().toDouble()); seconds > 0)
        patience = std::chrono::seconds(seconds);
    return m_roster.awaitAgents(m_objects, patience, m_progress, m_brake);
}

} // namespace cyano::plugins::tf
