#pragma once

#include "core/blueprint/library/child_compiler.h"
#include "core/blueprint/lsp/background_imports.h"
#include "core/blueprint/lsp/buffers.h"

namespace cyano::lsp {

struct CheckedBlueprint
{
    /// Of the texts as they are now.
    dsl::BlueprintPtr latest;
    /// The newest whose own files were all YAML, or else `latest`. It serves in the middle of typing.
    dsl::BlueprintPtr lastGood;
    /// The files whose change calls for a new compile.
    QSet<QString> paths;
};

/// Whether a file says that it is a blueprint. It need not be YAML.
bool looksLikeBlueprint(const SourceFile &file);

/// The blueprints that the editor's open files are, or are part of.
class Project
{
public:
    /// The buffers must outlive it.
    Project(const Buffers &buffers, library::ImportOptions options, std::function<void()> importArrived);

    void noteTyping(const QString &path) { m_typedIn.insert(path); }
    /// A file was opened, saved or closed, or has changed on disk.
    void noteFilesChanged();
    /// Compiles what is out of date. Returns whether anything may have changed.
    bool update();

    /// By their main files.
    const QMap<QString, CheckedBlueprint> &blueprints() const { return m_blueprints; }
    /// The blueprint that an open YAML file is checked with, or null.
    const CheckedBlueprint *blueprintOf(const QString &path) const;
    /// Every blueprint nearby that imports a file, open or not.
    QList<dsl::BlueprintPtr> importersOf(const QString &path);

private:
    QString mainFileOf(const SourceFile &file);
    dsl::BlueprintPtr compile(const QString &path);
    /// Returns whether the blueprint now has other files than before.
    bool check(const QString &path);

    const Buffers &m_buffers;
    BackgroundImports m_imports;
    yaml::DocumentCache m_documents;
    library::ChildCompiler m_children;
    QMap<QString, CheckedBlueprint> m_blueprints;
    /// For each open file, its importer or an empty string. Searching is too slow to repeat at each key.
    QHash<QString, QString> m_importers;
    QHash<QString, QString> m_mainFiles;
    QSet<QString> m_typedIn;
    bool m_isAllStale = false;
};

} // namespace cyano::lsp
