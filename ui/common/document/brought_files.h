#pragma once

#include "core/blueprint/edit/new_files.h"

namespace cyano::ui {

class Document;

/// The files that one undo step has put in a blueprint's folder, such as the scripts of pasted nodes.
class BroughtFiles
{
public:
    BroughtFiles(Document *document, QList<edit::NewFile> files);

    /// Writes those that are not there, all or none.
    Result<> write();
    /// Keeps a file that has been worked on since, or all if the saved blueprint uses one, and says so.
    void remove();

private:
    Document *m_document;
    /// The blueprint may be saved elsewhere afterwards.
    QString m_folder;
    QList<edit::NewFile> m_files;
    QStringList m_madeFolders;
    QStringList m_kept;
};

} // namespace cyano::ui
