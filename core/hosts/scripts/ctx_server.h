#pragma once

#include "core/base/async.h"

#include <QLocalServer>

#include <functional>
#include <map>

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

/// An answer now, or the work that will give one. A failure of that is an Error.
using CtxReply = std::variant<CtxAnswer, Async<CtxAnswer>>;

/// Where all the scripts of a run call `ctx`. Each has an address `SOCKET/TOKEN`, whose random token opens
/// its own context and no other. A request is `TOKEN LENGTH\n` and then that many bytes of words, each ending
/// in a NUL. The answer is a status byte and then text, until the connection closes.
class CtxServer
{
public:
    using Handler = std::function<CtxReply(const QStringList &words)>;

    Result<> listen();
    /// Returns the address.
    QByteArray open(const Handler &handler);
    /// Abandons the answers that are under way, so none of those may call it.
    void close(const QByteArray &address);
    /// Takes a request and gives it to its handler. Nothing while more of it is to come.
    std::optional<CtxReply> answer(QIODevice &caller) const;

private:
    struct Opened
    {
        Handler handler;
        /// Owns the answers that are under way.
        std::unique_ptr<QObject> owner;
    };

    void accept();
    void serve(QLocalSocket &socket);

    QLocalServer m_server;
    std::map<QByteArray, Opened> m_opened;
};

} // namespace cyano::scripts
