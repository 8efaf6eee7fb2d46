#include "core/blueprint/lsp/terms.h"

#include "core/blueprint/assist/insertion.h"
#include "core/blueprint/edit/assistance.h"
#include "core/blueprint/edit/script_assistance.h"
#include "core/blueprint/edit/script_place.h"

#include <QFileInfo>

namespace cyano::lsp {

namespace {

/// Never Markdown, so that a description cannot make an editor show a link or fetch an image.
Value plainText(const QString &text)
{
    return ValueMap{{"kind", "plaintext"}, {"value", text.trimmed()}};
}

} // namespace

dsl::BlueprintPtr TermRequests::blueprintFor(const SourceFile &file) const
{
    if (!edit::isScriptName(file.path())) {
        const CheckedBlueprint *checked = m_project.blueprintOf(file.path());
        return checked ? checked->lastGood : nullptr;
    }
    for (const CheckedBlueprint &checked : m_project.blueprints()) {
        if (edit::usesScript(*checked.lastGood, file.path()))
            return checked.lastGood;
    }
    const yaml::DocumentPtr nothing = yaml::Document::parse(SourceFile::fromText(file.path(), {}));
    return std::make_shared<const dsl::Blueprint>(dsl::Blueprint{.files = {{.document = nothing}}});
}

std::optional<edit::Term> TermRequests::termAt(const Cursor &cursor) const
{
    const SourceFile &file = *cursor.file;
    const dsl::BlueprintPtr blueprint = blueprintFor(file);
    if (!blueprint)
        return {};
    return edit::isScriptName(file.path()) || edit::inlineScriptAt(file, cursor.offset)
               ? edit::scriptTermAt(*blueprint, file, cursor.offset, m_outside)
               : edit::termAt(*blueprint, file, edit::placeAt(file, cursor.offset), m_outside);
}

Value TermRequests::completion(const Cursor &cursor) const
{
    constexpr int propertyKind = 10;
    constexpr int valueKind = 12;
    const SourceFile &file = *cursor.file;
    const dsl::BlueprintPtr blueprint = blueprintFor(file);
    if (!blueprint)
        return {};

    ValueList items;
    const auto add = [&](const edit::Term &term, const TextEdit &insertion) {
        // Editors sort by this text, and the terms come best first.
        const QString order = QString::number(items.size()).rightJustified(6, u'0');
        items.append(ValueMap{{"label", term.name},
                              {"kind", term.isKey ? propertyKind : valueKind},
                              {"detail", term.detail},
                              {"documentation", term.description.trimmed()},
                              {"sortText", order},
                              {"textEdit", m_buffers.textEditOf(cursor.file, insertion)}});
    };
    if (edit::isScriptName(file.path()) || edit::inlineScriptAt(file, cursor.offset)) {
        const edit::ScriptCompletion offer = edit::completeScript(*blueprint, file, cursor.offset, m_outside);
        for (const edit::Term &term : offer.terms)
            add(term, {offer.begin, offer.end, assist::insertionOf(term, file, offer.end)});
        return items;
    }
    const edit::Place place = edit::placeAt(file, cursor.offset);
    // An editor drops an item whose range lacks the cursor, as it would beside a quoted word.
    if (cursor.offset < place.begin || cursor.offset > place.end)
        return {};
    for (const edit::Term &term : edit::termsAt(*blueprint, file, place, m_outside))
        add(term, {place.begin, place.end, assist::insertionOf(term, file, place.end)});
    return items;
}

Value TermRequests::hover(const Cursor &cursor) const
{
    const std::optional<edit::Term> term = termAt(cursor);
    if (!term || (term->detail + term->description).isEmpty())
        return {};
    const QString heading = term->detail.isEmpty() ? term->name : term->name + ": " + term->detail;
    return Value().with("contents", plainText(heading + "\n\n" + term->description));
}

Value TermRequests::definition(const Cursor &cursor) const
{
    const std::optional<edit::Term> term = termAt(cursor);
    if (!term || !term->definition.isValid())
        return {};
    const SourceRange &range = term->definition;
    if (!m_buffers.fileAt(range.path()) && !QFileInfo::exists(range.path()))
        return {};
    return m_buffers.locationOf({range.file, range.begin, range.begin});
}

} // namespace cyano::lsp
