#include "core/blueprint/library/committed.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QUrl>

namespace cyano::library {

namespace {

/// What git printed, or else what it complained of.
Result<QByteArray> askGit(const QDir &folder, const QStringList &arguments, const QByteArray &input = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    environment.insert("GIT_TERMINAL_PROMPT", "0");
    QProcess git;
    git.setProcessEnvironment(environment);
    git.start(QStandardPaths::findExecutable("git"), QStringList{"-C", folder.path()} + arguments);
    git.write(input);
    git.closeWriteChannel();
    if (!git.waitForFinished())
        return fail(git.errorString());
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return fail(QString::fromUtf8(git.readAllStandardError()).trimmed());
    return git.readAllStandardOutput();
}

class CommitImports : public dsl::ImportResolver
{
public:
    /// `prefix` leads from the repository's top to `folder`.
    CommitImports(const QDir &folder, QString prefix, QString commit, ImportOptions options)
        : m_folder(folder),
          m_prefix(std::move(prefix)),
          m_commit(std::move(commit)),
          m_options(std::move(options))
    {
    }

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override
    {
        for (const dsl::ImportRequest &request : requests) {
            const QString address =
                request.address.startsWith(u"file:") ? QUrl(request.address).toLocalFile() : request.address;
            const QString path =
                QDir::cleanPath(QFileInfo(request.importerPath).dir().absoluteFilePath(address));
            if (const std::optional<QByteArray> bytes = contentOf(path)) {
                const Result<SourceFilePtr> file = SourceFile::fromBytes(path, *bytes);
                if (file)
                    m_options.unsaved.insert(path, *file);
                else
                    m_problem = path + ": " + file.error();
            }
        }
        QList<dsl::ImportResult> results = ImportChain(m_options).resolve(requests);
        // Today's lock file need not suit the imports of the commit.
        ImportOptions unlocked = m_options;
        unlocked.ignoresLock = true;
        for (qsizetype i = 0; i < results.size(); ++i) {
            if (!results.at(i) && requests.at(i).address.startsWith(u"plugin:"))
                results[i] = ImportChain(unlocked).resolve({requests.at(i)}).constFirst();
        }
        return results;
    }

    bool fileExists(const QString &path) override { return QFileInfo::exists(path) || contentOf(path); }

    /// Empty if the commit has no such file.
    std::optional<QByteArray> contentOf(const QString &path)
    {
        const QString inTree = QDir::cleanPath(m_prefix + m_folder.relativeFilePath(path));
        if (path.startsWith(u':') || inTree.startsWith(u"../") || inTree.contains(u'\n'))
            return {};
        const Result<QByteArray> answer = askGit(m_folder, {"cat-file", "--batch", "--follow-symlinks"},
                                                 QString(m_commit + u':' + inTree + u'\n').toUtf8());
        if (!answer) {
            m_problem = answer.error();
            return {};
        }
        // A file comes as "HASH blob SIZE", its bytes and a newline.
        const qsizetype end = answer->indexOf('\n');
        const QByteArrayList heading = answer->left(end).split(' ');
        if (heading.size() != 3 || heading[1] != "blob" || heading[0].contains(':'))
            return {};
        return answer->mid(end + 1, heading[2].toLongLong());
    }

    /// Not empty if a file could not be read, so that today's may have stood in for it.
    const QString &problem() const { return m_problem; }

private:
    QDir m_folder;
    QString m_prefix;
    QString m_commit;
    ImportOptions m_options;
    QString m_problem;
};

} // namespace

Result<CommittedBlueprint> compileCommitted(const QString &path, ImportOptions options)
{
    if (QStandardPaths::findExecutable("git").isEmpty())
        return fail(Tr::tr("Git is not installed. Install it, or compare with another file."));
    const auto unreadable = [](const QString &cause) {
        return fail(Tr::tr("The last commit cannot be read. %1").arg(cause));
    };
    const QFileInfo file(path);
    const QDir folder = file.absoluteDir();
    const Result<QByteArray> prefix = askGit(folder, {"rev-parse", "--show-prefix"});
    if (!prefix && (path.startsWith(u':') || prefix.error().contains(u"not a git repository")))
        return fail(
            Tr::tr("%1 is not in a git repository. Compare it with another file.").arg(file.fileName()));
    if (!prefix)
        return unreadable(prefix.error());
    const auto isNew = fail(
        Tr::tr("%1 is not in the last commit, so there is nothing to compare it with.").arg(file.fileName()));
    const Result<QByteArray> head = askGit(folder, {"rev-parse", "--verify", "--quiet", "HEAD"});
    if (!head)
        return head.error().isEmpty() ? isNew : unreadable(head.error());

    const QString commit = QString::fromLatin1(head->trimmed());
    options.unsaved.clear();
    CommitImports imports(folder, QString::fromUtf8(*prefix).section(u'\n', 0, 0), commit,
                          std::move(options));
    const std::optional<QByteArray> bytes = imports.contentOf(file.absoluteFilePath());
    if (!bytes)
        return imports.problem().isEmpty() ? isNew : unreadable(imports.problem());
    const Result<SourceFilePtr> main = SourceFile::fromBytes(file.absoluteFilePath(), *bytes);
    if (!main)
        return unreadable(main.error());
    const dsl::BlueprintPtr blueprint = dsl::compile(*main, imports);
    if (!imports.problem().isEmpty())
        return unreadable(imports.problem());
    return CommittedBlueprint{blueprint, commit.left(7)};
}

} // namespace cyano::library
