#pragma once

#include "core/base/diagnostic.h"

#include <QObject>

#include <functional>

namespace cyano::dsl {
class ImportResolver;
}

namespace cyano::ui {

class Document;
class TextDocument;

/// How imports are found: `--offline` and `--import-map`.
struct ImportSettings
{
    bool offline = false;
    QStringList mapFiles;
};

/// Every open file, each once. What is unsaved in one feeds the compile of the blueprints that import it.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(ImportSettings settings = {}, QObject *parent = nullptr);
    ~Workspace() override;

    const ImportSettings &importSettings() const { return m_settings; }

    /// Each gives the document that is already open, if there is one. Opening never writes.
    Result<Document *> openBlueprint(const QString &path);
    /// A script or an import. A `:/` path opens read-only.
    Result<TextDocument *> openText(const QString &path);
    TextDocument *find(const QString &path) const;
    const QList<TextDocument *> &documents() const { return m_documents; }
    void close(TextDocument *document);

    /// Applies a fix to whichever file it is for, opening that if need be. Refused if the text has moved on.
    Result<TextDocument *> applyFix(const QuickFix &fix);

    /// Call after changing the plugin library or an import map: everything compiles again.
    void importsChanged();

    /// Call the result on any thread. The resolver that it makes sees the unsaved texts as they are now.
    using ResolverFactory = std::function<std::unique_ptr<dsl::ImportResolver>()>;
    ResolverFactory resolverFactory() const;

signals:
    void opened(cyano::ui::TextDocument *document);
    void aboutToClose(cyano::ui::TextDocument *document);
    /// Follows importsChanged(), for views that list the library.
    void libraryChanged();

private:
    void adopt(TextDocument *document);
    void recompileUsersOf(const TextDocument *document);

    ImportSettings m_settings;
    QList<TextDocument *> m_documents;
};

} // namespace cyano::ui
