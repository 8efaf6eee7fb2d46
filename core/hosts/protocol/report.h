#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace cyano::agents {

/// What a job says in one turn: `FOLDER\0COUNT\0`, that many `CALL\0COUNT\0WORD\0...`, and then its output.
struct Report
{
    QString agentFolder;
    /// The words of each `ctx` that waits.
    QMap<QString, QStringList> calls;
    QByteArray output;

    static Result<Report> parse(const QByteArray &body);
};

/// Finds marks, such as `\0JOB call CALL\n` and `\0JOB exit STATUS\n`, in a job's output, however that is cut
/// up.
class MarkFinder
{
public:
    struct Piece
    {
        QByteArray text;
        /// What follows the text, if anything. docs/agent-protocol.md lists the marks.
        QByteArray mark;
        QByteArray argument;
    };

    explicit MarkFinder(const QByteArray &job) : m_prefix('\0' + job + ' ') {}
    QList<Piece> split(const QByteArray &output);

private:
    QByteArray m_prefix;
    /// What may turn out to be the start of a mark.
    QByteArray m_held;
};

} // namespace cyano::agents
