#include "core/blueprint/edit/edits.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/homes.h"

#include <QFileInfo>

namespace cyano::edit {

Result<SourceFilePtr> FileEdits::result() const
{
    const Result<QString> text = applyEdits(file->text(), edits);
    if (!text)
        return text.failure();
    return SourceFile::fromText(file->path(), *text, file->hasBom());
}

QList<FileEdits> Edits::byFile(const dsl::Blueprint &blueprint) const
{
    QList<FileEdits> files = imported;
    if (!main.isEmpty())
        files.prepend({blueprint.document().file(), main});
    return files;
}

Result<> checkFileEditable(const dsl::BlueprintFile &file)
{
    if (file.isOwn || file.importer < 0)
        return {};
    const QString name = QFileInfo(file.document->file()->path()).fileName();
    if (file.builtIn)
        return fail(Tr::tr("%1 is built in, and is read-only.").arg(name));
    return fail(Tr::tr("%1 is read-only here, since it comes from the import '%2' and is not one of this "
                       "blueprint's own files.")
                    .arg(name, file.address));
}

yaml::Draft &Drafts::of(const dsl::BlueprintFile &file)
{
    const QList<dsl::BlueprintFile> &files = m_blueprint.files;
    const auto first =
        std::ranges::find_if(files, [&](const dsl::BlueprintFile &each) { return isSameFile(each, file); });
    Q_ASSERT(first != files.end());
    return m_drafts.try_emplace(first - files.begin(), *first->document).first->second;
}

EditResult Drafts::edits() const
{
    Edits all;
    for (const auto &[index, draft] : m_drafts) {
        const EditResult own = inFile(m_blueprint, m_blueprint.files.at(index), draft.edits());
        if (!own)
            return own;
        all.main += own->main;
        all.imported += own->imported;
    }
    return all;
}

EditResult inFile(const dsl::Blueprint &blueprint, const dsl::BlueprintFile &file,
                  const Result<TextEdits> &edits)
{
    if (!edits || edits->isEmpty() || isSameFile(file, blueprint.files.first()))
        return edits;
    if (const Result<> editable = checkFileEditable(file); !editable)
        return editable.failure();
    Edits all;
    all.imported.append({file.document->file(), *edits});
    return all;
}

} // namespace cyano::edit
