#include "core/blueprint/library/tool_run.h"

#include "core/base/tr.h"
#include "core/system/platform/process_tree.h"

#include <QProcess>
#include <QRegularExpression>

namespace cyano::library {

namespace {

constexpr qsizetype keptErrorLines = 40;

QProcessEnvironment toolEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A plugin's setup.py has no business with secrets, and the others would lead out of its environment.
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"CYANO_SECRET_") || name == u"PYTHONPATH" || name == u"PYTHONHOME"
            || name == u"PYTHONSAFEPATH" || name == u"GIT_DIR" || name == u"GIT_WORK_TREE"
            || name == u"GIT_INDEX_FILE")
            environment.remove(name);
    }
    environment.insert("GIT_TERMINAL_PROMPT", "0");
    return environment;
}

} // namespace

QString withoutCredentials(QString text)
{
    static const QRegularExpression login(R"((?<=://)[^/\s]+@)");
    static const QRegularExpression query(R"((://[^\s?]+)\?[^\s`')]*)");
    return text.remove(login).replace(query, R"(\1)");
}

Failure<QString> installCancelled()
{
    return fail(Tr::tr("Installing was cancelled."));
}

Result<QByteArray> ToolRun::run(const InstallOptions &options) const
{
    QProcess process;
    process.setProcessEnvironment(toolEnvironment());
    process.setWorkingDirectory(folder);
    process.setReadChannel(QProcess::StandardError);
    process.start(program, arguments);
    if (!process.waitForStarted())
        return fail(Tr::tr("%1 cannot be started: %2.").arg(program, process.errorString()));
    process.write(input);
    process.closeWriteChannel();

    QStringList errors;
    for (bool hasEnded = false; !hasEnded;) {
        hasEnded = process.waitForFinished(100) || process.state() == QProcess::NotRunning;
        while (process.canReadLine() || (hasEnded && process.bytesAvailable() > 0)) {
            const QString line = withoutCredentials(QString::fromUtf8(process.readLine()).remove(u'\n'));
            errors = errors.mid(errors.size() < keptErrorLines ? 0 : 1) << line;
            if (reportsProgress && !line.trimmed().isEmpty())
                options.report(line);
        }
        const bool isCancelled = options.wasCancelled();
        if (!hasEnded && (isCancelled || deadline.hasExpired())) {
            platform::killWithDescendants(process.processId());
            process.kill();
            process.waitForFinished();
            if (!isCancelled)
                return fail(Tr::tr("%1 took too long, and was stopped.").arg(program));
        }
        if (isCancelled)
            return installCancelled();
    }
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return process.readAllStandardOutput();
    const QString said = errors.join(u'\n').trimmed();
    return fail(said.isEmpty() ? Tr::tr("%1 failed, and gave no reason.").arg(program) : said);
}

} // namespace cyano::library
