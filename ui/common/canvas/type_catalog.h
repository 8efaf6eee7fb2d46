#pragma once

#include "core/blueprint/dsl/components.h"
#include "ui/common/theme/icons.h"

#include <QFutureWatcher>

namespace cyano::ui {

class Document;

/// A node type that can be added.
struct TypeEntry
{
    enum class Kind {
        Compute,
        Network,
        Storage,
        Security,
        Containers,
        Databases,
        Messaging,
        Monitoring,
        Software,
        Deployments,
        Other,
        Older
    };

    QString type;
    /// The end of its name.
    QString title;
    /// The plugin or file that it comes from, as people say it: "OpenStack".
    QString source;
    QString description;
    theme::Glyph glyph;
    Kind kind = Kind::Other;
    /// More of its name, where the title alone would not tell it from another.
    QString qualifier;
    /// What has to be imported first, if anything.
    QString import;
    /// The type itself, while that import is missing.
    dsl::BlueprintPtr definitions;
    /// Set if it is no type but a blueprint, which is added as a Component. `type` then only tells it apart.
    std::optional<dsl::ChildReference> child;

    /// For a list that mixes sources.
    const QString &origin() const { return qualifier.isEmpty() ? source : qualifier; }
};

QString kindName(TypeEntry::Kind kind);

/// The types that a blueprint imports, the blueprints in its folder and the library, and then the types of
/// the library's other plugins. Each source's types are sorted by kind.
class TypeCatalog : public QObject
{
    Q_OBJECT

public:
    explicit TypeCatalog(Document *document, QObject *parent = nullptr);

    const QList<TypeEntry> &entries() const { return m_entries; }
    const TypeEntry *find(const QString &type) const;

signals:
    void changed();

private:
    struct Plugin
    {
        QString name;
        QList<TypeEntry> types;
    };

    static QList<Plugin> readLibrary(dsl::DslVersion version, dsl::Dialect dialect);
    void takeSnapshot();
    void loadLibrary();
    void findBlueprints();
    void rebuild();

    Document *m_document;
    QList<TypeEntry> m_entries;
    /// Changes whenever the imported types do, which few keystrokes make them.
    size_t m_fingerprint = 0;
    QString m_libraryLanguage;
    QList<Plugin> m_library;
    QFutureWatcher<QList<Plugin>> m_loading;
    QList<TypeEntry> m_blueprints;
    QFutureWatcher<QList<TypeEntry>> m_finding;
};

} // namespace cyano::ui
