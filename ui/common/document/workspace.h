#pragma once

#include "core/blueprint/library/import_chain.h"

#include <QObject>
#include <QSet>

class QFileSystemWatcher;
class QTimer;

namespace cyano::cloud {
class InventorySource;
}

namespace cyano::ui {

class Document;
class TextDocument;

using InventorySourcePtr = std::shared_ptr<const cloud::InventorySource>;

/// Every open file, each once. What is unsaved in one feeds the compile of the blueprints that import it.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(library::ImportOptions options = {}, const QString &programFolder = {});
    ~Workspace() override;

    /// With the unsaved texts as they are now.
    library::ImportOptions importOptions() const;

    /// Where `cyano-keychain` is: by default, beside this program.
    const QString &programFolder() const { return m_programFolder; }

    /// The kinds of cloud that the designer can connect to. Set them before opening a blueprint.
    const QList<InventorySourcePtr> &inventorySources() const { return m_inventorySources; }
    void setInventorySources(const QList<InventorySourcePtr> &sources) { m_inventorySources = sources; }

    /// Each gives the document that is already open, if there is one. Opening never writes. A built-in
    /// file, or a copy that Cyanotype keeps, opens read-only.
    Result<Document *> openBlueprint(const QString &path);
    /// A script or an import.
    Result<TextDocument *> openText(const QString &path);
    TextDocument *find(const QString &path) const;
    const QList<TextDocument *> &documents() const { return m_documents; }
    /// A blueprint takes its companions with it.
    void close(TextDocument *document);
    /// An empty stand-in for a file that is gone, to hold edits recovered for it.
    TextDocument *openMissing(const QString &path, bool isBlueprint);

    /// The blueprint being worked on. Scripts and imports that are opened meanwhile become its companions.
    Document *active() const { return m_active; }
    void setActive(Document *document);
    QList<Document *> blueprints() const;
    QList<TextDocument *> companionsOf(const Document *blueprint) const;
    Document *ownerOf(const TextDocument *companion) const { return m_owners.value(companion); }

    /// Applies a fix to whichever file it is for, opening that if need be. Refused if the text has moved on.
    Result<TextDocument *> applyFix(const QuickFix &fix);

    /// Call after changing the plugin library or an import map: everything compiles again.
    void importsChanged();

signals:
    void opened(cyano::ui::TextDocument *document);
    void aboutToClose(cyano::ui::TextDocument *document);
    void activeChanged(cyano::ui::Document *document);
    /// Follows importsChanged(), for views that list the library.
    void libraryChanged();
    /// A view has been asked to get the plugins that a blueprint lacks.
    void pluginsWanted(cyano::ui::Document *document);
    /// Something has changed in the folder of an open file.
    void diskChanged();

private:
    void adopt(TextDocument *document);
    void recompileUsersOf(const QString &path);
    void watchFiles();
    void checkDisk();

    library::ImportOptions m_options;
    QString m_programFolder;
    QList<InventorySourcePtr> m_inventorySources;
    QFileSystemWatcher *m_watcher;
    QTimer *m_settled;
    QSet<QString> m_touched;
    QList<TextDocument *> m_documents;
    QHash<const TextDocument *, Document *> m_owners;
    Document *m_active = nullptr;
};

} // namespace cyano::ui
