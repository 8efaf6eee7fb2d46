#pragma once

#include "core/deployment/engine/call.h"

namespace cyano::scripts {

/// Takes what one attempt of a script says into the log, a line at a time and within bounds.
class ScriptLog
{
public:
    static constexpr qsizetype longestMessage = 16'000;
    /// In characters, with each message counting 64 more than it has.
    static constexpr qint64 maxText = 16'000'000;

    explicit ScriptLog(engine::Call &call) : m_call(call) {}

    void addOutput(QByteArrayView bytes);
    void addMessage(model::Level level, const QString &message, qint64 cutBytes = 0);
    /// Ends an unfinished line. If the limit was reached, says what was left out and adds the last lines.
    void finish();
    /// The last few lines, for a failure's message.
    QString tail() const { return m_tail.join(u'\n'); }

private:
    void endLine();

    engine::Call &m_call;
    QByteArray m_line;
    qint64 m_cutFromLine = 0;
    qint64 m_room = maxText;
    qint64 m_leftOut = 0;
    QStringList m_tail;
};

} // namespace cyano::scripts
