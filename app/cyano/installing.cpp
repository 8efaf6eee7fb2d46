#include "app/cyano/installing.h"

#include "app/cyano/output.h"
#include "core/base/tr.h"
#include "core/blueprint/library/uv.h"
#include "core/system/platform/process_signals.h"
#include "core/system/platform/terminal.h"

#include <QFile>

#include <list>

namespace cyano::cli {

Installing::Installing(const QCommandLineParser &arguments)
    : options{.offline = arguments.isSet("offline"),
              .isCancelled = [this] { return m_isCancelled.load(); },
              .onProgress = [](const QString &line) { printProgress(printable(line)); }}
{
}

std::shared_ptr<void> Installing::watchSignals()
{
    const auto watches = std::make_shared<std::list<platform::SignalWatch>>();
    for (const platform::Signal signal : {platform::Signal::Interrupt, platform::Signal::Terminate})
        watches->emplace_back(signal, [this] { m_isCancelled = true; });
    return watches;
}

bool userAgrees(const QString &question)
{
    writeBytes(stderr, QString(question + u' ').toLocal8Bit());
    QFile input;
    return input.open(stdin, QIODevice::ReadOnly) && input.readLine().trimmed().toLower() == "yes";
}

bool agreesTo(const QStringList &sentences)
{
    if (!platform::isTerminal(stdin) || !platform::isTerminal(stderr))
        return false;
    printProgress(printable(sentences.join(u'\n')));
    return userAgrees(Tr::tr("Type 'yes' to go on:"));
}

Result<> installCode(Installing &installing, const QStringList &subjects)
{
    const Result<QStringList> notes =
        installing.run([&] { return library::installEnvironments(subjects, installing.options); });
    if (!notes)
        return fail(printable(notes.error()));
    for (const QString &note : *notes)
        printProgress(printable(note));
    return {};
}

bool offerToInstall(const QCommandLineParser &arguments, const Diagnostics &findings)
{
    Diagnostics others = findings;
    others.removeIf([](const Diagnostic &finding) { return finding.code == library::notInstalledCode; });
    const QStringList subjects = library::subjectsToInstall(findings);
    if (subjects.isEmpty() || hasErrors(others)
        || !agreesTo(library::describeInstalling(subjects, arguments.isSet("offline"))))
        return false;
    Installing installing(arguments);
    const Result<> installed = installCode(installing, subjects);
    if (!installed)
        failed(installed.error());
    return bool(installed);
}

} // namespace cyano::cli
