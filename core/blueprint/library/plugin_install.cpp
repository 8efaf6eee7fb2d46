#include "core/blueprint/library/plugin_install.h"

#include "core/base/tr.h"
#include "core/blueprint/library/environment_making.h"
#include "core/blueprint/library/environment_subject.h"
#include "core/blueprint/library/plugin_code.h"
#include "core/blueprint/library/plugin_git.h"
#include "core/blueprint/library/plugin_package.h"
#include "core/blueprint/library/plugin_users.h"
#include "core/blueprint/library/tool_run.h"
#include "core/blueprint/library/uv.h"

#include <QDirIterator>

namespace cyano::library {

namespace {

QStringList functionsOf(const LibraryPlugin &plugin)
{
    Files files;
    for (QDirIterator paths(plugin.folder, QDir::Files, QDirIterator::Subdirectories); paths.hasNext();) {
        if (QFile file(paths.next()); file.open(QIODevice::ReadOnly))
            files.insert(file.fileName(), file.readAll());
    }
    return mappedFunctions(files);
}

class Installation
{
public:
    Installation(EnvironmentSubject subject, const InstallOptions &options)
        : m_subject(std::move(subject)), m_options(options), m_key(m_subject.key)
    {
        if (m_subject.plugin && m_key.isEmpty())
            m_key = pluginCodeKey(m_subject.text, {});
    }

    Result<QStringList> run()
    {
        const Result<bool> isNeeded = checkNeed();
        if (!isNeeded)
            return isNeeded.failure();
        if (!*isNeeded)
            return QStringList{Tr::tr("It was installed already. Give --replace to install it anew.")};
        if (m_options.python.isEmpty() && findUv().isEmpty())
            return fail(Tr::tr("uv, which builds plugins' environments, is not installed."));

        EnvironmentRecipe recipe{.ownFolder = m_subject.ownFolder};
        if (m_subject.plugin) {
            recipe.package = m_subject.plugin->name;
            recipe.version = m_subject.plugin->version;
            recipe.functions = functionsOf(*m_subject.plugin);
        }
        if (const auto earlier = EnvironmentRecord::read(m_key); earlier && !m_options.replace)
            recipe.packages = earlier->packages;
        const Result<QString> code = findCode(recipe.functions);
        if (!code)
            return code.failure();
        recipe.code = *code;
        const Result<NewEnvironment, MakingFailure> made = makeEnvironment(recipe, m_options);
        if (!made)
            return fail(made.error().message);
        if (const Result<> kept = keep(*made); !kept)
            return kept.failure();
        return m_notes + made->notes;
    }

private:
    /// False if it is as the options want it. It fails if it may not be changed.
    Result<bool> checkNeed(QStringList *notes = nullptr) const
    {
        const Result<EnvironmentRecord> record = EnvironmentRecord::read(m_key);
        if (!record || !record->isUsable() || !findEnvironment(m_subject.text).isReady())
            return true;
        const Result<QString> python =
            m_options.python.isEmpty() ? record->python() : interpreterAt(m_options.python);
        if (!python)
            return python.failure();
        const bool isSame = *python == record->python();
        // A ready environment may have gained or lost packages, so it is looked at again.
        if (isSame && (!m_options.replace || !m_options.python.isEmpty()))
            return !m_options.python.isEmpty();
        const Result<QStringList> allowed = checkReplaceable(m_subject.text, m_options.replace);
        if (!allowed)
            return allowed.failure();
        if (notes)
            *notes += *allowed;
        return true;
    }

    /// The folder of its code, which is fetched if need be; or empty if there is none to install.
    Result<QString> findCode(const QStringList &functions)
    {
        const bool isFetchedAgain = m_options.replace && !m_subject.plugin && !m_subject.address.isEmpty();
        if (QFileInfo::exists(codeFolder(m_key)) && !isFetchedAgain)
            return codeFolder(m_key);
        if (m_subject.plugin && m_subject.address.isEmpty() && m_options.python.isEmpty())
            return fail(findEnvironment(m_subject.text).obstacle().message());
        // A plugin of which the library has only the YAML is expected to be in the ready environment.
        if (m_subject.address.isEmpty())
            return QString();

        const auto work = WorkFolder::make();
        if (!work)
            return work.failure();
        m_fetched = *work;
        const Result<Package> package = fetch();
        const Result<GatheredCode> code =
            package ? gatherCode(*package, functions, fetchedCode()) : package.failure();
        if (!code && m_subject.plugin && !m_options.wasCancelled()) {
            return fail(
                code.error() + u' '
                + Tr::tr(
                    "You can add the plugin from a folder, archive, wagon or git URL of your choice with 'cyano plugins add'."));
        }
        if (!code)
            return code.failure();
        if (code->digest.isEmpty())
            return fail(
                Tr::tr("There is no Python package in %1.").arg(withoutCredentials(m_subject.address)));
        m_sha256 = package->archivePath().isEmpty() ? QString() : sha256Of(package->archivePath());
        m_notes += code->notes;
        return fetchedCode();
    }

    QString fetchedCode() const { return m_fetched->path() + "/code"; }

    Result<Package> fetch() const
    {
        const std::optional<GitSource> git = GitSource::parse(m_subject.address);
        if (!git)
            return fetchChecked(m_subject.address,
                                m_subject.plugin ? m_subject.plugin->codeSha256 : QString(), m_options);
        const QString clone = m_fetched->path() + "/clone";
        const Result<QString> cloned = git->checkOut(clone, m_options);
        return cloned ? Package::open(clone, {}) : cloned.failure();
    }

    Result<> keep(const NewEnvironment &made)
    {
        const auto lock = lockPlugins();
        if (!lock)
            return lock.failure();
        if (m_options.wasCancelled())
            return installCancelled();
        // Another command may have got there first.
        const Result<EnvironmentSubject> now = EnvironmentSubject::find(m_subject.text);
        if (!now || now->key != m_subject.key)
            return fail(Tr::tr("It was removed or changed while it was being installed."));
        const Result<bool> isNeeded = checkNeed(&m_notes);
        if (!isNeeded || !*isNeeded)
            return isNeeded ? Result<>() : isNeeded.failure();

        if (const Result<> kept = m_fetched ? keepCode(fetchedCode(), m_key) : Result<>(); !kept)
            return kept;
        if (const Result<> kept = made.keep(m_key); !kept)
            return kept;
        if (m_subject.plugin && (m_subject.key.isEmpty() || !m_sha256.isEmpty())) {
            const QString entry = pluginEntryFolder(m_subject.plugin->name, m_subject.plugin->version);
            const Result<Value> record = readEntry(entry);
            const Result<> written =
                record ? rewriteEntryRecord(entry, record->with("code", m_key).with("code_sha256", m_sha256))
                       : record.failure();
            if (!written)
                return written;
        }
        sweepPlugins();
        return {};
    }

    EnvironmentSubject m_subject;
    const InstallOptions &m_options;
    QString m_key;
    std::shared_ptr<WorkFolder> m_fetched;
    QString m_sha256;
    QStringList m_notes;
};

QString packageIndex()
{
    for (const char *name : {"UV_DEFAULT_INDEX", "UV_INDEX_URL"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            return withoutCredentials(qEnvironmentVariable(name));
    }
    return "https://pypi.org";
}

} // namespace

Result<QStringList> installEnvironment(const QString &subject, const InstallOptions &options)
{
    const Result<EnvironmentSubject> found = EnvironmentSubject::find(subject);
    if (!found)
        return found.failure();
    if (!found->ownFolder.isEmpty() && found->key.isEmpty())
        return installEnvironment(commonPackage, options);
    Result<QStringList> notes = Installation(*found, options).run();
    if (!notes)
        return fail(Tr::tr("Nothing was installed for %1. %2").arg(found->title, notes.error()));
    return notes;
}

Result<QStringList> installEnvironments(const QStringList &subjects, const InstallOptions &options)
{
    if (const Result<> found = options.python.isEmpty() ? installUv(options) : Result<>(); !found)
        return found.failure();
    QStringList all;
    for (const QString &subject : subjects) {
        const Result<QStringList> notes = installEnvironment(subject, options);
        if (!notes)
            return notes;
        all += *notes;
    }
    return all;
}

QStringList describeInstalling(const QStringList &subjects, bool offline)
{
    QStringList sentences;
    for (const QString &subject : subjects) {
        const PluginEnvironment environment = findEnvironment(subject);
        if (environment.subject == commonPackage)
            sentences.append(Tr::tr("Cloudify's own library, cloudify-common, will be installed."));
        else if (environment.address.isEmpty())
            sentences.append(Tr::tr("The code of %1 is on this machine, and will be installed and run.")
                                 .arg(environment.title));
        else if (offline)
            sentences.append(
                Tr::tr(
                    "The code of %1 comes from %2, and will be installed and run if it is on this machine.")
                    .arg(environment.title, environment.address));
        else
            sentences.append(Tr::tr("The code of %1 will be downloaded from %2, installed and run.")
                                 .arg(environment.title, environment.address));
    }
    if (offline) {
        return sentences << Tr::tr(
                   "Cyanotype was started offline, so nothing is downloaded. This needs uv, Python 3.11 and "
                   "local wheels, or else a ready environment.");
    }
    sentences.append(
        Tr::tr(
            "uv will download the Python packages that are needed from %1, or from where its own settings say. If "
            "this machine has no Python 3.11, uv will download that from its makers' releases.")
            .arg(packageIndex()));
    if (findUv().isEmpty())
        sentences.append(describeInstallingUv());
    return sentences;
}

QStringList subjectsToInstall(const Diagnostics &findings)
{
    QStringList subjects;
    for (const Diagnostic &finding : findings) {
        if (finding.code == notInstalledCode && finding.severity == Severity::Error)
            subjects.append(finding.subject);
    }
    subjects.removeDuplicates();
    // Any other environment has it too.
    if (subjects.size() > 1)
        subjects.removeAll(commonPackage);
    return subjects;
}

} // namespace cyano::library
