#include "core/blueprint/edit/new_files.h"

#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::edit {

namespace {

Result<> writeNewFile(const QDir &root, const NewFile &file, QStringList &madeFolders)
{
    const QString relative = root.relativeFilePath(file.path);
    if (!staysInside(root.path(), relative))
        return fail(
            Tr::tr("%1 was not written, because it is outside the blueprint's folder.").arg(file.path));
    for (int depth = 0; depth < relative.count(u'/'); ++depth) {
        if (const QString folder = relative.section(u'/', 0, depth); root.mkdir(folder))
            madeFolders.append(root.filePath(folder));
    }
    QFile output(file.path);
    if (!output.open(QIODevice::NewOnly)) {
        return fail(output.exists() ? Tr::tr("%1 exists already, and was left as it is.").arg(file.path)
                                    : Tr::tr("%1 cannot be saved: %2.").arg(file.path, output.errorString()));
    }
    // Whoever the umask lets read it may run it.
    QFile::Permissions permissions = output.permissions() | QFile::ExeOwner;
    permissions.setFlag(QFile::ExeGroup, permissions.testFlag(QFile::ReadGroup));
    permissions.setFlag(QFile::ExeOther, permissions.testFlag(QFile::ReadOther));
    if (output.write(file.bytes) == file.bytes.size() && output.flush()
        && (!file.isExecutable || output.setPermissions(permissions)))
        return {};
    const QString reason = output.errorString();
    output.remove();
    return fail(Tr::tr("%1 cannot be saved: %2.").arg(file.path, reason));
}

} // namespace

bool NewFile::isOnDisk() const
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() == bytes.size() && file.open(QIODevice::ReadOnly)
           && file.readAll() == bytes;
}

bool staysInside(const QString &folder, const QString &relativePath)
{
    static const QRegularExpression unsafe(R"(\A\z|\A\.|[\\:\x00-\x1f])");
    const QString root = QFileInfo(folder).canonicalFilePath();
    QString path = root;
    for (const QString &part : relativePath.split(u'/')) {
        if (root.isEmpty() || part.contains(unsafe) || QFileInfo(path).isFile())
            return false;
        path += u'/' + part;
        const QFileInfo info(path);
        const QString real = info.canonicalFilePath();
        if (info.isSymLink() && (!real.startsWith(root + u'/') || real.mid(root.size()).contains(u"/.")))
            return false;
    }
    return true;
}

Result<QStringList> writeNewFiles(const QString &folder, const QList<NewFile> &files)
{
    QStringList folders;
    for (qsizetype count = 0; count < files.size(); ++count) {
        if (const Result<> written = writeNewFile(QDir(folder), files[count], folders); !written) {
            removeNewFiles(files.first(count), folders);
            return written.failure();
        }
    }
    return folders;
}

QStringList removeNewFiles(const QList<NewFile> &files, const QStringList &folders)
{
    QStringList remaining;
    for (const NewFile &file : files) {
        if (!QFile::remove(file.path) && QFile::exists(file.path))
            remaining.append(file.path);
    }
    for (auto folder = folders.crbegin(); folder != folders.crend(); ++folder)
        QDir().rmdir(*folder);
    return remaining;
}

} // namespace cyano::edit
