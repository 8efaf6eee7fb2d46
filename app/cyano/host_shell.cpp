#include "app/cyano/host_shell.h"

#include "core/system/platform/process_signals.h"
#include "core/system/platform/terminal.h"

#include <QSocketNotifier>

namespace cyano::cli {

namespace {

void passOn(const QByteArray &bytes, FILE *stream)
{
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
    std::fflush(stream);
}

} // namespace

Async<int> runInShell(std::shared_ptr<transport::RemoteShell> shell, QString commandLine)
{
    const bool hasTerminal = platform::isTerminal(stdin) && platform::isTerminal(stdout);
    if (commandLine.isEmpty() && !hasTerminal)
        commandLine = R"(exec "$SHELL")";
    auto starting = hasTerminal ? shell->startTerminal(commandLine, qgetenv("TERM"), platform::terminalSize())
                                : shell->start(commandLine);
    const std::unique_ptr<transport::RemoteCommand> command = co_await std::move(starting);

    const std::shared_ptr<void> rawMode = hasTerminal ? platform::holdTerminalRaw() : nullptr;
    const platform::SignalWatch resizing(platform::Signal::TerminalResized,
                                         [&command] { command->resize(platform::terminalSize()); });
    QSocketNotifier typing(0, QSocketNotifier::Read);
    QObject::connect(&typing, &QSocketNotifier::activated, [&] {
        if (const QByteArray bytes = platform::readAvailableInput(); !bytes.isEmpty())
            return command->write(bytes);
        typing.setEnabled(false);
        command->closeInput();
    });
    for (;;) {
        const transport::RemoteOutput more = co_await command->read();
        passOn(more.output, stdout);
        passOn(more.errors, stderr);
        if (more.status)
            co_return *more.status;
    }
}

} // namespace cyano::cli
