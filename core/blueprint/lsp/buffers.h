#pragma once

#include "core/blueprint/edit/edits.h"

#include <QMap>

namespace cyano::lsp {

/// A file that the editor has open.
struct Buffer
{
    /// As the editor spells it.
    QString uri;
    Value version;
    /// It has a BOM only if the editor sent one, and so counts it in the first line's positions.
    SourceFilePtr file;
};

/// Empty unless it is a `file:` URI of this machine. The copy of a built-in file gives that file's own path.
QString pathOfUri(const QString &uri);

/// The editor's open files, and the translation between its terms and ours: URIs and paths, and positions and
/// offsets. The protocol counts UTF-16 units, as QString does.
class Buffers
{
public:
    const QMap<QString, Buffer> &all() const { return m_buffers; }
    /// Null unless it is open.
    SourceFilePtr fileAt(const QString &path) const { return m_buffers.value(path).file; }

    /// These take the parameters of `didOpen` and `didChange`. After a failure the file is not open, since
    /// its text would no longer be the editor's.
    Result<> open(const QString &path, const Value &parameters);
    Result<> change(const QString &path, const Value &parameters);
    void close(const QString &path) { m_buffers.remove(path); }

    /// A position past the end of its line or file means that end. Empty if it is no position.
    std::optional<int> offsetOf(const SourceFile &file, const Value &position) const;
    /// A built-in file is copied into the cache, where an editor can open it.
    QString uriOf(const SourceFile &file) const;
    Value rangeOf(const SourceRange &range) const;
    Value locationOf(const SourceRange &range) const;
    Value textEditOf(const SourceFilePtr &file, const TextEdit &edit) const;
    /// With `namesVersions`, an editor refuses the edit if a text has changed meanwhile.
    Value workspaceEditOf(const QList<edit::FileEdits> &files, bool namesVersions) const;

private:
    Result<> store(const QString &path, const Value &document, const QString &text);
    /// The buffer that holds this file, perhaps through a link. Its file is null if there is none.
    Buffer holderOf(const QString &path) const;
    int firstLineShift(const SourceFile &file) const;

    QMap<QString, Buffer> m_buffers;
};

} // namespace cyano::lsp
