#include "core/blueprint/lsp/outline.h"

#include "core/blueprint/yaml/document.h"

namespace cyano::lsp {

namespace {

/// The protocol's numbers.
enum class SymbolKind {
    Namespace = 3,
    Package = 4,
    Class = 5,
    Property = 7,
    Function = 12,
    Variable = 13,
    Object = 19
};

SymbolKind kindOfEntries(const QString &section)
{
    static const QHash<QString, SymbolKind> kinds{
        {"node_templates", SymbolKind::Object}, {"inputs", SymbolKind::Variable},
        {"node_types", SymbolKind::Class},      {"data_types", SymbolKind::Class},
        {"relationships", SymbolKind::Class},   {"workflows", SymbolKind::Function},
        {"plugins", SymbolKind::Package}};
    return kinds.value(section, SymbolKind::Property);
}

/// An editor refuses the whole outline for one blank name.
QString symbolName(const Entry &entry)
{
    return entry.name.trimmed().isEmpty() ? QString("''") : entry.name;
}

} // namespace

Value outlineOf(const SourceFilePtr &file, const Buffers &buffers, bool isNested)
{
    const yaml::DocumentPtr document = yaml::Document::parse(file);
    if (!document->isValid())
        return {};
    const auto symbolOf = [&](const Entry &entry, SymbolKind kind, const QString &container) {
        const Value symbol = ValueMap{{"name", symbolName(entry)}, {"kind", int(kind)}};
        if (!isNested)
            return symbol.with("location", buffers.locationOf(entry.range()))
                .with("containerName", container);
        return symbol
            .with("detail",
                  entry.value[entry.value.contains("type") ? QString("type") : QString("derived_from")]
                      .string())
            .with("range", buffers.rangeOf(entry.range()))
            .with("selectionRange", buffers.rangeOf(entry.keyRange));
    };
    const Value sections = document->value();
    ValueList symbols;
    for (const Entry &section : sections.map()) {
        if (section.value.isScalar())
            continue;
        ValueList entries;
        for (const Entry &entry : section.value.map()) {
            // What a merge or an alias brings is written elsewhere.
            if (section.range().contains(entry.range()))
                entries.append(symbolOf(entry, kindOfEntries(section.name), section.name));
        }
        const Value symbol = symbolOf(section, SymbolKind::Namespace, {});
        symbols += isNested ? ValueList{symbol.with("children", entries)} : ValueList{symbol} + entries;
    }
    return symbols;
}

} // namespace cyano::lsp
