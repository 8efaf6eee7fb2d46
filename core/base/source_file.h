#pragma once

#include "core/base/result.h"

#include <QList>
#include <QString>

#include <memory>

namespace cyano {

inline constexpr qint64 maxFileBytes = 16 * 1024 * 1024;

/// Both count from 1.
struct Position
{
    int line = 1;
    int column = 1;
};

class SourceFile;
using SourceFilePtr = std::shared_ptr<const SourceFile>;

/// The immutable text of one file. Line endings are kept as they were saved; a BOM is not part of the text.
class SourceFile
{
public:
    SourceFile(QString path, QString text, bool hasBom);

    static SourceFilePtr fromText(const QString &path, const QString &text, bool hasBom = false);
    /// Fails, naming the cause, unless the bytes are UTF-8 and within the size limit.
    static Result<SourceFilePtr> fromBytes(const QString &path, const QByteArray &bytes);
    static Result<SourceFilePtr> read(const QString &path);

    /// Absolute, or a `:/` resource path for what is built in.
    const QString &path() const { return m_path; }
    const QString &text() const { return m_text; }
    bool hasBom() const { return m_hasBom; }
    QByteArray toBytes() const;

    /// The ending of the first line, or LF if there is only one.
    QString lineEnding() const;
    int lineCount() const { return int(m_lineStarts.size()); }
    Position positionAt(int offset) const;
    int lineStart(int line) const;
    /// Without its ending.
    QStringView lineText(int line) const;

private:
    QString m_path;
    QString m_text;
    bool m_hasBom;
    QList<int> m_lineStarts;
};

/// The half-open run [begin, end) of a file's text, in QString indices.
struct SourceRange
{
    SourceFilePtr file;
    int begin = 0;
    int end = 0;

    bool isValid() const { return file != nullptr; }
    QString path() const { return file ? file->path() : QString(); }
    QStringView text() const
    {
        return file ? QStringView(file->text()).mid(begin, end - begin) : QStringView();
    }
    Position start() const { return file ? file->positionAt(begin) : Position(); }
    bool contains(const SourceRange &other) const
    {
        return file && file == other.file && begin <= other.begin && other.end <= end;
    }
    bool operator==(const SourceRange &) const = default;
};

} // namespace cyano
