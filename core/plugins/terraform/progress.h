#pragma once

#include "core/deployment/engine/call.h"
#include "core/plugins/terraform/formats/board.h"
#include "core/plugins/terraform/formats/plan.h"

namespace cyano::plugins::tf {

/// Turns what Terraform says into the log, the board that the canvas draws, and the cause of a failure.
class Progress
{
public:
    explicit Progress(engine::Call &call);

    /// Whether Terraform's own lines are logged.
    bool isVerbose = true;
    /// Gives a file of the private copy the name of its original.
    std::function<QString(const QString &)> originalOf;
    std::function<void(const QString &address)> onDestroyed;

    /// Lines of `-json`.
    void read(const QByteArrayList &lines);
    /// Lines that a server sends, which may be JSON or text.
    void readServerLog(const QByteArrayList &lines);
    /// Why a command failed: the errors that were read since, or else those in its plain output.
    QString takeCause(const QString &errors);

    void mark(const QString &address, terraform::Phase phase, const QString &action = {},
              const QString &detail = {});
    void showPlan(const terraform::Plan &plan, terraform::Phase phase);
    /// Leaves only the state's resources, and perhaps those that failed.
    void showState(const ValueMap &objects, bool keepsFailures);
    Result<> save();

private:
    void readMessage(const Value &message);
    void readDiagnostic(const Value &diagnostic);
    QString placed(const QString &file, const QString &position, const QString &text) const;

    engine::Call &m_call;
    ValueMap m_board;
    /// To be destroyed, and not replaced.
    QSet<QString> m_doomed;
    bool m_isChanged = false;
    QStringList m_errors;
    QString m_serverErrors;
};

} // namespace cyano::plugins::tf
