#include "core/base/source_file.h"

#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>

namespace cyano {

namespace {
constexpr QByteArrayView utf8Bom = "\xEF\xBB\xBF";
}

SourceFile::SourceFile(QString path, QString text, bool hasBom)
    : m_path(std::move(path)), m_text(std::move(text)), m_hasBom(hasBom), m_lineStarts{0}
{
    const QStringView view = m_text;
    for (qsizetype i = 0; i < view.size(); ++i) {
        if (view[i] == u'\n' || (view[i] == u'\r' && !view.mid(i + 1).startsWith(u'\n')))
            m_lineStarts.append(int(i + 1));
    }
}

SourceFilePtr SourceFile::fromText(const QString &path, const QString &text, bool hasBom)
{
    return std::make_shared<const SourceFile>(path, text, hasBom);
}

Result<SourceFilePtr> SourceFile::fromBytes(const QString &path, const QByteArray &bytes)
{
    if (bytes.size() > maxFileBytes)
        return fail(Tr::tr("The file is larger than the limit of %1 MB.").arg(maxFileBytes >> 20));
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError() || bytes.contains('\0')) {
        return fail(
            Tr::tr("The file's encoding is not UTF-8; it may have been saved as UTF-16 or in a Windows "
                   "code page. Save it again as UTF-8."));
    }
    return fromText(path, text, bytes.startsWith(utf8Bom));
}

Result<SourceFilePtr> SourceFile::read(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("The file cannot be read: %1.").arg(file.errorString()));
    // Pipes and devices have no size, so the limit is applied while reading.
    const qint64 wanted = file.size() > 0 ? std::min(file.size(), maxFileBytes) : maxFileBytes;
    return fromBytes(QFileInfo(path).absoluteFilePath(), file.read(wanted + 1));
}

QByteArray SourceFile::toBytes() const
{
    return (m_hasBom ? utf8Bom.toByteArray() : QByteArray()) + m_text.toUtf8();
}

QString SourceFile::lineEnding() const
{
    if (lineCount() == 1)
        return QStringLiteral("\n");
    return m_text.left(m_lineStarts[1]).mid(lineText(1).size());
}

Position SourceFile::positionAt(int offset) const
{
    const auto next = std::ranges::upper_bound(m_lineStarts, std::max(offset, 0));
    Q_ASSERT(next != m_lineStarts.begin());
    return {int(next - m_lineStarts.begin()), offset - *(next - 1) + 1};
}

int SourceFile::lineStart(int line) const
{
    return line > lineCount() ? int(m_text.size()) : m_lineStarts[std::max(line, 1) - 1];
}

QStringView SourceFile::lineText(int line) const
{
    QStringView text = QStringView(m_text).mid(lineStart(line), lineStart(line + 1) - lineStart(line));
    while (text.endsWith(u'\n') || text.endsWith(u'\r'))
        text.chop(1);
    return text;
}

} // namespace cyano
