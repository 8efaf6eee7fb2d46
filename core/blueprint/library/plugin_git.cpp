#include "core/blueprint/library/plugin_git.h"

#include "core/base/tr.h"
#include "core/blueprint/library/tool_run.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace cyano::library {

QStringList unusedByCode()
{
    return {"examples", "docs"};
}

std::optional<GitSource> GitSource::parse(const QString &location, const QString &ref)
{
    // The server, its path, and a ref.
    static const QRegularExpression parts(
        R"(\A(?:git\+)?([a-z]+://[^/]*/|[\w.-]+@[\w.-]+:)([^@#]+)(?:[@#](?!egg=)([^#]+))?(?:#egg=.*)?\z)");
    static const QRegularExpression surelyGit(
        R"(\A(?:git\+|git://|ssh://|[\w.-]+@[\w.-]+:)|\.git/?(?:[@#]|\z))"
        R"(|\Ahttps://(?:github|gitlab)\.com/[^/]+/[^/@#]+/?(?:[@#]|\z))");
    const QRegularExpressionMatch match = parts.match(location);
    if (!match.hasMatch() || QFileInfo::exists(location))
        return ref.isEmpty() ? std::nullopt : std::optional(GitSource{location, ref});
    if (ref.isEmpty() && !location.contains(surelyGit))
        return {};
    return GitSource{match.captured(1) + match.captured(2), ref.isEmpty() ? match.captured(3) : ref};
}

Result<QString> GitSource::checkOut(const QString &folder, const InstallOptions &options) const
{
    const QString shown = withoutCredentials(repository);
    const bool isHere = repository.startsWith(u"file:") || QFileInfo::exists(repository);
    if (options.offline && !isHere)
        return fail(Tr::tr("%1 cannot be downloaded while offline.").arg(shown));
    if (ref.startsWith(u'-'))
        return fail(Tr::tr("'%1' is not a branch, tag or commit.").arg(ref));
    const QString git = QStandardPaths::findExecutable("git");
    if (git.isEmpty())
        return fail(Tr::tr("%1 is a git repository, and git is not installed. Install git, and try again.")
                        .arg(shown));

    options.report(Tr::tr("Cloning %1").arg(shown));
    QList<QStringList> steps{{"clone", "--quiet", "--", repository, folder}};
    if (!ref.isEmpty())
        steps.append({"-C", folder, "checkout", "--quiet", ref, "--"});
    QStringList submodules{"-C",     folder,        "submodule", "--quiet", "update",
                           "--init", "--recursive", "--",        "."};
    for (const QString &unused : unusedByCode())
        submodules.append(":(exclude)" + unused);
    steps.append((options.offline ? QStringList{"-c", "protocol.allow=never"} : QStringList()) + submodules);
    steps.append({"-C", folder, "rev-parse", "HEAD"});
    QByteArray commit;
    for (const QStringList &step : std::as_const(steps)) {
        const Result<QByteArray> said =
            ToolRun{.program = git, .arguments = step, .reportsProgress = false}.run(options);
        if (!said)
            return fail(Tr::tr("%1 could not be checked out. %2").arg(shown, said.error()));
        commit = said->trimmed();
    }
    return QString(shown + u'@' + QString::fromLatin1(commit));
}

} // namespace cyano::library
