#pragma once

#include <QCommandLineParser>

#include <functional>

namespace cyano::cli {

enum class Exit { Success = 0, Failed = 1, Usage = 2 };

struct Command
{
    /// One or two words: `validate`, `plugins add`.
    QString name;
    /// Empty for a verb that only Cyanotype itself calls, which help leaves out.
    QString summary;
    /// Each is required, unless written `[NAME]`; the last may be `NAME...`.
    QStringList operands;
    /// Beyond `--manager`, `--offline` and `--import-map`, which every command takes.
    QList<QCommandLineOption> options;
    std::function<Exit(const QCommandLineParser &)> run;
};

using Commands = QList<Command>;

/// Its own and the common ones, less those that help leaves out.
QList<QCommandLineOption> listedOptions(const Command &command);
/// With their dashes.
QStringList spellingsOf(const QCommandLineOption &option);

/// Runs the command that the arguments name, or explains how to call it.
Exit dispatch(const Commands &commands, const QStringList &arguments);

/// Both print the message to standard error.
Exit failed(const QString &message);
Exit usageError(const QString &message);

inline QString operand(const QCommandLineParser &arguments, int index = 0)
{
    return arguments.positionalArguments().value(index);
}

} // namespace cyano::cli
