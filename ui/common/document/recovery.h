#pragma once

#include "core/base/result.h"

#include <QDir>
#include <QSet>
#include <QThreadPool>
#include <QTimer>

class QLockFile;

namespace cyano::ui {

class Document;
class TextDocument;
class Workspace;

/// Keeps a copy of every unsaved edit in `$CYANO_HOME/recovery`, in a folder that this process holds locked.
/// A folder that nobody holds was therefore left by a crash.
class Recovery : public QObject
{
    Q_OBJECT

public:
    struct Restored
    {
        TextDocument *document = nullptr;
        /// Whether the file was saved by something else after the edits were made.
        bool changedOnDisk = false;
    };

    explicit Recovery(Workspace *workspace, QObject *parent = nullptr);
    /// Leaves the copies of documents that are still open and unsaved, as when the desktop logs out.
    ~Recovery() override;

    /// Opens what crashed windows left, with their edits applied but not saved.
    QList<Restored> restore();

signals:
    void failed(const QString &message);

private:
    void follow(TextDocument *document);
    void writeCopies();
    void dropCopy(const TextDocument *document);
    Result<> ensureFolder();
    Result<Restored> restoreCopy(const QString &copyPath);
    void restorePositions(Document *blueprint, const QString &copyPath);
    QString copyPath(const TextDocument *document) const;

    Workspace *m_workspace;
    QDir m_folder;
    std::unique_ptr<QLockFile> m_lock;
    QSet<TextDocument *> m_stale;
    QTimer m_timer;
    /// One thread, so that writes and removals keep their order.
    QThreadPool m_writer;
};

} // namespace cyano::ui
