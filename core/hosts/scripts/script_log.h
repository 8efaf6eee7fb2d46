#pragma once

#include "core/deployment/engine/call.h"
#include "core/deployment/model/script_place.h"
#include "core/system/secrets/private_keys.h"

namespace cyano::scripts {

/// Takes what one attempt of a script says into the log, a line at a time and within bounds. A private
/// key is left out.
class ScriptLog
{
public:
    static constexpr qsizetype longestMessage = 16'000;
    /// In characters, with each message counting 64 more than it has.
    static constexpr qint64 maxText = 16'000'000;

    explicit ScriptLog(engine::Caller &call) : m_call(call) {}

    void addOutput(QByteArrayView bytes);
    void addMessage(model::Level level, const QString &message, qint64 cutBytes = 0);
    /// Ends an unfinished line. If the limit was reached, says what was left out and adds the last lines.
    void finish();
    /// The last few lines, for a failure's message.
    QString tail() const { return m_tail.join(u'\n'); }

    /// From now on, a path on the script's host reads as this machine's path of the same file or folder.
    void addAlias(const QString &onHost, const QString &here) { m_aliases.append({onHost, here}); }
    /// Remembers the last line of the blueprint's files that the text names. Messages are noted anyway.
    void notePlace(const QString &text);
    /// The error of a script that gave its own verdict, with the place where it failed if that is known.
    engine::OperationError located(engine::OperationError verdict) const;
    /// The error of a script that just ended: the cause, the place and the last few lines.
    engine::OperationError failure(const QString &cause) const;

private:
    void endLine();
    QString withoutAliases(QString text) const;

    engine::Caller &m_call;
    secrets::PrivateKeyFilter m_keys;
    QByteArray m_line;
    qint64 m_cutFromLine = 0;
    qint64 m_room = maxText;
    qint64 m_leftOut = 0;
    QStringList m_tail;
    QList<std::pair<QString, QString>> m_aliases;
    std::optional<model::ScriptPlace> m_place;
};

} // namespace cyano::scripts
