#include "core/blueprint/edit/values.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"

#include <algorithm>

namespace cyano::edit {

namespace {

/// The mapping that merges an alias in, or null if the alias is an ordinary value.
const yaml::Node *mergerOf(const yaml::Node &alias)
{
    for (const yaml::Node *value : {&alias, alias.parent->isSequence() ? alias.parent : nullptr}) {
        if (!value || !value->parent || !value->parent->isMapping())
            continue;
        const auto &siblings = value->parent->children;
        const auto at = std::ranges::find(siblings, value);
        if (at != siblings.begin() && (*(at - 1))->isMergeKey())
            return value->parent;
    }
    return nullptr;
}

/// Adds the path `rest` below a node, and the same below each alias of the node or of what holds it.
void addUsers(const yaml::Document &document, const yaml::Node &start, const yaml::Path &rest,
              Sharing &sharing)
{
    constexpr qsizetype mostUsers = 10'000;
    const yaml::Path path = yaml::pathOf(start) + rest;
    if (!path.isEmpty() && path.first() != "dsl_definitions")
        sharing.users.append(path);
    for (const yaml::Node *node = &start; node; node = node->parent) {
        if (node->anchor.isEmpty())
            continue;
        if (sharing.anchor.isEmpty())
            sharing.anchor = node->anchor;
        const yaml::Path below = path.mid(yaml::pathOf(*node).size());
        for (const yaml::Node &alias : document.nodes()) {
            if (alias.target != node || sharing.users.size() >= mostUsers)
                continue;
            const yaml::Node *merger = mergerOf(alias);
            if (!merger || below.isEmpty() || yaml::childIndex(*merger, below.first()) < 0)
                addUsers(document, merger ? *merger : alias, below, sharing);
        }
    }
}

/// Whether the collection at a path is there only to hold the one member that it has.
bool isWrapper(const yaml::Document &document, const yaml::Path &path)
{
    const yaml::Node *node = yaml::writtenAt(document, path);
    if (path.isEmpty() || !node || !node->anchor.isEmpty() || !node->parent->isMapping())
        return false;
    if (path.size() == 1)
        return path.first() != "node_templates" && node->children.size() == (node->isMapping() ? 2 : 1);
    // What stands directly in a section is a definition, which remains one when empty.
    return path.size() > 2 && node->isMapping() && node->children.size() == 2;
}

} // namespace

yaml::Path nodePath(const QString &node)
{
    return {"node_templates", node};
}

Sharing sharingOf(const yaml::Document &document, const yaml::Path &path)
{
    const yaml::Path defining = yaml::definingPath(document, path);
    const yaml::Node *node = document.root();
    qsizetype depth = 0;
    for (; node && depth < defining.size() && yaml::childIndex(*node, defining[depth]) >= 0; ++depth)
        node = node->children[yaml::childIndex(*node, defining[depth])];
    Sharing sharing;
    if (node)
        addUsers(document, *node, defining.mid(depth), sharing);
    return sharing;
}

Result<TextEdits> putValue(const yaml::Document &document, const yaml::Path &path,
                           const yaml::Fragment &value)
{
    static const QStringList sections = {"tosca_definitions_version",
                                         "description",
                                         "imports",
                                         "inputs",
                                         "dsl_definitions",
                                         "data_types",
                                         "node_types",
                                         "relationships",
                                         "node_templates",
                                         "groups",
                                         "policies",
                                         "outputs",
                                         "capabilities"};
    static const QStringList nodeKeys = {"type",         "properties", "instances",
                                         "capabilities", "interfaces", "relationships"};
    qsizetype depth = 0;
    while (depth < path.size() && yaml::writtenAt(document, path.first(depth + 1)))
        ++depth;
    QStringList order;
    if (depth == 0)
        order = sections;
    else if (depth == 2 && path.first() == "node_templates")
        order = nodeKeys;
    const qsizetype place = order.indexOf(path.value(depth).string());
    return yaml::setValueBefore(document, path, value, place < 0 ? QStringList() : order.mid(place + 1));
}

Result<TextEdits> editValue(const yaml::Document &document, const yaml::Path &path, Reach reach,
                            const PathEdit &edit)
{
    if (reach == Reach::AllUsers)
        return edit(document, yaml::definingPath(document, path));
    if (!sharingOf(document, path).isShared())
        return edit(document, path);
    yaml::Draft draft(document);
    draft.apply(yaml::unshare(document, path));
    draft.apply(edit(draft.document(), path));
    return draft.edits();
}

Result<TextEdits> assignValue(const yaml::Document &document, const yaml::Path &path,
                              const yaml::Fragment &value, Reach reach)
{
    return editValue(document, path, reach, [&](const yaml::Document &now, const yaml::Path &at) {
        return putValue(now, at, value);
    });
}

Result<TextEdits> unsetValue(const yaml::Document &document, const yaml::Path &path, Reach reach)
{
    if (!yaml::valueAt(document.value(), path))
        return TextEdits();
    return editValue(document, path, reach, [](const yaml::Document &now, yaml::Path at) {
        while (yaml::writtenAt(now, at) && isWrapper(now, at.first(at.size() - 1)))
            at.removeLast();
        return yaml::removeValue(now, at);
    });
}

QString suggestInputName(const dsl::Blueprint &blueprint, const yaml::Path &path)
{
    static const QStringList vague = {
        "name", "id", "type", "description", "value", "key", "default_instances"};
    const auto key = std::find_if(path.rbegin(), path.rend(), std::mem_fn(&Value::isString));
    QString stem = key == path.rend() ? QString("value") : key->string();
    const Home home = homeOf(blueprint, path);
    const auto isTaken = [&](const QString &name) {
        return std::ranges::any_of(importsOf(blueprint, *home.file), [&](const dsl::BlueprintFile *file) {
            return blueprint.inputs.contains(nameInBlueprint(*file, name));
        });
    };
    if (path.size() > 2 && (isTaken(stem) || vague.contains(stem)))
        stem.prepend(home.path[1].string() + u'_');
    return unusedName(stem, isTaken);
}

Result<TextEdits> promoteToInput(const yaml::Document &document, const yaml::Path &path, const QString &name,
                                 const dsl::PropertyDefinition &property, Reach reach)
{
    if (name.trimmed().isEmpty())
        return fail(Tr::tr("An input needs a name."));
    if (document.value()["inputs"].contains(name))
        return fail(Tr::tr("There is already an input called '%1'.").arg(name));
    const Value *written = yaml::valueAt(document.value(), path);
    const std::optional<Value> value = written ? *written : property.defaultValue;
    if (value && dsl::containsFunction(*value))
        return fail(Tr::tr("Only a value without functions can become an input's default."));

    yaml::Fragment declaration = yaml::Fragment::map();
    if (!property.description.isEmpty())
        declaration = declaration.with("description", property.description.simplified());
    if (dsl::isPrimitiveType(property.type))
        declaration = declaration.with("type", property.type);
    if (value && !value->isNull())
        declaration = declaration.with("default", *value);

    yaml::Draft draft(document);
    draft.apply(assignValue(document, path, yaml::Fragment::map().with("get_input", name), reach));
    draft.apply(putValue(draft.document(), {"inputs", name}, declaration));
    return draft.edits();
}

} // namespace cyano::edit
