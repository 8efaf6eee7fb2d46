#include "core/blueprint/dsl/merger.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/fields.h"

namespace cyano::dsl {

namespace {

bool isOneOf(const QString &name, std::initializer_list<QStringView> names)
{
    return std::ranges::find(names, name) != names.end();
}

/// One of two templates of a node may hold nothing but more relationships.
std::optional<Entry> joinTemplates(const Entry &earlier, const Entry &later)
{
    const QString key = QStringLiteral("relationships");
    const auto onlyRelates = [&](const Value &node) { return node.map().size() == 1 && node.contains(key); };
    const bool laterDefines = onlyRelates(earlier.value) && later.value.contains("type");
    if (!earlier.value.contains(key) || !(laterDefines || onlyRelates(later.value)))
        return {};
    Entry joined = laterDefines ? later : earlier;
    joined.value = joined.value.with(
        key, Value(earlier.value[key].list() + later.value[key].list(), earlier.value[key].range()));
    return joined;
}

/// Of two declarations of a workflow, the later only fills in what the earlier leaves out.
Entry joinWorkflows(Entry earlier, const Entry &later)
{
    for (const Entry &field : later.value.map()) {
        if (earlier.value.isMap() && !earlier.value.contains(field.name))
            earlier.value = earlier.value.with(field.name, field.value);
    }
    return earlier;
}

} // namespace

void Merger::add(const Value &sections)
{
    for (const Entry &section : sections.map()) {
        if (isOneOf(section.name, {u"tosca_definitions_version", u"imports", u"dsl_definitions"}))
            continue;
        const qsizetype index = m_sections.indexOf(section.name);
        if (index < 0)
            m_sections.insert({section.name, section, section.value.map()});
        else if (!isOneOf(section.name, {u"description", u"metadata"}))
            mergeSection(m_sections.edit(index), section);
    }
}

void Merger::mergeSection(Section &section, const Entry &more)
{
    if (isOneOf(section.name, {u"inputs", u"outputs", u"node_templates", u"capabilities", u"labels",
                               u"blueprint_labels", u"resource_tags"})) {
        m_context.requireVersion(DslVersion::V1_3, Tr::tr("%1 in more than one file").arg(section.name),
                                 more.keyRange);
    } else if (isOneOf(section.name, {u"policies", u"deployment_settings"})) {
        m_context.reporter
            .error("import-conflict", more.keyRange, Tr::tr("Only one file may have '%1'.").arg(section.name),
                   Tr::tr("It is also at %1.").arg(placeOf(section.first.keyRange)))
            .related = {section.first.keyRange};
        return;
    }
    const Value definitions = expect(m_context, more, Value::Kind::Map);
    for (const Entry &definition : definitions.map())
        mergeDefinition(section, definition);
}

void Merger::mergeDefinition(Section &section, const Entry &later)
{
    const Entry *earlier = section.definitions.find(later.name);
    if (!earlier) {
        section.definitions.insert(later);
        return;
    }
    const BlueprintFile *file = m_context.blueprint.fileOf(later.keyRange);
    if (isReservedName(m_context.blueprint.dialect, later.name) || (file && file->isBaseTypes)) {
        if (m_context.isOwn(earlier->keyRange) && earlier->value != later.value) {
            m_context.reporter
                .warning("definition-replaced", earlier->keyRange,
                         Tr::tr("This definition of '%1' is ignored.").arg(later.name),
                         Tr::tr("The one imported from %1 replaces it. Give yours another name.")
                             .arg(placeOf(later.keyRange)))
                .related = {later.keyRange};
        }
        section.definitions.insert(later);
    } else if (section.name == u"workflows") {
        section.definitions.insert(joinWorkflows(*earlier, later));
    } else if (const auto joined =
                   section.name == u"node_templates" ? joinTemplates(*earlier, later) : std::nullopt) {
        section.definitions.insert(*joined);
    } else if (isOneOf(section.name, {u"labels", u"blueprint_labels", u"resource_tags"})) {
        return;
    } else if (m_context.blueprint.dialect != Dialect::Cloudify) {
        // Dell's documents say both that names must be unique and that the later import wins.
        m_context.reporter
            .warning("import-conflict", earlier->keyRange,
                     Tr::tr("'%1' is defined in two files.").arg(later.name),
                     Tr::tr("The one at %1 is imported later, and replaces this one.")
                         .arg(placeOf(later.keyRange)))
            .related = {later.keyRange};
        section.definitions.insert(later);
    } else {
        // Blame what the user can change: their own definition, or else the import that brought the clash.
        const bool inOwn = m_context.isOwn(earlier->keyRange);
        const SourceRange blamed = inOwn                  ? earlier->keyRange
                                   : file && !file->isOwn ? file->importRange
                                                          : later.keyRange;
        m_context.reporter
            .error("import-conflict", blamed, Tr::tr("'%1' is defined in two files.").arg(later.name),
                   Tr::tr("It is at %1 and at %2. Rename one, or import one under a namespace.")
                       .arg(placeOf(earlier->keyRange), placeOf(later.keyRange)))
            .related = {inOwn ? later.keyRange : earlier->keyRange};
    }
}

Value Merger::result() const
{
    ValueMap sections;
    for (const Section &section : m_sections) {
        Entry merged = section.first;
        if (merged.value.isMap() || (merged.value.isNull() && !section.definitions.isEmpty()))
            merged.value = Value(section.definitions, merged.value.range());
        sections.insert(merged);
    }
    return sections;
}

} // namespace cyano::dsl
