#include "ui/common/document/brought_files.h"

#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"

#include <QDir>

namespace cyano::ui {

BroughtFiles::BroughtFiles(Document *document, QList<edit::NewFile> files)
    : m_document(document), m_folder(QFileInfo(document->path()).path()), m_files(std::move(files))
{
}

Result<> BroughtFiles::write()
{
    QList<edit::NewFile> lacking = m_files;
    // One that undoing has kept is the user's by now.
    lacking.removeIf([this](const edit::NewFile &file) {
        return file.isOnDisk() || (m_kept.contains(file.path) && QFile::exists(file.path));
    });
    const Result<QStringList> folders = edit::writeNewFiles(m_folder, lacking);
    if (!folders)
        return folders.failure();
    m_madeFolders += *folders;
    return {};
}

void BroughtFiles::remove()
{
    QList<edit::NewFile> untouched;
    m_kept.clear();
    const auto used = std::ranges::find_if(std::as_const(m_files), [this](const edit::NewFile &file) {
        return m_document->savedFile()->text().contains(QDir(m_folder).relativeFilePath(file.path));
    });
    if (used != m_files.cend()) {
        for (const edit::NewFile &file : std::as_const(m_files))
            m_kept.append(file.path);
        return m_document->notify(
            Document::tr("%1 was kept, since the saved blueprint uses it.").arg(used->path));
    }
    for (const edit::NewFile &file : std::as_const(m_files)) {
        TextDocument *open = m_document->workspace()->find(file.path);
        if (file.isOnDisk() && !(open && open->isModified())) {
            m_document->workspace()->close(open);
            untouched.append(file);
        } else if (QFile::exists(file.path)) {
            m_kept.append(file.path);
            m_document->notify(Document::tr("%1 was kept, since it has been edited.").arg(file.path));
        }
    }
    for (const QString &path : edit::removeNewFiles(untouched, m_madeFolders))
        m_document->notify(Document::tr("%1 could not be removed.").arg(path));
}

} // namespace cyano::ui
