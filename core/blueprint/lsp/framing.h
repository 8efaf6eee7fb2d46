#pragma once

#include "core/base/result.h"
#include "core/base/source_file.h"

namespace cyano::lsp {

/// Leaves room for the largest file with its line endings and quotes escaped.
inline constexpr qint64 maxMessageBytes = 2 * maxFileBytes;
inline constexpr qsizetype maxHeaderLineBytes = 4096;

/// A message's body, or why what was sent in its place could not be read.
using Frame = Result<QByteArray>;

/// Cuts a stream into messages. After a fault it looks for the next `Content-Length`, so one bad message
/// costs only itself. The result does not depend on how the stream is divided between calls.
class FrameReader
{
public:
    QList<Frame> read(QByteArrayView bytes);

private:
    void takeHeaderByte(char byte, QList<Frame> &frames);
    void takeLine(const QByteArray &line, QList<Frame> &frames);
    void reportOnce(const QString &fault, QList<Frame> &frames);

    QByteArray m_line;
    QByteArray m_body;
    std::optional<qint64> m_length;
    /// How much of the body is still to come.
    qint64 m_owed = 0;
    bool m_keepsBody = false;
    bool m_isInHeader = false;
    bool m_isLost = false;
};

/// With its header.
QByteArray framed(const QByteArray &body);

} // namespace cyano::lsp
