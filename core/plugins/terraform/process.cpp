#include "core/plugins/terraform/process.h"

#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStandardPaths>

namespace cyano::plugins::tf {

using namespace std::chrono_literals;

namespace {

Failure<QString> interrupted()
{
    return fail(Tr::tr("Terraform was interrupted. What it had done is in its state."));
}

} // namespace

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

int Processes::runningId() const
{
    // The id may be anyone's by now, but only our program writes to our file.
    const int id = contentOf(m_folder + "/pid").trimmed().toInt();
    const QString output = QFileInfo(m_folder + "/output").canonicalFilePath();
    return id > 1 && !output.isEmpty() && platform::writesOutputTo(id, output) ? id : 0;
}

void Processes::interrupt() const
{
    // Not its group: providers must live to finish their calls.
    if (const int id = runningId(); id != 0 && QFile(m_folder + "/interrupted").open(QIODevice::NewOnly))
        platform::interruptProcess(id);
}

Async<> Processes::endSurvivor()
{
    while (hasSurvivor()) {
        if (m_stopRequest.isPulled)
            co_return interrupted();
        interrupt();
        co_await delay(50ms);
    }
    co_return {};
}

Async<Finished> Processes::run(platform::Command command, LineReader reader)
{
    if (m_stopRequest.isPulled)
        co_return interrupted();
    Finished finished = co_await follow(std::move(command), std::move(reader), true);
    if (m_stopRequest.isPulled && !finished.succeeded)
        co_return interrupted();
    co_return finished;
}

Async<Finished> Processes::insist(platform::Command command)
{
    return follow(std::move(command), {}, false);
}

Async<Finished> Processes::follow(platform::Command command, LineReader reader, bool obeysStopRequest)
{
    const auto clear = [folder = m_folder] {
        for (const char *name : {"/pid", "/output", "/errors", "/interrupted"})
            QFile::remove(folder + QString::fromLatin1(name));
    };
    clear();
    const auto clearing = qScopeGuard(clear);
    QFile output(m_folder + "/output");
    if (!output.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        co_return fail(Tr::tr("%1 cannot be written: %2.").arg(output.fileName(), output.errorString()));

    const QString program = command.words.first();
    command.words =
        QStringList{"/bin/sh", "-c", R"(echo $$ >"$0/pid"; exec "$@" >>"$0/output" 2>"$0/errors")", m_folder}
        + command.words;
    command.captureOutput = command.captureErrors = false;
    Wakeup wakeup;
    Finished finished;
    platform::ChildProcess process;
    process.onExit = [&](platform::ChildProcess::Exit exit) {
        finished.succeeded = exit.status == 0;
        wakeup.wake();
    };
    if (const Result<> started = process.start(command); !started)
        co_return fail(Tr::tr("%1 cannot be started: %2.").arg(program, started.error()));

    QDeadlineTimer grace(QDeadlineTimer::Forever);
    do {
        wakeup.wakeAfter(100ms);
        co_await wakeup.next();
        finished.output += output.readAll();
        if (const qsizetype end = finished.output.lastIndexOf('\n'); reader && end >= 0) {
            reader(finished.output.left(end).split('\n'));
            finished.output.remove(0, end + 1);
        }
        if (m_stopRequest.isPulled && obeysStopRequest)
            interrupt();
        if (m_stopRequest.isUrgent && grace.isForever())
            grace.setRemainingTime(longestGrace);
        if (grace.hasExpired())
            process.stop();
    } while (process.isRunning());
    finished.errors = QString::fromUtf8(contentOf(m_folder + "/errors")).trimmed();
    co_return finished;
}

Result<QString> findProgram(const QString &executable)
{
    const QStringList names =
        executable.isEmpty() ? QStringList{"tofu", "terraform"} : QStringList{executable};
    for (const QString &name : names) {
        if (const QString found = QStandardPaths::findExecutable(name); !found.isEmpty())
            return found;
    }
    return fail(
        (executable.isEmpty() ? Tr::tr("Neither tofu nor terraform is on the PATH.")
                              : Tr::tr("The executable_path %1 is not a program.").arg(executable))
        + u' '
        + Tr::tr("Get OpenTofu from https://opentofu.org/docs/intro/install/ or as conda-forge's package "
                 "opentofu, and put it on the PATH or name it in terraform_config.executable_path."));
}

} // namespace cyano::plugins::tf
