#include "core/blueprint/library/environment_making.h"

#include "core/base/tr.h"
#include "core/blueprint/library/environment_trial.h"
#include "core/blueprint/library/plugin_code.h"
#include "core/blueprint/library/private_packages.h"
#include "core/blueprint/library/tool_run.h"
#include "core/blueprint/library/uv.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace cyano::library {

namespace {

QStringList wheelsIn(const QString &folder)
{
    QStringList addresses;
    for (const QFileInfo &wheel : QDir(folder).entryInfoList({"*.whl"}, QDir::Files))
        addresses.append(uvPath(wheel.filePath()));
    return addresses;
}

/// Runs uv in the user's working folder, with the user's settings.
class UvBuild
{
public:
    UvBuild(const EnvironmentRecipe &recipe, const InstallOptions &options, QString scratch,
            EnvironmentRecord &record)
        : m_recipe(recipe), m_options(options), m_scratch(std::move(scratch)), m_record(record)
    {
    }

    Result<> build()
    {
        const QString venv = QDir::cleanPath(m_record.python() + "/../..");
        if (const auto made =
                uv({"venv", "--quiet", "--no-project", "--relocatable", "--python", "3.11", venv});
            !made)
            return made.failure();
        // uv keeps what is installed wherever it satisfies the plugin and cloudify-common.
        if (const QStringList wheels = codeWheels("wheels"); !wheels.isEmpty()) {
            if (const auto installed = pip("install", QStringList{"--no-deps"} + wheels); !installed)
                return installed.failure();
        }
        const Result<QStringList> wanted = requirements();
        if (const auto installed = wanted ? pip("install", *wanted) : wanted.failure(); !installed)
            return installed.failure();
        // A manager's environments have pkg_resources, which older libraries use without saying so. If it is
        // needed and cannot be had, trying the functions shows that.
        std::ignore = pip("install", {"--no-deps", "--only-binary", ":all:", "setuptools<81"}, false);

        const Result<QByteArray> frozen = pip("freeze", {}, false);
        if (!frozen)
            return frozen.failure();
        static const QRegularExpression fromIndex(R"(\A(?!setuptools=)[\w.-]+==\S+\z)");
        m_record.packages = QString::fromUtf8(*frozen).split(u'\n').filter(fromIndex);
        return {};
    }

private:
    Result<QByteArray> uv(QStringList arguments, bool reportsProgress = true) const
    {
        arguments += {"--color", "never", "--no-progress"};
        if (m_options.offline)
            arguments.append("--offline");
        return ToolRun{.program = findUv(), .arguments = arguments, .reportsProgress = reportsProgress}.run(
            m_options);
    }

    Result<QByteArray> pip(const QString &verb, const QStringList &arguments,
                           bool reportsProgress = true) const
    {
        return uv(QStringList{"pip", verb, "--python", m_record.python()} + arguments, reportsProgress);
    }

    QStringList codeWheels(const QString &kind) const
    {
        return m_recipe.code.isEmpty() ? QStringList() : wheelsIn(m_recipe.code + u'/' + kind);
    }

    Result<QStringList> requirements()
    {
        QStringList lines = QStringList{commonRequirement()} + codeWheels("own");
        QStringList arguments;
        QStringList mentioning;
        if (!codeWheels("own").isEmpty()) {
            // As an option, it would take the place of the user's UV_FIND_LINKS.
            if (!codeWheels("spare").isEmpty())
                lines.append("--find-links " + uvPath(m_recipe.code + "/spare"));
            mentioning.append(m_recipe.code + "/left-out");
            for (const QFileInfo &about :
                 QDir(m_recipe.code + "/source").entryInfoList({"*.dist-info"}, QDir::Dirs))
                mentioning.append(about.filePath() + "/METADATA");
        } else if (!m_recipe.code.isEmpty() || !m_recipe.ownFolder.isEmpty()) {
            // Building writes into the source.
            const QString source = m_scratch + "/source";
            if (const auto copied = copySource(
                    m_recipe.code.isEmpty() ? m_recipe.ownFolder : m_recipe.code + "/source", source);
                !copied)
                return copied.failure();
            mentioning = requirementFilesIn(source);
            const QString packaging = packagingFileIn(source);
            m_record.needsSource = packaging.isEmpty();
            // Beside a setup.py, a requirements.txt is its makers' own list, with paths on their machines.
            if (packaging.isEmpty() && QFileInfo::exists(source + "/requirements.txt"))
                arguments += {"--requirements", source + "/requirements.txt"};
            else if (!packaging.isEmpty() && m_recipe.code.isEmpty())
                arguments += {"--requirements", packaging};
            else if (!packaging.isEmpty())
                lines.append(uvPath(source));
        }
        const Result<QStringList> exclusions =
            excludePrivatePackages(mentioning, m_recipe.package, m_scratch);
        if (!exclusions)
            return exclusions;
        const QString wanted = m_scratch + "/wanted.txt";
        const QString earlier = m_scratch + "/earlier.txt";
        if (const Result<> written = writeBytes(wanted, lines.join(u'\n').toUtf8()); !written)
            return written.failure();
        if (!m_recipe.packages.isEmpty()) {
            if (const Result<> written = writeBytes(earlier, m_recipe.packages.join(u'\n').toUtf8());
                !written)
                return written.failure();
            arguments += {"--constraints", uvPath(earlier)};
        }
        // A worker that imports from a source folder writes no bytecode, not even for the libraries.
        if (m_recipe.code.isEmpty() || m_record.needsSource)
            arguments.append("--compile-bytecode");
        return arguments + QStringList{"--requirements", wanted} + *exclusions;
    }

    const EnvironmentRecipe &m_recipe;
    const InstallOptions &m_options;
    QString m_scratch;
    EnvironmentRecord &m_record;
};

MakingFailure explainUvFailure(const QString &said, const EnvironmentRecipe &recipe, bool offline)
{
    static const QRegularExpression unreachable("error sending request");
    static const QRegularExpression notHere(
        "No solution found|No interpreter found|offline|connectivity is disabled");
    // uv wraps its lines.
    const QString words = QString(said).remove(u'│').simplified();
    if (offline && words.contains(notHere))
        return {Tr::tr("The packages that it needs are not available offline. uv said:\n%1").arg(said), true};
    if (words.contains(unreachable))
        return {Tr::tr("What it needs could not be downloaded. uv said:\n%1").arg(said), true};
    QString message = Tr::tr("Its environment could not be built. uv said:\n%1").arg(said);
    if (!recipe.packages.isEmpty()) {
        message +=
            u'\n'
            + Tr::tr(
                "uv was asked for the versions that the environment had before. To let it choose anew, give --replace.");
    }
    return {message};
}

} // namespace

Result<> NewEnvironment::keep(const QString &key) const
{
    const Result<> written = record.write(key);
    if (written && folder)
        folder->keep();
    return written;
}

Result<QString> interpreterAt(const QString &given)
{
    QString path =
        given.contains(u'/') || QFileInfo::exists(given) ? given : QStandardPaths::findExecutable(given);
    if (QFileInfo(path).isDir())
        path += "/bin/python";
    if (const QFileInfo file(path); file.isFile() && file.isExecutable())
        return QDir::cleanPath(file.absoluteFilePath());
    return fail(
        Tr::tr("%1 is neither a Python interpreter nor an environment with bin/python in it.").arg(given));
}

Result<NewEnvironment, MakingFailure> makeEnvironment(const EnvironmentRecipe &recipe,
                                                      const InstallOptions &options)
{
    const auto refuse = [](const QString &message, bool canWait = false) {
        return Failure<MakingFailure>{{message, canWait}};
    };
    if (options.python.isEmpty() && findUv().isEmpty())
        return refuse(Tr::tr("uv, which builds plugins' environments, is not installed."), true);
    const auto scratch = WorkFolder::make();
    if (!scratch)
        return refuse(scratch.error());

    NewEnvironment made;
    if (options.python.isEmpty()) {
        const auto folder = WorkFolder::make();
        if (!folder)
            return refuse(folder.error());
        made.folder = *folder;
        made.record.folder = QFileInfo(made.folder->path()).fileName();
        options.report(Tr::tr("Building an environment with uv"));
        if (const Result<> built = UvBuild(recipe, options, (*scratch)->path(), made.record).build();
            !built) {
            return options.wasCancelled() ? refuse(built.error())
                                          : Failure{explainUvFailure(built.error(), recipe, options.offline)};
        }
    } else {
        const Result<QString> python = interpreterAt(options.python);
        if (!python)
            return refuse(python.error());
        made.record.readyPython = *python;
    }
    if (const Result<> tried = tryEnvironment(made, recipe, (*scratch)->path(), options); !tried)
        return refuse(options.wasCancelled() ? installCancelled().error : tried.error());
    return made;
}

} // namespace cyano::library
