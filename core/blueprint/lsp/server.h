#pragma once

#include "core/blueprint/lsp/framing.h"
#include "core/blueprint/lsp/problems.h"
#include "core/blueprint/lsp/terms.h"

namespace cyano::lsp {

struct ServerOptions
{
    /// Takes the body of each message for the editor.
    std::function<void(const QByteArray &)> send;
    /// Called on any thread when `Server::settle` has something to do.
    std::function<void()> wake = [] {};
    library::ImportOptions imports;
    edit::OutsideKnowledge outside;
    /// Where `cyano-keychain` is.
    QString programFolder;
};

/// The Language Server Protocol, without its transport. It never writes to the user's files: the editor makes
/// every change.
class Server
{
public:
    explicit Server(ServerOptions options);

    /// Answers a request at once. Whatever it is given, it stays usable.
    void receive(const Frame &frame);
    /// Checks what has changed, and publishes the diagnostics. Call it when no more messages are waiting, so
    /// that a burst of typing is compiled once.
    void settle();

    bool wasToldToExit() const { return m_wasToldToExit; }
    bool wasShutDown() const { return m_stage == Stage::ShutDown; }

private:
    enum class Stage { New, Running, ShutDown };

    struct Error
    {
        enum Code {
            Parse = -32700,
            InvalidRequest = -32600,
            MethodNotFound = -32601,
            InvalidParameters = -32602,
            NotInitialized = -32002,
            RequestFailed = -32803,
        };

        Code code;
        QString message;
    };
    using Reply = Result<Value, Error>;

    static Failure<Error> refusal(Error::Code code, const QString &message) { return {{code, message}}; }

    void reply(const Value &id, const Reply &reply) const;
    void notify(const QString &method, const Value &parameters) const;
    void ask(const QString &method, const Value &parameters);
    void tellUser(Severity severity, const QString &message) const;

    Reply answer(const QString &method, const Value &parameters);
    Reply answerAt(const QString &verb, const Cursor &cursor, const Value &parameters);
    Value initialize(const Value &parameters);
    void take(const QString &method, const Value &parameters);
    void watchFiles();
    Reply codeActions(const SourceFile &file, const Value &parameters) const;
    Reply movePassword(const Value &parameters);
    Value editOf(const QList<edit::FileEdits> &files) const;

    ServerOptions m_options;
    Buffers m_buffers;
    Project m_project;
    Stage m_stage = Stage::New;
    bool m_wasToldToExit = false;
    /// What the editor said that it can do.
    Value m_capabilities;
    int m_requestCount = 0;
    QMap<QString, QList<Problem>> m_problems;
    /// By path, the parameters of the last `publishDiagnostics`.
    QMap<QString, Value> m_published;
};

} // namespace cyano::lsp
