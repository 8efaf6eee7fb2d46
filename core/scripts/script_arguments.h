#pragma once

#include "core/engine/call.h"

namespace cyano::scripts {

/// `process.args`, which Cloudify hands to a shell. Blueprints count on its splitting and expanding, but a
/// secret must come through untouched.
class ScriptArguments
{
public:
    /// `process` is evaluated; the call tells where its parts came from.
    static Result<ScriptArguments> of(engine::Call &call, const Value &process);

    bool hasSecret() const;
    /// Joined for a shell to take apart. Only of use if there is no secret.
    QString line() const;
    /// Makes them a POSIX shell's own arguments.
    QString setCommand() const;
    /// For PowerShell: each is code, or else data that must become one argument.
    QList<std::pair<QString, bool>> codeOrData() const;

private:
    struct Piece
    {
        QString text;
        bool isSecret = false;
    };
    using Argument = QList<Piece>;

    static Result<> addPieces(engine::Call &call, const Value &written, const Value &value,
                              Argument &argument);

    QList<Argument> m_arguments;
};

/// Whether `get_secret` feeds the command line, given the inputs as they are written.
bool hasSecretArguments(const Value &writtenInputs);
QString secretArgumentsAdvice();

} // namespace cyano::scripts
