#pragma once

#include <QHash>
#include <QObject>
#include <QSet>

namespace cyano::ui {

class Banner;
class DesignPage;
class Document;
class Files;
class TextDocument;
class Workspace;

/// Puts a file that was opened alone, but is only a part of a blueprint, into a source tab of the blueprint
/// that imports it. A note in the source names that blueprint, and offers the others.
class Includes : public QObject
{
    Q_OBJECT

public:
    Includes(Workspace *workspace, Files *files, DesignPage *page, QObject *parent);

    /// Looks for the file's importers on another thread, once for each document.
    void consider(Document *document);

signals:
    void importersChanged();

private:
    void addNote(TextDocument *opened);
    void fillNote(Banner *note, Document *blueprint);
    void decide(Document *document);
    /// `from` is the blueprint that shows the include now, which may be the include itself.
    void move(const QString &include, Document *from, const QString &importer);
    void openAlone(const QString &include);

    Workspace *m_workspace;
    Files *m_files;
    DesignPage *m_page;
    /// By the include's path.
    QHash<QString, QStringList> m_importers;
    QSet<const TextDocument *> m_considered;
    /// Blueprints that are open only for an include's sake.
    QSet<const TextDocument *> m_brought;
};

} // namespace cyano::ui
