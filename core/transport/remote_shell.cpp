#include "core/transport/remote_shell.h"

#include "core/base/tr.h"

namespace cyano::transport {

bool RemoteError::mayPass() const
{
    return cause != Cause::BadSettings && cause != Cause::HostKeyChanged && cause != Cause::WrongUser;
}

QString Login::endpoint() const
{
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

RemoteError connectionError(const QString &endpoint, RemoteError::Cause cause, const QString &detail)
{
    const auto because = [&](const QString &reason) {
        return RemoteError(RemoteError::Stage::Connecting, cause, Tr::tr("Cannot connect to %1: %2").arg(endpoint, reason));
    };
    switch (cause) {
    case RemoteError::Cause::UnknownHost:
        return because(Tr::tr("no host has that name."));
    case RemoteError::Cause::Refused:
        return because(Tr::tr("connection refused. Nothing listens on that port, or not yet."));
    case RemoteError::Cause::TimedOut:
        return because(Tr::tr("timed out. Check the address, and that security groups and firewalls admit that port."));
    default:
        return because(detail);
    }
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
