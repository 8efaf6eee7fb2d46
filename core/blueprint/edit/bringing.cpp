#include "core/blueprint/edit/bringing.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/yaml/editing.h"

#include <QFileInfo>

namespace cyano::edit {

namespace {

TextEdits respellScripts(const yaml::Document &clipping, const QHash<QString, QString> &moved,
                         const Attachments &attachments)
{
    TextEdits edits;
    for (const yaml::Node &node : clipping.nodes()) {
        if (node.kind != yaml::Node::Kind::Scalar || !moved.contains(node.text))
            continue;
        const yaml::Path path = yaml::pathOf(node);
        // A script may be called like a node or an operation.
        const bool isKey = yaml::writtenAt(clipping, path) != &node;
        const bool isName = path.last() == "target" || path.last() == "type" || path.last() == "derived_from";
        // A folder's name is often an ordinary word.
        const bool isOtherWord =
            attachments.scripts.value(node.text).endsWith(u'/')
            && !QStringList{"source", "location", "playbook_source_path", "default"}.contains(
                path.last().string());
        if (!isKey && !isName && !isOtherWord)
            edits.append(yaml::respell(clipping, node, moved.value(node.text)));
    }
    return edits;
}

/// What Dell's dialects say of an input's place in the form, where the blueprint has no way to say it.
QList<yaml::Path> foreignInputKeys(const Value &clipping, const dsl::Blueprint &blueprint)
{
    QList<yaml::Path> paths;
    for (const Entry &input : clipping["inputs"].map()) {
        const Value &display = input.value["display"];
        if ((display.contains("group") && !blueprint.inputGroups.contains(display["group"].string()))
            || (display.contains("index") && blueprint.dialect == dsl::Dialect::Cloudify))
            paths.append({"inputs", input.name, "display"});
        for (const char *key : {"allow_update", "only_with", "exclusive_with"}) {
            if (blueprint.dialect == dsl::Dialect::Cloudify && input.value.contains(QLatin1StringView(key)))
                paths.append({"inputs", input.name, key});
        }
    }
    return paths;
}

/// Gives the name that the type has here: the first that is free, or that an equal type has.
QString settleType(yaml::Draft &clipping, const dsl::Blueprint &blueprint, const Need &type)
{
    const Value section = clipping.document().value()[type.section];
    QString name = unusedName(type.name, [&](const QString &each) {
        const std::optional<Value> present = definitionIn(blueprint, {type.section, each});
        return (present && *present != section[type.name]) || (each != type.name && section.contains(each));
    });
    if (name != type.name) {
        using enum Reference::Kind;
        const Reference::Kind kind = type.section == u"node_types"      ? NodeType
                                     : type.section == u"relationships" ? RelationshipType
                                                                        : DataType;
        clipping.apply(renameReferences(clipping.document(), {{type.name, name}}, {kind}));
        clipping.apply(yaml::renameKey(clipping.document(), {type.section, type.name}, name));
    }
    return name;
}

/// The imports that supply something missing, and that mean the same from any folder.
QStringList importsFor(const QList<Need> &missing, const Value &clipping, const dsl::Blueprint &blueprint,
                       const Attachments &attachments)
{
    QStringList imports;
    for (const Value &import : clipping["imports"].list()) {
        const QString &address = import.string();
        const auto supplies = [&](const Need &need) {
            const auto isSame = [&](const Need &other) {
                return other.section == need.section
                       && blueprint.spelled(other.name) == blueprint.spelled(need.name);
            };
            return !attachments.imports.contains(address)
                   || std::ranges::any_of(attachments.imports[address], isSame);
        };
        const bool isBase = address.endsWith(u"/types.yaml");
        if (std::ranges::any_of(missing, supplies)
            && (isBase ? blueprint.nodeTypes.isEmpty() : address.contains(u':')))
            imports.append(dsl::importIn(blueprint.dialect, address));
    }
    return imports;
}

} // namespace

Result<Brought> settleNeeds(yaml::Draft &clipping, const dsl::Blueprint &blueprint,
                            const Attachments &attachments, const UnsavedTexts &unsaved)
{
    if (const QList<yaml::Path> foreign = foreignInputKeys(clipping.document().value(), blueprint);
        !foreign.isEmpty())
        clipping.apply(yaml::removeValues(clipping.document(), foreign));
    const Value source = clipping.document().value();
    const QString main = blueprint.document().file()->path();
    const auto isCarried = [&](const Need &need) {
        // Where the nodes came from, a type that has changed since is still their type.
        const bool goesByName =
            need.section == u"inputs" || need.section == u"plugins" || attachments.origin == main;
        return source[need.section].contains(need.name) && !(goesByName && definitionIn(blueprint, need));
    };
    const QList<Need> needs = needsOf(source["node_templates"], [&](const Need &need) {
        return isCarried(need) ? std::optional(source[need.section][need.name]) : std::nullopt;
    });

    QStringList scripts;
    for (const Entry &node : source["node_templates"].map())
        scripts += pathsNamedBy(node.value);
    for (const Need &need : needs)
        scripts += pathsNamedBy(isCarried(need) ? source[need.section][need.name] : Value());
    scripts.removeDuplicates();
    const Result<PlacedScripts> placed = placeScripts(attachments, scripts, QFileInfo(main).path(), unsaved);
    if (!placed)
        return placed.failure();
    clipping.apply(respellScripts(clipping.document(), placed->moved, attachments));

    Brought brought{.files = placed->files};
    for (const QString &script : std::as_const(scripts)) {
        if (placed->moved.contains(script))
            brought.renamings.append(Tr::tr("The path %1 is called %2 in this blueprint.")
                                         .arg(script, placed->moved.value(script)));
    }
    QList<Need> missing;
    for (Need need : needs) {
        if (!isCarried(need)) {
            if (need.section != u"inputs" && !definitionIn(blueprint, need))
                missing.append(need);
            continue;
        }
        if (need.section != u"inputs" && need.section != u"plugins") {
            const QString old = std::exchange(need.name, settleType(clipping, blueprint, need));
            if (old != need.name)
                brought.renamings.append(
                    Tr::tr("The type %1 is called %2 in this blueprint.").arg(old, need.name));
        }
        if (!definitionIn(blueprint, need))
            brought.definitions.append(need);
    }
    brought.imports = importsFor(missing, source, blueprint, attachments);
    return brought;
}

} // namespace cyano::edit
