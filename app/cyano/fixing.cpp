#include "app/cyano/fixing.h"

#include "app/cyano/blueprints.h"
#include "app/cyano/output.h"
#include "app/cyano/reports.h"
#include "core/base/tr.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/library/copies.h"

#include <algorithm>

namespace cyano::cli {

namespace {

bool touches(const TextEdits &taken, const TextEdits &more)
{
    return std::ranges::any_of(more, [&](const TextEdit &edit) {
        return std::ranges::any_of(
            taken, [&](const TextEdit &other) { return edit.begin <= other.end && other.begin <= edit.end; });
    });
}

/// The safe fixes of one file that do not get in each other's way. Returns whether there were any.
Result<bool> fixOnce(const dsl::Blueprint &blueprint, const SourceFilePtr &file)
{
    TextEdits edits;
    QStringList done;
    for (const Diagnostic &diagnostic : blueprint.diagnostics) {
        const auto fix = std::ranges::find_if(diagnostic.fixes, &QuickFix::safe);
        if (fix == diagnostic.fixes.end() || fix->file != file || touches(edits, fix->edits))
            continue;
        edits += fix->edits;
        done.append(Tr::tr("%1: fixed: %2").arg(locationOf(diagnostic.range), fix->title));
    }
    if (edits.isEmpty())
        return false;
    if (const Result<> allowed = library::checkNotKeptCopy(file->path()); !allowed)
        return allowed.failure();
    const Result<QString> text = applyEdits(file->text(), edits);
    if (!text)
        return text.failure();
    if (const auto saved =
            edit::saveFile(*SourceFile::fromText(file->path(), *text, file->hasBom()), file->path());
        !saved)
        return saved.failure();
    printProgress(done.join(u'\n'));
    return true;
}

} // namespace

Result<dsl::BlueprintPtr> fixFile(const QString &path, dsl::ImportResolver &imports,
                                  const dsl::CompileOptions &options)
{
    // One fix can uncover another fault, as when the text becomes YAML again.
    constexpr int mostRounds = 100;
    for (int round = 0;; ++round) {
        dsl::BlueprintPtr blueprint = compileFile(path, imports, options);
        QList<SourceFilePtr> files;
        for (const dsl::BlueprintFile &file : blueprint->files) {
            if (file.isOwn && !files.contains(file.document->file()))
                files.append(file.document->file());
        }
        bool changed = false;
        for (const SourceFilePtr &file : std::as_const(files)) {
            const Result<bool> fixed = round < mostRounds ? fixOnce(*blueprint, file) : false;
            if (!fixed)
                return fixed.failure();
            changed = changed || *fixed;
        }
        if (!changed)
            return blueprint;
    }
}

} // namespace cyano::cli
