#include "core/blueprint/dsl/built_in_files.h"

#include "core/blueprint/dsl/dialect.h"

namespace cyano::dsl {

namespace {

const QString definitionsRoot = QStringLiteral(":/definitions/");
/// Starts a line that is a comment for Cloudify.
const QString dialectOnlyMark = QStringLiteral("#dell:");

QString folderOf(Dialect dialect)
{
    return definitionsRoot + dialectInfo(dialect).prefix.chopped(1) + u'/';
}

} // namespace

SourceFilePtr builtInFileIn(Dialect dialect, const SourceFilePtr &file)
{
    if (dialect == Dialect::Cloudify)
        return file;
    const QString name = QString(file->path()).remove(folderOf(Dialect::Cloudify)).remove(definitionsRoot);
    return SourceFile::fromText(folderOf(dialect) + name,
                                textIn(dialect, file->text()).remove(dialectOnlyMark));
}

Result<SourceFilePtr> readAnyFile(const QString &path)
{
    for (const DialectInfo &info : dialects()) {
        const QString folder = folderOf(info.dialect);
        if (!path.startsWith(folder))
            continue;
        const QString name = path.mid(folder.size());
        const Result<SourceFilePtr> file =
            SourceFile::read((name.contains(u'/') ? definitionsRoot : folderOf(Dialect::Cloudify)) + name);
        return file ? builtInFileIn(info.dialect, *file) : file;
    }
    return SourceFile::read(path);
}

} // namespace cyano::dsl
