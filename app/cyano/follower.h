#pragma once

#include "app/cyano/targets.h"

#include <cstdio>

namespace cyano::cli {

/// Prints a deployment's events, in colour and over a progress line on a terminal, and as plain lines
/// elsewhere.
class Follower
{
public:
    enum class Format { Text, JsonLines };

    Follower(Session &session, model::EventQuery query, FILE *stream, Format format = Format::Text);

    /// Prints what is there now.
    Result<> catchUp();
    /// Goes on until the query's execution has ended or, if it names none, until the deployment is idle.
    /// With `controls`, Ctrl-C cancels the execution and a second kills it.
    Result<model::Execution> follow(bool controls);

private:
    QByteArray format(const model::Event &event) const;
    void write(const QByteArray &lines);
    void showProgress(const model::Execution &execution);

    Session &m_session;
    model::EventQuery m_query;
    FILE *m_stream;
    Format m_format;
    bool m_onTerminal;
    bool m_inColour;
    QByteArray m_progress;
};

/// Follows the executions that plugins have queued to come after this one, and tells of any that fails.
/// Returns whether each has succeeded, or was dropped before it began.
bool followQueued(Session &session, const model::Execution &after);

/// Prints the pre-flight's findings, and returns whether the run went ahead.
bool report(const Result<targets::Launch> &launch);
/// That, and then follows the run to its end, and says how to go on if it has not succeeded.
Exit attend(Session &session, const QCommandLineParser &arguments, const QString &deploymentId,
            const Result<targets::Launch> &launch, qint64 afterEvent = 0);

} // namespace cyano::cli
