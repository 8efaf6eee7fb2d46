#include "core/deployment/engine/child_copies.h"

#include "core/base/tr.h"
#include "core/blueprint/library/addresses.h"
#include "core/deployment/engine/snapshot.h"

#include <QCryptographicHash>
#include <QDir>

namespace cyano::engine {

namespace {

QString nameOfCopy(const QStringList &parts)
{
    const QByteArray hash = QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex().left(24));
}

} // namespace

QString nameOfLibraryCopy(const QString &blueprintId)
{
    return nameOfCopy({"library", blueprintId});
}

QString nameOfArchiveCopy(const dsl::ChildReference &reference, const dsl::Blueprint &parent)
{
    const QString folder =
        library::isUrl(reference.archive) ? QString() : QFileInfo(parent.document().file()->path()).path();
    return nameOfCopy({"archive", folder, reference.archive, reference.mainFile});
}

QStringList namesOfCopies(const dsl::ChildReference &reference, const dsl::Blueprint &parent)
{
    QStringList names;
    if (!reference.id.isEmpty() && (reference.archive.isEmpty() || library::isUrl(reference.archive)))
        names.append(nameOfLibraryCopy(reference.id));
    if (!reference.archive.isEmpty())
        names.append(nameOfArchiveCopy(reference, parent));
    return names;
}

QString childCopyIn(const QString &revisionFolder, const QString &name)
{
    return revisionFolder + "/components/" + name;
}

Result<QString> findChildCopy(const model::Revision &revision, const dsl::ChildReference &reference)
{
    for (const QString &name : namesOfCopies(reference, *revision.blueprint)) {
        if (const QString folder = childCopyIn(revision.folder, name); QFileInfo::exists(folder))
            return folder;
    }
    return fail(noChildCopy());
}

QString noChildCopy()
{
    return Tr::tr("The deployment has no copy of the blueprint that the Component names now. Take one with "
                  "'cyano deployments update'.");
}

Result<> copyChildSources(const QString &from, const QString &to)
{
    for (const QString &name : QDir(childCopyIn(from, {})).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Result<> copied = copyPrivately(childCopyIn(from, name) + "/snapshot.json",
                                              childCopyIn(to, name) + "/snapshot.json");
        if (!copied)
            return copied;
    }
    return {};
}

} // namespace cyano::engine
