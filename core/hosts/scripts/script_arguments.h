#pragma once

#include "core/deployment/engine/call.h"

namespace cyano::scripts {

/// `process.args`, which Cloudify hands to a shell. Blueprints count on its splitting and expanding, but a
/// secret must come through untouched.
class ScriptArguments
{
public:
    /// `process` is evaluated; the call tells where its parts came from.
    static Result<ScriptArguments> of(engine::Call &call, const Value &process);

    /// In `process.command_prefix` too.
    bool hasSecret() const;
    /// Joined for a shell to take apart. Only of use if there is no secret.
    QString line() const;
    /// Commands for /bin/sh that run a shell script with them, and put none on a command line. `pathToRun` is
    /// where the file is on the machine that runs it.
    QString hiddenCommand(const QString &file, const QString &pathToRun) const;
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
    bool m_hasSecretPrefix = false;
};

/// Whether `get_secret` feeds the command line, given the inputs as they are written.
bool hasSecretArguments(const Value &writtenInputs);
QString secretArgumentsAdvice();
/// The same, as a finding of the pre-flight.
Diagnostic secretArgumentsFinding(const QString &script, const SourceRange &range);

} // namespace cyano::scripts
