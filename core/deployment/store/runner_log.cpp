#include "core/deployment/store/runner_log.h"

#include "core/base/home.h"
#include "core/base/log.h"
#include "core/system/platform/error_log.h"

#include <cstdio>

namespace cyano::store {

namespace {

constexpr std::string_view beginning = "Began: ";
constexpr std::string_view ending = "Ended: ";

void writeLine(std::string_view label, std::string_view text)
{
    for (const std::string_view piece : {label, text, std::string_view("\n")})
        std::fwrite(piece.data(), 1, piece.size(), stderr);
}

} // namespace

QString runnerLogOf(const QString &executionId)
{
    return homePath() + "/runners/" + executionId + ".log";
}

void beginRunnerLog(const QString &executionId)
{
    const QString log = runnerLogOf(executionId);
    QDir().mkpath(QFileInfo(log).path());
    if (!platform::sendErrorsTo(log))
        return;
    writeLine(beginning, QString("%1, as process %2")
                             .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                                  QString::number(QCoreApplication::applicationPid()))
                             .toStdString());
    platform::reportFatalSignals(QByteArrayView(ending).toByteArray() + "The runner");
}

void endRunnerLog(const QString &executionId, const QString &reason)
{
    QFile log(runnerLogOf(executionId));
    if (!reason.isEmpty())
        writeLine(ending, reason.simplified().toStdString());
    else if (!isLogging() && log.open(QIODevice::ReadOnly)
             && log.readAll().count(QByteArrayView(beginning)) == 1)
        log.remove();
}

QString endOfRunner(const QString &executionId)
{
    QFile log(runnerLogOf(executionId));
    const QString text = log.open(QIODevice::ReadOnly) ? QString::fromUtf8(log.readAll()) : QString();
    QString reason = text.section(QString::fromUtf8(QByteArrayView(beginning)), -1)
                         .section(QString::fromUtf8(QByteArrayView(ending)), 1)
                         .section(u'\n', 0, 0);
    if (reason.isEmpty())
        reason = "The runner ended without a word: it was killed, memory ran out, or the machine went down.";
    return text.isEmpty() ? reason : QString(reason + " Its own log is " + log.fileName() + u'.');
}

} // namespace cyano::store
