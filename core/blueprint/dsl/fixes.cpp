#include "core/blueprint/dsl/fixes.h"

#include "core/base/tr.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/scalars.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

struct Place
{
    const yaml::Document *document;
    yaml::Path path;
};

/// Where a key or value is written. An invalid range is the main file's root.
std::optional<Place> placeAt(const Context &context, const SourceRange &range)
{
    if (!context.reporter.wantsFixes())
        return {};
    if (!range.isValid())
        return Place{&context.blueprint.document(), {}};
    const BlueprintFile *file = context.blueprint.fileOf(range);
    if (!file || !file->isOwn)
        return {};
    const yaml::Node *node = file->document->nodeAt(range.begin);
    while (node && node->end < range.end)
        node = node->parent;
    Place place{file->document.get(), {}};
    for (; node && node->parent; node = node->parent) {
        const auto &siblings = node->parent->children;
        const qint64 index = std::ranges::find(siblings, node) - siblings.begin();
        place.path.prepend(node->parent->isMapping() ? Value(siblings[size_t(index - index % 2)]->text)
                                                     : Value(index));
    }
    return node ? std::optional(place) : std::nullopt;
}

void offer(Diagnostic &diagnostic, const QString &title, const Place &place, const Result<TextEdits> &edits,
           bool safe = false)
{
    if (edits)
        diagnostic.fixes.append({title, place.document->file(), *edits, safe});
}

} // namespace

void offerQuotes(Diagnostic &diagnostic, const SourceRange &scalar)
{
    // An anchor or a tag stays outside the quotes.
    const QStringView text = scalar.text();
    const int begin = scalar.begin + (text.startsWith(u'&') ? int(text.indexOf(u' ')) + 1 : 0);
    // A warning's value is in use as YAML reads it, and a null may have been meant as none.
    const bool safe =
        diagnostic.severity == Severity::Error && !yaml::resolvePlainScalar(text.toString()).isNull();
    if (!text.isEmpty() && !text.startsWith(u'!') && !text.startsWith(u'*'))
        diagnostic.fixes.append({Tr::tr("Put it in quotes"),
                                 scalar.file,
                                 {{begin, begin, "'"}, {scalar.end, scalar.end, "'"}},
                                 safe});
}

void offerText(Diagnostic &diagnostic, const QString &title, const SourceRange &range, const QString &text,
               bool safe)
{
    if (range.isValid() && !range.text().startsWith(u'&'))
        diagnostic.fixes.append({title, range.file, {{range.begin, range.end, text}}, safe});
}

void offerImport(const Context &context, Diagnostic &diagnostic, const QString &address)
{
    offerItem(context, diagnostic, Tr::tr("Import %1").arg(address), {}, "imports", address);
}

void offerImportsInstead(const Context &context, Diagnostic &diagnostic, const QString &title,
                         const SourceRange &line, const QStringList &addresses)
{
    const auto place = placeAt(context, line);
    if (!place || place->path.size() != 2)
        return;
    yaml::Draft draft(*place->document);
    const ValueList present = draft.document().value()["imports"].list();
    QStringList missing = addresses;
    missing.removeIf([&](const QString &address) { return present.contains(address); });
    draft.apply(missing.isEmpty() ? yaml::removeValue(draft.document(), place->path)
                                  : yaml::setValue(draft.document(), place->path, missing.takeFirst()));
    for (const QString &address : std::as_const(missing))
        draft.apply(yaml::appendItem(draft.document(), {"imports"}, address));
    offer(diagnostic, title, *place, draft.edits());
}

void offerEntry(const Context &context, Diagnostic &diagnostic, const QString &title,
                const SourceRange &owner, const QStringList &keys, const Value &value)
{
    if (const auto place = placeAt(context, owner))
        offer(diagnostic, title, *place,
              yaml::setValue(*place->document, place->path + Value::fromStrings(keys).list(), value));
}

void offerItem(const Context &context, Diagnostic &diagnostic, const QString &title, const SourceRange &owner,
               const QString &key, const Value &item)
{
    if (auto place = placeAt(context, owner)) {
        place->path.append(Value(key));
        offer(diagnostic, title, *place, yaml::appendItem(*place->document, place->path, item));
    }
}

void offerRemoval(const Context &context, Diagnostic &diagnostic, const QString &title,
                  const SourceRange &range, bool safe)
{
    if (const auto place = placeAt(context, range); place && range.isValid())
        offer(diagnostic, title, *place, yaml::removeValue(*place->document, place->path), safe);
}

void distrustSharedFixes(Blueprint &blueprint)
{
    for (Diagnostic &diagnostic : blueprint.diagnostics) {
        const BlueprintFile *file = diagnostic.severity == Severity::Error && !diagnostic.fixes.isEmpty()
                                        ? blueprint.fileOf(diagnostic.range)
                                        : nullptr;
        const yaml::Node *node = file ? file->document->nodeAt(diagnostic.range.begin) : nullptr;
        while (node && node->anchor.isEmpty())
            node = node->parent;
        for (QuickFix &fix : diagnostic.fixes)
            fix.safe = fix.safe && !node;
    }
}

} // namespace cyano::dsl
