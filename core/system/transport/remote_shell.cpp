#include "core/system/transport/remote_shell.h"

#include "core/base/tr.h"

namespace cyano::transport {

RemoteError::RemoteError(Stage stage, Cause cause, QString message)
    : stage(stage),
      cause(cause),
      retry(Retry::helpsIf(cause != Cause::BadSettings && cause != Cause::HostKeyChanged
                           && cause != Cause::HostKeyRefused && cause != Cause::WrongUser)),
      message(std::move(message))
{
}

QString Login::endpoint() const
{
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port == 0 ? 22 : port);
}

Remote<RemoteOutput> RemoteCommand::finish()
{
    RemoteOutput all;
    while (!all.status) {
        const RemoteOutput more = co_await read();
        all.output += more.output;
        all.errors += more.errors;
        all.status = more.status;
    }
    co_return all;
}

Remote<std::unique_ptr<RemoteCommand>> RemoteShell::startTerminal(QString, QByteArray, QSize)
{
    co_return Failure<RemoteError>{RemoteError(RemoteError::Stage::Running, RemoteError::Cause::BadSettings,
                                               Tr::tr("Only SSH offers a terminal."))};
}

Remote<RemoteOutput> RemoteShell::run(QString commandLine, QByteArray input)
{
    const std::unique_ptr<RemoteCommand> command = co_await start(commandLine);
    command->write(input);
    command->closeInput();
    co_return co_await command->finish();
}

QString shellQuoted(QString text)
{
    return u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
}

} // namespace cyano::transport
