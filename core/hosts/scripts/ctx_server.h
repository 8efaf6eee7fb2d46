#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QLocalServer>

#include <functional>

namespace cyano::scripts {

struct CtxAnswer
{
    enum Status : char {
        Output = 'o',
        Error = 'e',
        /// The script has aborted or asked for a retry. The `ctx` program fails, so that `set -e` ends it.
        Stop = 's',
        /// The text is a command, each word ending in a NUL, which the `ctx` program is to turn into.
        Execute = 'x',
    };

    Status status = Output;
    QByteArray text;
};

/// Where all the scripts of a run call `ctx`. Each has an address `SOCKET/TOKEN`, whose random token opens
/// its own context and no other. A request is `TOKEN LENGTH\n` and then that many bytes of words, each ending
/// in a NUL. The answer is a status byte and then text, until the connection closes.
class CtxServer
{
public:
    using Handler = std::function<CtxAnswer(const QStringList &words)>;

    Result<> listen();
    /// Returns the address.
    QByteArray open(const Handler &handler);
    void close(const QByteArray &address);
    /// Takes a request and gives it to its handler. Nothing while more of it is to come.
    std::optional<CtxAnswer> answer(QIODevice &caller) const;

private:
    void accept();

    QLocalServer m_server;
    QHash<QByteArray, Handler> m_handlers;
};

} // namespace cyano::scripts
