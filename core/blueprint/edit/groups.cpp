#include "core/blueprint/edit/groups.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"

#include <algorithm>

namespace cyano::edit {

namespace {

const QString scalingPolicy = QStringLiteral("cloudify.policies.scaling");

Result<> checkGroup(const dsl::Blueprint &blueprint, const QString &name)
{
    const Home home = homeOf(blueprint, {"groups", name});
    if (!home.value())
        return fail(Tr::tr("There is no group called '%1'.").arg(name));
    return checkFileEditable(*home.file);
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
        if (dsl::cloudifyName(policy.value["type"].string()) == scalingPolicy
            && policy.value["targets"].list().contains(group))
            return policy.name;
    }
    return {};
}

/// Only one file may have policies.
const dsl::BlueprintFile &fileOfPolicies(const dsl::Blueprint &blueprint)
{
    const auto found = std::ranges::find_if(blueprint.files, [](const dsl::BlueprintFile &file) {
        return file.document->value().contains("policies");
    });
    return found == blueprint.files.end() ? blueprint.files.first() : *found;
}

void addPolicy(Drafts &drafts, const dsl::Blueprint &blueprint, const QString &groupInBlueprint)
{
    const dsl::BlueprintFile &file = fileOfPolicies(blueprint);
    yaml::Draft &draft = drafts.of(file);
    const Result<QString> written = nameInFile(file, groupInBlueprint);
    if (!written)
        return draft.refuse(written.error());
    const QString &group = *written;
    if (!policyFor(draft.document(), group).isEmpty())
        return;
    const Value policies = draft.document().value()["policies"];
    const QString name =
        unusedName(group + "_scaling", [&](const QString &each) { return policies.contains(each); });
    const auto policy = yaml::Fragment::map()
                            .with("type", blueprint.spelled(scalingPolicy))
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

/// Takes a group, and whatever names it, out of one file. The name is as that file writes it.
void dropGroupFrom(yaml::Draft &draft, const QString &name)
{
    removeFromPolicy(draft, name);
    const Value groups = draft.document().value()["groups"];
    for (const Entry &group : groups.map()) {
        if (const qint64 index = group.value["members"].list().indexOf(name); index >= 0)
            draft.apply(unsetValue(draft.document(), {"groups", group.name, "members", index}));
    }
    draft.apply(unsetValue(draft.document(), {"groups", name}));
}

void dropGroup(Drafts &drafts, const dsl::Blueprint &blueprint, const QString &name)
{
    for (const QString &each : twinsOf(blueprint, {"groups", name}) + QStringList(name)) {
        for (const dsl::BlueprintFile &file : blueprint.files) {
            if (const Result<QString> written = nameInFile(file, each); written && checkFileEditable(file))
                dropGroupFrom(drafts.of(file), *written);
        }
    }
}

} // namespace

void removeEmptiedGroups(Drafts &drafts, const dsl::Blueprint &blueprint)
{
    for (const dsl::BlueprintFile *file : editableFiles(blueprint)) {
        const yaml::Draft &draft = drafts.of(*file);
        const Value groups = draft.document().value()["groups"];
        for (const Entry &group : groups.map()) {
            if (!draft.hasFailed() && !group.value["members"].isTruthy()
                && file->document->value()["groups"][group.name]["members"].isTruthy()) {
                // That may empty a group that held it.
                dropGroup(drafts, blueprint, nameInBlueprint(*file, group.name));
                return removeEmptiedGroups(drafts, blueprint);
            }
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
    Drafts drafts(blueprint);
    drafts.main().apply(
        putValue(blueprint.document(), {"groups", name}, yaml::Fragment::map().with("members", list)));
    if (scaling)
        addPolicy(drafts, blueprint, name);
    const EditResult edits = drafts.edits();
    if (!edits)
        return edits.failure();
    return Addition{*edits, {name}};
}

EditResult renameGroup(const dsl::Blueprint &blueprint, const QString &name, const QString &to)
{
    if (const Result<> allowed = checkGroup(blueprint, name); !allowed && to != name)
        return allowed.failure();
    return renameDefinition(blueprint, {"groups", name}, to);
}

EditResult removeGroup(const dsl::Blueprint &blueprint, const QString &name)
{
    for (const Result<> &allowed :
         {checkGroup(blueprint, name), checkUsesEditable(blueprint, {"groups", name})}) {
        if (!allowed)
            return allowed.failure();
    }
    Drafts drafts(blueprint);
    dropGroup(drafts, blueprint, name);
    removeEmptiedGroups(drafts, blueprint);
    return drafts.edits();
}

EditResult setGroupMembers(const dsl::Blueprint &blueprint, const QString &name, const QStringList &members)
{
    if (members.isEmpty())
        return removeGroup(blueprint, name);
    const Home home = homeOf(blueprint, {"groups", name, "members"});
    const ValueList present = home.value() ? home.value()->list() : ValueList();
    QList<yaml::Path> leaving;
    QStringList joining = members;
    joining.removeDuplicates();
    for (qint64 i = 0; i < present.size(); ++i) {
        const QString member = nameInBlueprint(*home.file, present[i].string());
        joining.removeAll(member);
        if (!members.contains(member))
            leaving.append(home.path + yaml::Path{i});
    }
    const bool scaling = blueprint.scalingGroups.contains(name);
    for (const Result<> &allowed :
         {checkGroup(blueprint, name), checkMembers(blueprint, name, joining, scaling)}) {
        if (!allowed)
            return allowed.failure();
    }
    for (QString &member : joining) {
        const Result<QString> written = nameInFile(*home.file, member);
        if (!written)
            return written.failure();
        member = *written;
    }
    const auto change = [&](const yaml::Document &document, const yaml::Path &path) {
        yaml::Draft draft(document);
        if (!joining.isEmpty())
            draft.apply(yaml::appendAll(document, path, Value::fromStrings(joining)));
        draft.apply(yaml::removeValues(draft.document(), leaving));
        return draft.edits();
    };
    return inFile(blueprint, *home.file, editValue(home.document(), home.path, Reach::OnlyHere, change));
}

EditResult setGroupScaling(const dsl::Blueprint &blueprint, const QString &name, bool scaling)
{
    const dsl::Group *group = blueprint.groups.find(name);
    const QStringList members = group && scaling ? group->members : QStringList();
    for (const Result<> &allowed :
         {checkGroup(blueprint, name), checkMembers(blueprint, name, members, scaling)}) {
        if (!allowed)
            return allowed.failure();
    }
    Drafts drafts(blueprint);
    const dsl::BlueprintFile &file = fileOfPolicies(blueprint);
    if (scaling)
        addPolicy(drafts, blueprint, name);
    else if (const Result<QString> written = nameInFile(file, name))
        removeFromPolicy(drafts.of(file), *written);
    return drafts.edits();
}

ValueList countPath(const dsl::Blueprint &blueprint, const QString &name, Count count)
{
    const char *key = count == Count::Default ? "default_instances"
                      : count == Count::Min   ? "min_instances"
                                              : "max_instances";
    const dsl::BlueprintFile &file = fileOfPolicies(blueprint);
    const Result<QString> written = nameInFile(file, name);
    if (const QString policy = written ? policyFor(*file.document, *written) : QString(); !policy.isEmpty())
        return {"policies", nameInBlueprint(file, policy), "properties", key};
    const dsl::Node *node = blueprint.nodes.find(name);
    if (!node)
        return {};
    if (blueprint.version < dsl::DslVersion::V1_3 || node->definition.contains("instances"))
        return count == Count::Default ? nodePath(name) << "instances" << "deploy" : yaml::Path();
    return nodePath(name) << "capabilities" << "scalable" << "properties" << key;
}

} // namespace cyano::edit
