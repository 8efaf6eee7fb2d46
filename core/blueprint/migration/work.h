#pragma once

#include "core/blueprint/edit/values.h"
#include "core/blueprint/migration/migration.h"

namespace cyano::migration {

/// A migration while it is being worked out: a draft of each of the author's files, and the leftovers.
class Work
{
public:
    /// The blueprint must outlive it.
    Work(const dsl::Blueprint &blueprint, library::ImportOptions imports);

    const dsl::Blueprint &original() const { return m_original; }
    const library::ImportOptions &imports() const { return m_imports; }
    /// Each once, however often it is imported.
    const QList<const dsl::BlueprintFile *> &ownFiles() const { return m_ownFiles; }
    /// Null unless it is one of the author's files.
    yaml::Draft *draftAt(const QString &path);

    /// Notes a new text for a key or scalar of a draft as it is now. Any other range is ignored.
    void respell(const SourceRange &range, const QString &text);
    /// The same, with YAML that is written as it is given.
    void replace(const SourceRange &range, const QString &yaml);
    /// Makes all the changes that those two have noted.
    void applyRespellings();

    /// Compiles the drafts.
    Result<dsl::BlueprintPtr> compile();
    edit::EditResult edits() const { return m_drafts.edits(); }

    void note(Leftover::Kind kind, const SourceRange &range, const QString &text);
    /// A place in a draft, as the same place in the file that the user has.
    SourceRange inOriginal(const SourceRange &range);

    QList<Leftover> leftovers;

private:
    const dsl::Blueprint &m_original;
    library::ImportOptions m_imports;
    QList<const dsl::BlueprintFile *> m_ownFiles;
    edit::Drafts m_drafts;
    yaml::DocumentCache m_cache;
    /// By path, and then by where each starts.
    QMap<QString, QMap<int, TextEdit>> m_respellings;
};

/// As edit::editValue, for an edit of a key itself, which is the same whoever else has the key's value.
void editKey(yaml::Draft &draft, const yaml::Path &path, edit::Reach reach, const edit::PathEdit &edit);

/// Removes a value, and moves the comments at the ends of its lines above it.
void removeKeepingComments(yaml::Draft &draft, const yaml::Path &path, edit::Reach reach);

/// The address of an item of `imports`, without its namespace, and where the two are written.
struct WrittenImport
{
    QString prefix;
    QString address;
    SourceRange range;
};

QList<WrittenImport> importsIn(const yaml::Document &document);

} // namespace cyano::migration
