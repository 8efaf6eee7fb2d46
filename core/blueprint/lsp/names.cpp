#include "core/blueprint/lsp/names.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/library/copies.h"

#include <QFileInfo>

namespace cyano::lsp {

namespace {

std::optional<edit::Use> namingAt(const dsl::Blueprint &blueprint, const Cursor &cursor)
{
    if (std::optional<edit::Use> use = edit::namingAt(blueprint, cursor.file->path(), cursor.offset))
        return use;
    // The blueprint may import the file through a link.
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const SourceFile &source = *file.document->file();
        if (source.text() == cursor.file->text() && QFileInfo::exists(source.path())
            && QFileInfo(source.path()) == QFileInfo(cursor.file->path()))
            return edit::namingAt(blueprint, source.path(), cursor.offset);
    }
    return {};
}

/// Invalid if nothing defines it.
SourceRange keyOf(const dsl::Blueprint &blueprint, const yaml::Path &definition)
{
    const edit::Home home = edit::homeOf(blueprint, definition);
    const Value root = home.document().value();
    const Value *map = yaml::valueAt(root, home.path.first(home.path.size() - 1));
    const Entry *entry = map ? map->map().find(home.path.last().string()) : nullptr;
    return entry ? entry->keyRange : SourceRange();
}

struct Renamed
{
    dsl::BlueprintPtr blueprint;
    yaml::Path definition;
    /// Without its quotes.
    SourceRange name;
};

Result<Renamed> whatToRename(const dsl::BlueprintPtr &blueprint, const Cursor &cursor)
{
    if (const Result<> allowed = library::checkNotKeptCopy(cursor.file->path()); !allowed)
        return allowed.failure();
    if (blueprint && !blueprint->document().isValid())
        return fail(Tr::tr("%1 is not valid YAML. Mend that first.")
                        .arg(QFileInfo(blueprint->document().file()->path()).fileName()));
    if (const Result<> readable = blueprint ? edit::checkImportsReadable(*blueprint) : Result<>(); !readable)
        return readable.failure();
    const std::optional<edit::Use> use = blueprint ? namingAt(*blueprint, cursor) : std::nullopt;
    if (!use || use->definition.first() == "plugins")
        return fail(Tr::tr(
            "Put the cursor on the name of a node, an input, an output, a group, a type or a type's property."));
    const SourceRange key = keyOf(*blueprint, use->definition);
    if (!key.isValid())
        return fail(
            Tr::tr("Nothing defines '%1', so it cannot be renamed.").arg(use->definition.last().string()));
    if (const Result<> editable = edit::checkFileEditable(*blueprint->fileOf(key)); !editable)
        return editable.failure();
    SourceRange name = use->range;
    if (name.text().size() > 1 && (name.text().startsWith(u'"') || name.text().startsWith(u'\'')))
        name = {name.file, name.begin + 1, name.end - 1};
    return Renamed{blueprint, use->definition, name};
}

Result<Renamed> whatToRename(const Project &project, const Cursor &cursor)
{
    const CheckedBlueprint *checked = project.blueprintOf(cursor.file->path());
    return whatToRename(checked ? checked->latest : nullptr, cursor);
}

Result<QList<edit::FileEdits>> renameIn(const Renamed &renamed, const QString &written)
{
    const dsl::Blueprint &blueprint = *renamed.blueprint;
    const QString to = renamed.definition.size() > 2
                           ? written
                           : edit::nameInBlueprint(*blueprint.fileOf(renamed.name), written);
    const edit::EditResult edits = edit::renameDefinition(blueprint, renamed.definition, to);
    if (!edits)
        return edits.failure();
    return edits->byFile(blueprint);
}

/// One edit that another blueprint may have to follow.
struct Lead
{
    Cursor place;
    QString written;
};

} // namespace

QList<SourceRange> findNamings(Project &project, const Cursor &cursor, bool withDefinition)
{
    const CheckedBlueprint *checked = project.blueprintOf(cursor.file->path());
    const std::optional<edit::Use> naming = checked ? namingAt(*checked->latest, cursor) : std::nullopt;
    if (!naming)
        return {};
    const dsl::BlueprintPtr own = checked->latest;
    const SourceRange key = keyOf(*own, naming->definition);
    QList<SourceRange> ranges;
    QSet<std::pair<QString, int>> seen;
    const auto add = [&](const SourceRange &range) {
        if (!seen.contains({range.path(), range.begin}))
            ranges.append(range);
        seen.insert({range.path(), range.begin});
    };
    const auto addUses = [&](const dsl::Blueprint &blueprint, const yaml::Path &definition) {
        for (const edit::Use &use : edit::usesOf(blueprint, definition))
            add(use.range);
    };
    if (withDefinition && key.isValid())
        add(key);
    addUses(*own, naming->definition);
    if (!key.isValid())
        return ranges;
    for (const dsl::BlueprintPtr &other : project.importersOf(key.path())) {
        if (const std::optional<edit::Use> there = namingAt(*other, {key.file, key.begin}))
            addUses(*other, there->definition);
    }
    return ranges;
}

Result<SourceRange> nameToRename(const Project &project, const Cursor &cursor)
{
    const Result<Renamed> renamed = whatToRename(project, cursor);
    if (!renamed)
        return renamed.failure();
    return renamed->name;
}

Result<QList<edit::FileEdits>> renameAt(Project &project, const Cursor &cursor, const QString &to)
{
    const Result<Renamed> first = whatToRename(project, cursor);
    const auto firstEdits = first ? renameIn(*first, to) : first.failure();
    if (!firstEdits)
        return firstEdits;

    QMap<QString, edit::FileEdits> all;
    QList<Lead> leads;
    const auto add = [&](const QList<edit::FileEdits> &files) {
        for (const auto &[file, edits] : files) {
            // A file that has several names is edited once.
            const QString real = QFileInfo(file->path()).canonicalFilePath();
            const QString key = real.isEmpty() ? file->path() : real;
            if (!all.contains(key)) {
                all.insert(key, {file, {}});
                const TextEdit &edit = edits.first();
                leads.append({{file, edit.begin},
                              yaml::Document::parse(SourceFile::fromText({}, edit.replacement))
                                  ->value()
                                  .toPythonString()});
            }
            TextEdits &gathered = all[key].edits;
            std::ranges::copy_if(edits, std::back_inserter(gathered),
                                 [&](const TextEdit &edit) { return !gathered.contains(edit); });
        }
    };
    add(*firstEdits);
    QSet<QString> done{first->blueprint->document().file()->path()};
    while (!leads.isEmpty()) {
        const Lead lead = leads.takeFirst();
        for (const dsl::BlueprintPtr &other : project.importersOf(lead.place.file->path())) {
            const QString &main = other->document().file()->path();
            if (done.contains(main))
                continue;
            done.insert(main);
            const Result<Renamed> there = whatToRename(other, lead.place);
            const auto edits = there ? renameIn(*there, lead.written) : there.failure();
            if (!edits) {
                return fail(Tr::tr("%1 also imports %2, and the rename cannot be made there. %3")
                                .arg(main, QFileInfo(lead.place.file->path()).fileName(), edits.error()));
            }
            add(*edits);
        }
    }
    for (const edit::FileEdits &each : std::as_const(all)) {
        if (const Result<SourceFilePtr> result = each.result(); !result)
            return result.failure();
    }
    return all.values();
}

} // namespace cyano::lsp
