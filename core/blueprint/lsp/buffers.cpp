#include "core/blueprint/lsp/buffers.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/system/platform/replace_file.h"

#include <QDir>
#include <QUrl>

namespace cyano::lsp {

namespace {

constexpr QChar byteOrderMark = QChar::ByteOrderMark;
constexpr QStringView builtInFolder = u":/definitions/";

QString copiesFolder()
{
    return QDir::cleanPath(homePath()) + "/cache/definitions/";
}

/// If it cannot be written, the editor will say that there is no such file.
QString copyOfBuiltIn(const SourceFile &file)
{
    const QString path = copiesFolder() + file.path().mid(builtInFolder.size());
    const Result<SourceFilePtr> copy = SourceFile::read(path);
    if ((copy && (*copy)->text() == file.text()) || !ensureHome() || !QDir().mkpath(QFileInfo(path).path()))
        return path;
    QFile::remove(path);
    if (platform::replaceFile(path, file.toBytes()))
        QFile::setPermissions(path, QFile::ReadOwner);
    return path;
}

} // namespace

QString pathOfUri(const QString &uri)
{
    QUrl url(uri);
    if (url.host() == u"localhost")
        url.setHost({});
    const QString path = url.host().isEmpty() ? QDir::cleanPath(url.toLocalFile()) : QString();
    if (!QDir::isAbsolutePath(path) || path.startsWith(u':') || path.contains(QChar::Null))
        return {};
    return path.startsWith(copiesFolder()) ? builtInFolder.toString() + path.mid(copiesFolder().size())
                                           : path;
}

Result<> Buffers::open(const QString &path, const Value &parameters)
{
    const Value &document = parameters["textDocument"];
    close(path);
    if (!document["text"].isString())
        return fail(Tr::tr("The editor opened %1 without its text.").arg(path));
    return store(path, document, document["text"].string());
}

Result<> Buffers::change(const QString &path, const Value &parameters)
{
    const auto malformed = [&] {
        close(path);
        return fail(Tr::tr("A change to %1 could not be read. Close the file, and open it again.").arg(path));
    };
    if (!parameters["contentChanges"].isList())
        return malformed();
    for (const Value &change : parameters["contentChanges"].list()) {
        if (!change["text"].isString())
            return malformed();
        QString text = change["text"].string();
        if (const Value &range = change["range"]; !range.isNull()) {
            const SourceFilePtr file = fileAt(path);
            const std::optional<int> begin = file ? offsetOf(*file, range["start"]) : std::nullopt;
            const std::optional<int> end = file ? offsetOf(*file, range["end"]) : std::nullopt;
            if (!begin || !end || *end < *begin)
                return malformed();
            text = QString(file->text()).replace(*begin, *end - *begin, text);
            if (file->hasBom() && (*begin > 0 || range["start"]["character"].toInteger() > 0))
                text.prepend(byteOrderMark);
        }
        if (const Result<> stored = store(path, parameters["textDocument"], text); !stored)
            return stored;
    }
    return {};
}

Result<> Buffers::store(const QString &path, const Value &document, const QString &text)
{
    if (text.size() > maxFileBytes) {
        close(path);
        return fail(Tr::tr("%1 is not checked, since it is larger than the limit of %2 MB.")
                        .arg(path)
                        .arg(maxFileBytes >> 20));
    }
    const bool hasBom = text.startsWith(byteOrderMark);
    m_buffers.insert(path, {document["uri"].string(),
                            document["version"].isInteger() ? document["version"] : Value(),
                            SourceFile::fromText(path, text.mid(hasBom ? 1 : 0), hasBom)});
    return {};
}

Buffer Buffers::holderOf(const QString &path) const
{
    if (m_buffers.contains(path) || !QFileInfo::exists(path))
        return m_buffers.value(path);
    const auto linked = std::ranges::find_if(
        m_buffers, [&](const Buffer &buffer) { return QFileInfo(buffer.file->path()) == QFileInfo(path); });
    return linked == m_buffers.end() ? Buffer() : *linked;
}

int Buffers::firstLineShift(const SourceFile &file) const
{
    const SourceFilePtr open = holderOf(file.path()).file;
    return open && open->hasBom() ? 1 : 0;
}

std::optional<int> Buffers::offsetOf(const SourceFile &file, const Value &position) const
{
    const qint64 line = position["line"].toInteger(-1);
    const qint64 character = position["character"].toInteger(-1);
    if (line < 0 || character < 0)
        return {};
    if (line >= file.lineCount())
        return int(file.text().size());
    const qint64 column = character - (line == 0 ? firstLineShift(file) : 0);
    return file.lineStart(int(line) + 1)
           + int(std::clamp<qint64>(column, 0, file.lineText(int(line) + 1).size()));
}

QString Buffers::uriOf(const SourceFile &file) const
{
    if (const auto open = m_buffers.constFind(file.path()); open != m_buffers.constEnd())
        return open->uri;
    const QString path = file.path().startsWith(builtInFolder) ? copyOfBuiltIn(file) : file.path();
    return "file://" + QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
}

Value Buffers::rangeOf(const SourceRange &range) const
{
    const auto positionOf = [&](int offset) {
        const auto [line, column] = range.file->positionAt(offset);
        return ValueMap{{"line", line - 1},
                        {"character", column - 1 + (line == 1 ? firstLineShift(*range.file) : 0)}};
    };
    return ValueMap{{"start", positionOf(range.begin)}, {"end", positionOf(range.end)}};
}

Value Buffers::locationOf(const SourceRange &range) const
{
    return ValueMap{{"uri", uriOf(*range.file)}, {"range", rangeOf(range)}};
}

Value Buffers::textEditOf(const SourceFilePtr &file, const TextEdit &edit) const
{
    return ValueMap{{"range", rangeOf({file, edit.begin, edit.end})}, {"newText", edit.replacement}};
}

Value Buffers::workspaceEditOf(const QList<edit::FileEdits> &files, bool namesVersions) const
{
    ValueList versioned;
    ValueMap plain;
    for (const auto &[file, edits] : files) {
        ValueList items;
        for (const TextEdit &edit : edits)
            items.append(textEditOf(file, edit));
        // The edits were made for the editor's text, so they must go to that and not to the disk's.
        const Buffer holder = holderOf(file->path());
        const QString uri = holder.file ? holder.uri : uriOf(*file);
        const ValueMap document{{"uri", uri}, {"version", holder.version}};
        versioned.append(ValueMap{{"textDocument", document}, {"edits", items}});
        plain.insert({uri, items});
    }
    return namesVersions ? Value().with("documentChanges", versioned) : Value().with("changes", plain);
}

} // namespace cyano::lsp
