#include "core/blueprint/lsp/framing.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace cyano::lsp {

namespace {

constexpr QByteArrayView lengthField = "content-length:";

QString noHeader()
{
    return Tr::tr("A message must start with 'Content-Length: N' and an empty line.");
}

} // namespace

QList<Frame> FrameReader::read(QByteArrayView bytes)
{
    QList<Frame> frames;
    while (!bytes.isEmpty()) {
        if (m_owed == 0) {
            takeHeaderByte(bytes.front(), frames);
            bytes = bytes.sliced(1);
            continue;
        }
        const qsizetype count = std::min<qint64>(m_owed, bytes.size());
        if (m_keepsBody)
            m_body.append(bytes.first(count));
        bytes = bytes.sliced(count);
        m_owed -= count;
        if (m_owed == 0 && m_keepsBody)
            frames.append(std::exchange(m_body, {}));
    }
    return frames;
}

void FrameReader::takeHeaderByte(char byte, QList<Frame> &frames)
{
    if (byte == '\n')
        return takeLine(std::exchange(m_line, {}).trimmed(), frames);
    m_line.append(byte);
    if (m_line.size() > maxHeaderLineBytes) {
        // The next header may have begun in what has come so far.
        constexpr qsizetype kept = 64;
        reportOnce(noHeader(), frames);
        m_line = m_line.last(kept);
    }
}

void FrameReader::takeLine(const QByteArray &line, QList<Frame> &frames)
{
    static const QRegularExpression otherField("^[A-Za-z-]+:");
    if (const qsizetype at = line.toLower().lastIndexOf(lengthField); at >= 0) {
        if (at > 0)
            reportOnce(noHeader(), frames);
        bool isNumber = false;
        m_length = line.mid(at + lengthField.size()).trimmed().toLongLong(&isNumber);
        m_isInHeader = true;
        m_isLost = false;
        if (!isNumber || *m_length < 0) {
            m_length.reset();
            reportOnce(Tr::tr("The message's Content-Length is not a number of bytes."), frames);
        }
    } else if (!line.isEmpty()) {
        m_isInHeader = true;
        if (!QString::fromLatin1(line).contains(otherField))
            reportOnce(noHeader(), frames);
    } else if (const bool hadHeader = std::exchange(m_isInHeader, false); m_length) {
        m_owed = *std::exchange(m_length, {});
        m_keepsBody = m_owed <= maxMessageBytes;
        if (!m_keepsBody)
            frames.append(
                fail(Tr::tr("The message is larger than the limit of %1 MB.").arg(maxMessageBytes >> 20)));
        else if (m_owed == 0)
            frames.append(QByteArray());
    } else if (hadHeader) {
        reportOnce(noHeader(), frames);
    }
}

void FrameReader::reportOnce(const QString &fault, QList<Frame> &frames)
{
    if (!std::exchange(m_isLost, true))
        frames.append(fail(fault));
}

QByteArray framed(const QByteArray &body)
{
    return "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

} // namespace cyano::lsp
