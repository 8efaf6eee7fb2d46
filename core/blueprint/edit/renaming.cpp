#include "core/blueprint/edit/renaming.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/yaml/editing.h"

namespace cyano::edit {

namespace {

using NewNames = QHash<QString, QString>;

QList<Reference::Kind> kindsThatName(const QString &section)
{
    using enum Reference::Kind;
    static const QHash<QString, QList<Reference::Kind>> kinds = {
        {"node_templates", {Target, Member, NodeFunction}},
        {"groups", {Member, PolicyTarget}},
        {"inputs", {Input}},
        {"input_groups", {InputGroup}},
        {"node_types", {NodeType}},
        {"relationships", {RelationshipType}},
        {"data_types", {DataType}}};
    return kinds.value(section);
}

Result<> checkNameIsFree(const dsl::Blueprint &blueprint, const QString &section, const QString &name)
{
    if (section == u"node_templates" || section == u"groups")
        return checkNewName(blueprint, name);
    if (homesOf(blueprint, {section, name}).isEmpty()
        && !(section == u"data_types" && dsl::isPrimitiveType(name)))
        return {};
    if (section == u"inputs")
        return fail(Tr::tr("There is already an input called '%1'.").arg(name));
    return fail(kindsThatName(section).isEmpty() || section == u"input_groups"
                    ? Tr::tr("'%1' is already there.").arg(name)
                    : Tr::tr("There is already a type called '%1'.").arg(name));
}

/// Where a file defines or uses each name of a section, as it writes them.
QHash<QString, SourceRange> namesWrittenIn(const yaml::Document &document, const QString &section)
{
    QHash<QString, SourceRange> names;
    const Value root = document.value();
    for (const Entry &definition : root[section].map())
        names.insert(definition.name, definition.keyRange);
    const QList<Reference::Kind> kinds = kindsThatName(section);
    for (const Reference &reference : findReferences(document)) {
        if (kinds.contains(reference.kind))
            names.insert(reference.name, document.rangeOf(*reference.node));
    }
    return names;
}

/// Works out what each file must respell. A name that is respelled in a file changes under each of that
/// file's namespaces, and those names may be written in further files.
class Respellings
{
public:
    Respellings(const dsl::Blueprint &blueprint, QString section)
        : m_blueprint(blueprint), m_section(std::move(section))
    {
        for (const dsl::BlueprintFile &file : blueprint.files) {
            if (!file.builtIn)
                m_written.insert(&file, namesWrittenIn(*file.document, m_section));
        }
    }

    Result<> add(const QString &name, const QString &to)
    {
        if (m_renamed.value(name) == to)
            return {};
        if (m_renamed.contains(name))
            return fail(Tr::tr("'%1' would need two names, since a file is imported twice.").arg(name));
        if (const Result<> free = checkNameIsFree(m_blueprint, m_section, to); !free)
            return free;
        m_renamed.insert(name, to);
        for (const dsl::BlueprintFile &file : m_blueprint.files) {
            const Result<QString> old = nameInFile(file, name);
            if (!old || !m_written.value(&file).contains(*old))
                continue;
            if (!checkFileEditable(file))
                return usedByReadOnlyFile({{m_section, name}, m_written.value(&file).value(*old)});
            const Result<QString> respelled = nameInFile(file, to);
            if (!respelled)
                return respelled.failure();
            const QList<const dsl::BlueprintFile *> imports = importsOf(m_blueprint, file);
            byFile[imports.first()].insert(*old, *respelled);
            for (const dsl::BlueprintFile *other : imports) {
                if (const Result<> added =
                        add(nameInBlueprint(*other, *old), nameInBlueprint(*other, *respelled));
                    !added)
                    return added;
            }
        }
        return {};
    }

    QHash<const dsl::BlueprintFile *, NewNames> byFile;

private:
    const dsl::Blueprint &m_blueprint;
    QString m_section;
    QHash<const dsl::BlueprintFile *, QHash<QString, SourceRange>> m_written;
    NewNames m_renamed;
};

EditResult renameInSection(const dsl::Blueprint &blueprint, const QString &section, const QString &name,
                           const QString &to)
{
    Respellings respellings(blueprint, section);
    if (const Result<> possible = respellings.add(name, to); !possible)
        return possible.failure();
    Drafts drafts(blueprint);
    for (const auto &[file, renamed] : respellings.byFile.asKeyValueRange()) {
        yaml::Draft &draft = drafts.of(*file);
        TextEdits together = renameReferences(draft.document(), renamed, kindsThatName(section));
        // Each step of a draft parses the file. Only a key that comes through a `<<` needs one of its own.
        QStringList merged;
        for (const auto &[old, respelled] : renamed.asKeyValueRange()) {
            if (!draft.document().value()[section].contains(old))
                continue;
            if (!yaml::writtenAt(draft.document(), {section, old}))
                merged.append(old);
            else if (const Result<TextEdits> key =
                         yaml::renameKey(draft.document(), {section, old}, respelled))
                together += *key;
            else
                return key;
        }
        draft.apply(together);
        for (const QString &old : std::as_const(merged))
            draft.apply(yaml::renameKey(draft.document(), {section, old}, renamed.value(old)));
    }
    return drafts.edits();
}

template <typename T>
Result<> checkHeirsLack(const OrderedMap<T> &types, const QString &type, const QString &property)
{
    for (const dsl::Type &heir : types) {
        if (heir.derivesFrom(type) && heir.properties.contains(property))
            return fail(Tr::tr("%1 already has a property called '%2'.").arg(heir.name, property));
    }
    return {};
}

/// The same path under each namespace of the definition's file.
QList<yaml::Path> withTwins(const dsl::Blueprint &blueprint, const yaml::Path &path)
{
    QList<yaml::Path> paths{path};
    for (const QString &twin : twinsOf(blueprint, path))
        paths.append(yaml::Path{path.first(), twin} + path.mid(2));
    return paths;
}

EditResult renameMember(const dsl::Blueprint &blueprint, const yaml::Path &path, const QString &to)
{
    const Home home = homeOf(blueprint, path);
    const Result<TextEdits> key = yaml::renameKey(home.document(), home.path, to);
    if (!key)
        return key;
    QHash<const dsl::BlueprintFile *, TextEdits> byFile{{importsOf(blueprint, *home.file).first(), *key}};
    const QList<yaml::Path> paths = withTwins(blueprint, path);
    for (const Use &use : findUses(blueprint)) {
        if (!paths.contains(use.definition))
            continue;
        const dsl::BlueprintFile &file = *blueprint.fileOf(use.range);
        if (!checkFileEditable(file))
            return usedByReadOnlyFile(use);
        const TextEdit edit = yaml::respell(*file.document, *file.document->nodeAt(use.range.end - 1), to);
        TextEdits &edits = byFile[importsOf(blueprint, file).first()];
        if (std::ranges::count(edits, edit.begin, &TextEdit::begin) == 0)
            edits.append(edit);
    }
    Drafts drafts(blueprint);
    for (const auto &[file, edits] : byFile.asKeyValueRange())
        drafts.of(*file).apply(edits);
    return drafts.edits();
}

} // namespace

Result<> checkRenaming(const dsl::Blueprint &blueprint, const yaml::Path &definition, const QString &to)
{
    const Home home = homeOf(blueprint, definition);
    const QString &section = definition.first().string();
    if (!home.value())
        return fail(Tr::tr("The blueprint has no %1.").arg(yaml::pathToString(definition)));
    if (const Result<> editable = checkFileEditable(*home.file); !editable)
        return editable;
    if (to.trimmed().isEmpty())
        return fail(section == u"inputs" ? Tr::tr("An input needs a name.")
                                         : Tr::tr("A name cannot be empty."));
    if (definition.size() == 2) {
        if (const Result<QString> written = nameInFile(*home.file, to); !written)
            return written.failure();
        return checkNameIsFree(blueprint, section, to);
    }
    for (const yaml::Path &path :
         definition.size() == 4 ? withTwins(blueprint, definition) : QList<yaml::Path>()) {
        const QString &type = path[1].string();
        const Result<> free = section == u"node_types" ? checkHeirsLack(blueprint.nodeTypes, type, to)
                              : section == u"relationships"
                                  ? checkHeirsLack(blueprint.relationshipTypes, type, to)
                              : section == u"data_types" ? checkHeirsLack(blueprint.dataTypes, type, to)
                                                         : Result<>();
        if (!free)
            return free;
    }
    return {};
}

EditResult renameDefinition(const dsl::Blueprint &blueprint, const yaml::Path &definition, const QString &to)
{
    Q_ASSERT(definition.size() >= 2);
    if (definition.last() == to)
        return Edits();
    if (const Result<> allowed = checkRenaming(blueprint, definition, to); !allowed)
        return allowed.failure();
    const QString &section = definition.first().string();
    if (const Result<> readable = checkImportsReadable(blueprint);
        !readable && !kindsThatName(section).isEmpty())
        return readable.failure();
    return definition.size() == 2 ? renameInSection(blueprint, section, definition.last().string(), to)
                                  : renameMember(blueprint, definition, to);
}

} // namespace cyano::edit
