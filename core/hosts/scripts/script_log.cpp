#include "core/hosts/scripts/script_log.h"

#include "core/base/tr.h"
#include "core/deployment/engine/original_paths.h"
#include "core/hosts/scripts/bash_startup.h"

namespace cyano::scripts {

namespace {

constexpr qsizetype tailLines = 20;
constexpr qsizetype costOfMessage = 64;
/// Far more than is kept, so that a secret which straddles the cut is still recognised.
constexpr qsizetype longestLine = 256 * 1024;

} // namespace

void ScriptLog::addOutput(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qsizetype newline = bytes.indexOf('\n');
        const QByteArrayView piece = newline < 0 ? bytes : bytes.first(newline);
        const qsizetype kept = std::min(piece.size(), longestLine - m_line.size());
        m_line.append(piece.first(kept));
        m_cutFromLine += piece.size() - kept;
        if (newline < 0)
            return;
        endLine();
        bytes = bytes.sliced(newline + 1);
    }
}

void ScriptLog::endLine()
{
    if (m_line.endsWith('\r'))
        m_line.chop(1);
    if (!m_line.isEmpty())
        addMessage(model::Level::Info, QString::fromUtf8(m_line), m_cutFromLine);
    m_line.resize(0);
    m_cutFromLine = 0;
}

void ScriptLog::addMessage(model::Level level, const QString &message, qint64 cutBytes)
{
    const std::optional<QString> keyless = m_keys.filter(message);
    if (!keyless)
        return;
    QString text = keyless->size() > longestMessage ? m_call.mask(*keyless) : *keyless;
    if (text.size() > longestMessage || cutBytes > 0) {
        cutBytes += text.mid(longestMessage).toUtf8().size();
        text =
            text.left(longestMessage) + u' ' + Tr::tr("[%1 more bytes of this line were cut]").arg(cutBytes);
    }
    text.replace(QChar::Null, QChar::ReplacementCharacter);
    notePlace(text);
    text = withoutAliases(text);
    if (!isFromBashStartup(text))
        m_tail.append(text);
    if (m_tail.size() > tailLines)
        m_tail.removeFirst();

    m_room -= text.size() + costOfMessage;
    if (m_room >= 0)
        m_call.log(level, text);
    else if (++m_leftOut == 1)
        m_call.log(model::Level::Warning,
                   Tr::tr("This script's log is full, so all but its last lines will be cut."));
}

QString ScriptLog::withoutAliases(QString text) const
{
    for (const auto &[onHost, here] : m_aliases)
        text.replace(onHost, here);
    return text;
}

void ScriptLog::notePlace(const QString &text)
{
    if (const auto place = engine::lastPlaceNamedIn(withoutAliases(text), m_call.deployment().record))
        m_place = place;
}

engine::OperationError ScriptLog::located(engine::OperationError verdict) const
{
    verdict.message = withoutAliases(secrets::withoutPrivateKeys(verdict.message));
    if (m_place && verdict.retry.advice != Retry::Requested)
        verdict.message += u'\n' + m_place->toErrorLine();
    return verdict;
}

engine::OperationError ScriptLog::failure(const QString &cause) const
{
    return {QString(located(cause).message + u'\n' + tail()).trimmed(), Retry::MayHelp};
}

void ScriptLog::finish()
{
    endLine();
    const qsizetype kept = std::min<qint64>(m_leftOut, m_tail.size());
    if (m_leftOut > kept)
        m_call.log(model::Level::Warning, Tr::tr("[%1 lines of output were cut here]").arg(m_leftOut - kept));
    for (const QString &line : m_tail.last(kept))
        m_call.log(model::Level::Info, line);
    m_leftOut = 0;
}

} // namespace cyano::scripts
