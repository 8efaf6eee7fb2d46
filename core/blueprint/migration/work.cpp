#include "core/blueprint/migration/work.h"

#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/tokens.h"
#include "core/blueprint/yaml/editing.h"

namespace cyano::migration {

Work::Work(const dsl::Blueprint &blueprint, library::ImportOptions imports)
    : m_original(blueprint), m_imports(std::move(imports)), m_drafts(blueprint)
{
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const auto isSame = [&](const dsl::BlueprintFile *other) { return edit::isSameFile(file, *other); };
        if (edit::checkFileEditable(file) && std::ranges::none_of(m_ownFiles, isSame))
            m_ownFiles.append(&file);
    }
}

yaml::Draft *Work::draftAt(const QString &path)
{
    for (const dsl::BlueprintFile &file : m_original.files) {
        if (file.document->file()->path() == path && edit::checkFileEditable(file))
            return &m_drafts.of(file);
    }
    return nullptr;
}

void Work::respell(const SourceRange &range, const QString &text)
{
    const yaml::Draft *draft = range.end > range.begin ? draftAt(range.path()) : nullptr;
    const yaml::Node *node = draft ? yaml::resolved(draft->document().nodeAt(range.end - 1)) : nullptr;
    if (!node || node->kind != yaml::Node::Kind::Scalar || node->text == text)
        return;
    m_respellings[draft->document().file()->path()].insert(node->begin,
                                                           yaml::respell(draft->document(), *node, text));
}

void Work::replace(const SourceRange &range, const QString &yaml)
{
    if (const yaml::Draft *draft = draftAt(range.path()))
        m_respellings[draft->document().file()->path()].insert(range.begin, {range.begin, range.end, yaml});
}

void Work::applyRespellings()
{
    for (auto file = m_respellings.cbegin(); file != m_respellings.cend(); ++file)
        draftAt(file.key())->apply(file->values());
    m_respellings.clear();
}

Result<dsl::BlueprintPtr> Work::compile()
{
    if (const edit::EditResult all = edits(); !all)
        return all.failure();
    library::ImportOptions options = m_imports;
    for (const dsl::BlueprintFile &file : m_original.files) {
        const QString &path = file.document->file()->path();
        if (const yaml::Draft *draft = draftAt(path))
            options.unsaved.insert(path, SourceFile::fromText(path, draft->document().file()->text()));
    }
    library::ImportChain chain(options);
    return dsl::compile(m_drafts.main().document().file(), chain, {.cache = &m_cache});
}

void Work::note(Leftover::Kind kind, const SourceRange &range, const QString &text)
{
    const auto isSame = [&](const Leftover &other) {
        return other.text == text && other.range.path() == range.path() && other.range.begin == range.begin;
    };
    if (std::ranges::none_of(leftovers, isSame))
        leftovers.append({kind, range, text});
}

SourceRange Work::inOriginal(const SourceRange &range)
{
    const yaml::Draft *draft = draftAt(range.path());
    Result<TextEdits> edits = draft ? draft->edits() : fail({});
    if (!edits)
        return range;
    std::ranges::stable_sort(*edits, {}, &TextEdit::begin);
    int offset = range.begin;
    for (const TextEdit &edit : std::as_const(*edits)) {
        if (offset <= edit.begin)
            break;
        offset = std::max(edit.begin, offset - int(edit.replacement.size()) + edit.end - edit.begin);
    }
    const auto file = std::ranges::find(m_original.files, range.path(), [](const dsl::BlueprintFile &each) {
        return each.document->file()->path();
    });
    return {file->document->file(), offset, offset};
}

void editKey(yaml::Draft &draft, const yaml::Path &path, edit::Reach reach, const edit::PathEdit &edit)
{
    const yaml::Document &document = draft.document();
    if (reach == edit::Reach::AllUsers)
        return draft.apply(edit(document, yaml::pathOf(*yaml::definitionAt(document, path))));
    draft.apply(
        edit::editValue(document, path.first(path.size() - 1), reach,
                        [&](const yaml::Document &now, const yaml::Path &) { return edit(now, path); }));
}

void removeKeepingComments(yaml::Draft &draft, const yaml::Path &path, edit::Reach reach)
{
    const yaml::Document &document = draft.document();
    if (!yaml::valueAt(document.value(), path))
        return;
    if (const yaml::Node *value =
            (reach == edit::Reach::AllUsers ? yaml::definitionAt : yaml::writtenAt)(document, path)) {
        const SourceFile &file = *document.file();
        const auto &siblings = value->parent->children;
        const yaml::Node *first =
            value->parent->isMapping() ? *(std::ranges::find(siblings, value) - 1) : value;
        const int top = file.positionAt(first->begin).line;
        const QString margin(edit::indentationOf(file.lineText(top)), u' ');
        TextEdits edits;
        for (int line = top; line <= file.positionAt(value->end).line; ++line) {
            const QList<edit::Token> tokens = edit::tokensOf(file.lineText(line));
            if (tokens.size() < 2 || tokens.last().kind != edit::Token::Kind::Comment)
                continue;
            const int start = file.lineStart(line);
            const yaml::Node *around = document.nodeAt(start + tokens.last().begin);
            if (around && around->kind == yaml::Node::Kind::Scalar)
                continue;
            const QStringView text = file.lineText(line);
            edits.append({file.lineStart(top), file.lineStart(top),
                          margin + text.mid(tokens.last().begin).toString() + file.lineEnding()});
            edits.append({start + tokens.last().begin, start + int(text.size()), {}});
        }
        // Between brackets the line stays, and its comment with it.
        if (value->parent->style != yaml::Node::Style::Flow)
            draft.apply(edits);
    }
    editKey(draft, path, reach, yaml::removeValue);
}

QList<WrittenImport> importsIn(const yaml::Document &document)
{
    const Value root = document.value();
    QList<WrittenImport> lines;
    for (const Value &item : root["imports"].list()) {
        const bool hasProperties = item.map().size() == 1;
        const QString written = hasProperties ? item.map().at(0).name : item.string();
        const qsizetype dashes = written.indexOf(u"--");
        const qsizetype start = dashes >= 0 && !written.left(dashes).contains(u':') ? dashes + 2 : 0;
        lines.append({written.left(start), written.mid(start),
                      hasProperties ? item.map().at(0).keyRange : item.range()});
    }
    return lines;
}

} // namespace cyano::migration
