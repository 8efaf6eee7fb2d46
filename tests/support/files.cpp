#include "tests/support/files.h"

#include <QDir>
#include <QFile>

namespace cyano::test {

QString sourcePath(const QString &relative)
{
    return QDir(CYANO_SOURCE_DIR).filePath(relative);
}

QString programPath(const QString &name)
{
    return QDir(CYANO_BIN_DIR).filePath(name);
}

QString writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace cyano::test
