#include "core/blueprint/edit/groups.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"

#include <algorithm>

namespace cyano::edit {

namespace {

const QString scalingPolicy = QStringLiteral("cloudify.policies.scaling");

Result<> checkGroup(const dsl::Blueprint &blueprint, const QString &name)
{
    if (blueprint.document().value()["groups"].contains(name))
        return {};
    return fail(blueprint.groups.contains(name)
                    ? Tr::tr("The group %1 is defined in an imported file.").arg(name)
                    : Tr::tr("There is no group called '%1'.").arg(name));
}

bool holds(const dsl::Blueprint &blueprint, const QString &outer, const QString &inner, int depth = 0)
{
    const dsl::Group *group = depth > blueprint.groups.size() ? nullptr : blueprint.groups.find(outer);
    return outer == inner || (group && std::ranges::any_of(group->members, [&](const QString &member) {
                                  return holds(blueprint, member, inner, depth + 1);
                              }));
}

Result<> checkMembers(const dsl::Blueprint &blueprint, const QString &name, const QStringList &members,
                      bool scaling)
{
    if (scaling && blueprint.version < dsl::DslVersion::V1_3)
        return fail(Tr::tr("Scaling groups need cloudify_dsl_1_3 or later."));
    for (const QString &member : members) {
        if (!blueprint.nodes.contains(member) && !blueprint.groups.contains(member))
            return fail(Tr::tr("There is no node or group called '%1'.").arg(member));
        if (holds(blueprint, member, name))
            return fail(Tr::tr("A group cannot be inside itself."));
        for (const dsl::ScalingGroup &other : blueprint.scalingGroups) {
            if (scaling && other.name != name && other.members.contains(member))
                return fail(Tr::tr("%1 already scales with the group %2.").arg(member, other.name));
        }
    }
    return {};
}

/// The name of the scaling policy that targets a group, or nothing.
QString policyFor(const yaml::Document &document, const QString &group)
{
    const Value policies = document.value()["policies"];
    for (const Entry &policy : policies.map()) {
        if (policy.value["type"] == scalingPolicy && policy.value["targets"].list().contains(group))
            return policy.name;
    }
    return {};
}

void addPolicy(yaml::Draft &draft, const QString &group)
{
    const Value policies = draft.document().value()["policies"];
    const QString name =
        unusedName(group + "_scaling", [&](const QString &each) { return policies.contains(each); });
    const auto policy = yaml::Fragment::map()
                            .with("type", scalingPolicy)
                            .with("properties", yaml::Fragment::map().with("default_instances", 1))
                            .with("targets", yaml::Fragment(ValueList{group}).inFlow());
    draft.apply(putValue(draft.document(), {"policies", name}, policy));
}

void removeFromPolicy(yaml::Draft &draft, const QString &group)
{
    const QString policy = policyFor(draft.document(), group);
    if (policy.isEmpty())
        return;
    const ValueList targets = draft.document().value()["policies"][policy]["targets"].list();
    yaml::Path path{"policies", policy};
    if (targets.size() > 1)
        path << "targets" << qint64(targets.indexOf(group));
    draft.apply(unsetValue(draft.document(), path));
}

void dropGroup(yaml::Draft &draft, const QString &name)
{
    removeFromPolicy(draft, name);
    const Value groups = draft.document().value()["groups"];
    for (const Entry &group : groups.map()) {
        if (const qint64 index = group.value["members"].list().indexOf(name); index >= 0)
            draft.apply(unsetValue(draft.document(), {"groups", group.name, "members", index}));
    }
    draft.apply(unsetValue(draft.document(), {"groups", name}));
}

} // namespace

void removeEmptiedGroups(yaml::Draft &draft, const yaml::Document &before)
{
    const Value groups = draft.document().value()["groups"];
    for (const Entry &group : groups.map()) {
        if (!draft.hasFailed() && !group.value["members"].isTruthy()
            && before.value()["groups"][group.name]["members"].isTruthy()) {
            // That may empty a group that held it.
            dropGroup(draft, group.name);
            return removeEmptiedGroups(draft, before);
        }
    }
}

Result<Addition> addGroup(const dsl::Blueprint &blueprint, const QStringList &members, bool scaling,
                          const QString &wanted)
{
    if (members.isEmpty())
        return fail(Tr::tr("A group needs at least one member."));
    const auto isTaken = [&](const QString &each) { return !checkNewName(blueprint, each); };
    const QString name = wanted.isEmpty() ? unusedName(members.first() + "_group", isTaken) : wanted;
    for (const Result<> &allowed :
         {checkNewName(blueprint, name), checkMembers(blueprint, name, members, scaling)}) {
        if (!allowed)
            return allowed.failure();
    }
    constexpr qsizetype longestLine = 60;
    yaml::Fragment list = Value::fromStrings(members);
    list.isFlow = members.join(u", ").size() <= longestLine;
    yaml::Draft draft(blueprint.document());
    draft.apply(putValue(draft.document(), {"groups", name}, yaml::Fragment::map().with("members", list)));
    if (scaling)
        addPolicy(draft, name);
    const Result<TextEdits> edits = draft.edits();
    if (!edits)
        return edits.failure();
    return Addition{*edits, {name}};
}

Result<TextEdits> renameGroup(const dsl::Blueprint &blueprint, const QString &name, const QString &to)
{
    if (to == name)
        return TextEdits();
    for (const Result<> &allowed : {checkGroup(blueprint, name), checkNewName(blueprint, to),
                                    checkUnusedByImports(blueprint, {"groups", name})}) {
        if (!allowed)
            return allowed.failure();
    }
    yaml::Draft draft(blueprint.document());
    draft.apply(renameReferences(draft.document(), {{name, to}},
                                 {Reference::Kind::Member, Reference::Kind::PolicyTarget}));
    draft.apply(yaml::renameKey(draft.document(), {"groups", name}, to));
    return draft.edits();
}

Result<TextEdits> removeGroup(const dsl::Blueprint &blueprint, const QString &name)
{
    for (const Result<> &allowed :
         {checkGroup(blueprint, name), checkUnusedByImports(blueprint, {"groups", name})}) {
        if (!allowed)
            return allowed.failure();
    }
    yaml::Draft draft(blueprint.document());
    dropGroup(draft, name);
    removeEmptiedGroups(draft, blueprint.document());
    return draft.edits();
}

Result<TextEdits> setGroupMembers(const dsl::Blueprint &blueprint, const QString &name,
                                  const QStringList &members)
{
    if (members.isEmpty())
        return removeGroup(blueprint, name);
    const yaml::Path path{"groups", name, "members"};
    const ValueList present = blueprint.document().value()["groups"][name]["members"].list();
    QStringList joining = members;
    joining.removeDuplicates();
    joining.removeIf([&](const QString &member) { return present.contains(member); });
    const bool scaling = blueprint.scalingGroups.contains(name);
    for (const Result<> &allowed :
         {checkGroup(blueprint, name), checkMembers(blueprint, name, joining, scaling)}) {
        if (!allowed)
            return allowed.failure();
    }
    return editValue(blueprint.document(), path, Reach::OnlyHere,
                     [&](const yaml::Document &document, const yaml::Path &) {
                         QList<yaml::Path> leaving;
                         for (qint64 i = 0; i < present.size(); ++i) {
                             if (!members.contains(present[i].string()))
                                 leaving.append(path + yaml::Path{i});
                         }
                         yaml::Draft draft(document);
                         if (!joining.isEmpty())
                             draft.apply(yaml::appendAll(document, path, Value::fromStrings(joining)));
                         draft.apply(yaml::removeValues(draft.document(), leaving));
                         return draft.edits();
                     });
}

Result<TextEdits> setGroupScaling(const dsl::Blueprint &blueprint, const QString &name, bool scaling)
{
    const dsl::Group *group = blueprint.groups.find(name);
    const QStringList members = group && scaling ? group->members : QStringList();
    for (const Result<> &allowed :
         {checkGroup(blueprint, name), checkMembers(blueprint, name, members, scaling)}) {
        if (!allowed)
            return allowed.failure();
    }
    yaml::Draft draft(blueprint.document());
    if (!scaling)
        removeFromPolicy(draft, name);
    else if (policyFor(blueprint.document(), name).isEmpty())
        addPolicy(draft, name);
    return draft.edits();
}

ValueList countPath(const dsl::Blueprint &blueprint, const QString &name, Count count)
{
    const char *key = count == Count::Default ? "default_instances"
                      : count == Count::Min   ? "min_instances"
                                              : "max_instances";
    if (const QString policy = policyFor(blueprint.document(), name); !policy.isEmpty())
        return {"policies", policy, "properties", key};
    const dsl::Node *node = blueprint.nodes.find(name);
    if (!node)
        return {};
    if (blueprint.version < dsl::DslVersion::V1_3 || node->definition.contains("instances"))
        return count == Count::Default ? nodePath(name) << "instances" << "deploy" : yaml::Path();
    return nodePath(name) << "capabilities" << "scalable" << "properties" << key;
}

} // namespace cyano::edit
