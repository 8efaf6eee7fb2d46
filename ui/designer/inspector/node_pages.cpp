#include "ui/designer/inspector/pages.h"

#include "core/blueprint/edit/groups.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/edit/relationships.h"
#include "ui/common/document/document.h"
#include "ui/designer/cloud/cloud_link.h"
#include "ui/designer/inspector/component_rows.h"
#include "ui/designer/inspector/operation_rows.h"

// The pages of what can be selected on the canvas.

namespace cyano::ui {

namespace {

constexpr qsizetype mostLinks = 50;

Row linkTo(FormState *state, const QString &id, const QString &name, const Selection &selection)
{
    const dsl::Node *node = state->document()->blueprint()->nodes.find(name);
    Row row{id, name, 0, {}, node ? theme::glyphForType(node->typeHierarchy).icon : QString("group")};
    row.activate = [state, selection] { state->document()->select(selection); };
    return row;
}

Row heading(const Form &form, const QString &id, const QString &label, const QString &note = {})
{
    Row row{id, label, 0, note};
    row.isStrong = true;
    row.isRuled = !form.rows.isEmpty();
    return row;
}

void addCounts(Form &form, const QString &name, const dsl::InstanceCounts &counts, bool opensFirst)
{
    if (!form.addSection(
            heading(form, "instances", Form::tr("Instances"), QStringLiteral("\u00d7%1").arg(counts.initial)),
            opensFirst))
        return;
    const std::tuple<edit::Count, QString, Value> fields[] = {
        {edit::Count::Default, Form::tr("At install"), 1},
        {edit::Count::Min, Form::tr("At least"), 0},
        {edit::Count::Max, Form::tr("At most"), "UNBOUNDED"}};
    for (const auto &[count, label, usual] : fields) {
        const Slot slot{edit::countPath(form.blueprint(), name, count),
                        {label, usual.isInteger() ? QString("integer") : QString(), {}, {}, usual},
                        1};
        if (!slot.path.isEmpty())
            form.addValue(slot);
    }
}

void addRelationships(Form &form, const dsl::Node &node, bool isEditable)
{
    FormState *state = form.state();
    const QString source = node.name;
    const int count = int(node.relationships.size());
    for (int i = 0; i < count; ++i) {
        const dsl::Relationship &relationship = node.relationships[i];
        Row row =
            linkTo(state, QString("relationships[%1]").arg(i), relationship.target, {{}, {{source, i}}});
        row.help = relationship.type.section(u'.', -1);
        row.toolTip = relationship.type;
        const auto moving = [&](int to) -> std::function<void()> {
            if (to < 0 || to >= count)
                return {};
            return [=] {
                state->change(Form::tr("Reorder relationships"), [=](const dsl::Blueprint &now) {
                    return edit::reorderRelationship(now, source, i, to);
                });
            };
        };
        const auto remove = [=] {
            state->change(Form::tr("Disconnect"), [=](const dsl::Blueprint &now) {
                return edit::removeRelationship(now, source, i);
            });
        };
        if (isEditable) {
            row.buttons = {{Form::tr("Move up"), moving(i - 1), "arrow-up"},
                           {Form::tr("Move down"), moving(i + 1), "arrow-down"},
                           {Form::tr("Remove"), remove, "delete"}};
        }
        form.claimProblem(row, relationship.definition.range());
        form.rows.append(row);
    }

    Box adder;
    adder.commit = [=](const QString &target, const Outcome &outcome) {
        state->change(
            Form::tr("Connect %1 to %2").arg(source, target),
            [=](const dsl::Blueprint &now) {
                QList<edit::RelationshipChoice> choices = edit::rankRelationships(now, source, target);
                choices.removeIf([](const edit::RelationshipChoice &choice) { return choice.isContainment; });
                return edit::addRelationship(now, source, target,
                                             choices.isEmpty() ? now.spelled(dsl::names::dependsOn)
                                                               : choices.first().type);
            },
            outcome);
    };
    adder.terms = [=](const QStringList &) {
        edit::Terms terms = edit::nodeTerms(*state->document()->blueprint());
        terms.removeIf([&](const edit::Term &term) { return term.name == source; });
        return terms;
    };
    if (isEditable)
        form.addAdder("relationships", Form::tr("Connect to a node"), 0, adder);

    QList<Row> users;
    for (const dsl::Node &other : form.blueprint().nodes) {
        for (int i = 0; i < other.relationships.size() && users.size() < mostLinks; ++i) {
            if (other.relationships[i].target != source)
                continue;
            users.append(linkTo(state, QString("user:%1[%2]").arg(other.name, QString::number(i)), other.name,
                                {{}, {{other.name, i}}}));
            users.last().note = other.relationships[i].type.section(u'.', -1);
        }
    }
    if (!users.isEmpty() && form.addSection(heading(form, "users", Form::tr("Depended on by")), true))
        form.rows += users;
}

Row endField(FormState *state, const EdgeId &edge, const dsl::Relationship &relationship, bool isType)
{
    Box box{isType ? relationship.type : relationship.target};
    box.commit = [=](const QString &name, const Outcome &outcome) {
        state->change(
            isType ? Form::tr("Change relationship type") : Form::tr("Change relationship target"),
            [=](const dsl::Blueprint &now) -> edit::EditResult {
                if (!isType)
                    return edit::retargetRelationship(now, edge.source, edge.index, name);
                if (!now.relationshipTypes.contains(name))
                    return fail(Form::tr("There is no relationship type called '%1'.").arg(name));
                return edit::retypeRelationship(now, edge.source, edge.index, name);
            },
            outcome);
    };
    box.terms = [=, target = relationship.target](const QStringList &) {
        const dsl::BlueprintPtr blueprint = state->document()->blueprint();
        if (!isType)
            return edit::nodeTerms(*blueprint);
        edit::Terms terms;
        for (const edit::RelationshipChoice &choice :
             edit::rankRelationships(*blueprint, edge.source, target))
            terms.append({choice.type, {}, blueprint->relationshipTypes.find(choice.type)->description});
        return terms;
    };
    const QString key = QLatin1StringView(isType ? "type" : "target");
    Row row{key, key, 0, isType ? relationship.type.section(u'.', -1) : QString()};
    row.box = box;
    return row;
}

/// Renames a node or a group, which keeps its place on the canvas and stays selected.
void rename(FormState *state, const QString &name, const QString &to, bool isGroup)
{
    Document *document = state->document();
    Change change;
    change.title = Form::tr("Rename %1").arg(name);
    change.context = state;
    change.edit = [=](const dsl::Blueprint &now) {
        return (isGroup ? edit::renameGroup : edit::renameNode)(now, name, to);
    };
    if (!isGroup)
        change.arrange = [=](layout::Arrangement &arrangement) {
            arrangement = arrangement.withNodeRenamed(name, to);
        };
    change.done = [=](const Result<> &outcome) {
        Selection selection = document->selection();
        if (!outcome)
            document->notify(outcome.error());
        else if (QStringList &names = isGroup ? selection.groups : selection.nodes;
                 names == QStringList(name))
            names = {to};
        document->select(selection);
        state->refresh();
    };
    document->run(change);
}

} // namespace

Page nodePage(FormState *state, const dsl::Node &node, int tab)
{
    const yaml::Path path = edit::nodePath(node.name);
    const edit::Home home = state->homeOf(path);
    Form form(state, path, home.value() ? *home.value() : node.definition);
    form.relatives.self = node.name;
    form.typeHierarchy = node.typeHierarchy;
    form.suggestions = [link = CloudLink::of(state->document()), node,
                        depth = path.size() + 1](const yaml::Path &place) {
        QStringList keys;
        for (const Value &step : place.mid(depth))
            keys.append(step.toPythonString());
        return link->suggestionsFor(node, keys);
    };
    const dsl::NodeType *type = form.blueprint().nodeTypes.find(node.type);
    const bool isEditable = bool(state->document()->checkEditable(*home.file));

    Page page{"node " + node.name,
              theme::glyphForType(node.typeHierarchy),
              node.name,
              [state, name = node.name](const QString &to) { rename(state, name, to, false); },
              node.type,
              type ? type->range : node.definition["type"].range(),
              {Form::tr("Properties"), Form::tr("Operations"), Form::tr("Relationships")}};
    page.retypedNode = node.name;
    if (tab == 0) {
        addComponentRows(form, node);
        form.addProperties({path + yaml::Path{"properties"}}, type ? type->properties : dsl::Schema(), false);
        if (form.rows.isEmpty())
            form.addNote("none", Form::tr("This type has no properties."));
        addCounts(form, node.name, node.instances, node.instances.initial != 1);
    } else if (tab == 1) {
        addOperations(form, path + yaml::Path{"interfaces"}, node.operations, node.name);
    } else {
        addRelationships(form, node, isEditable);
    }
    form.addOtherProblems(node.range);
    page.isReadOnly = !form.addOrigin(path, node.nameRange);
    page.rows = form.rows;
    return page;
}

Page relationshipPage(FormState *state, const dsl::Node &source, int index, int tab)
{
    const dsl::Relationship &relationship = source.relationships.at(index);
    const dsl::BlueprintPtr blueprint = state->document()->blueprint();
    const yaml::Path path = edit::nodePath(source.name) << "relationships" << index;
    const Value *written = state->homeOf(path).value();
    Form form(state, path, written ? *written : relationship.definition);
    form.relatives = {{}, source.name, relationship.target};
    form.typeHierarchy = relationship.typeHierarchy;
    const dsl::RelationshipType *type = blueprint->relationshipTypes.find(relationship.type);

    Page page{QString("relationship %1 %2").arg(source.name, QString::number(index)),
              {"link", Role::Accent},
              QStringLiteral("%1 \u2192 %2").arg(source.name, relationship.target),
              {},
              relationship.type,
              type ? type->range : SourceRange(),
              {Form::tr("Properties"), Form::tr("Operations")}};
    if (tab == 0) {
        form.rows = {endField(state, {source.name, index}, relationship, true),
                     endField(state, {source.name, index}, relationship, false)};
        form.addProperties({path + yaml::Path{"properties"}}, type ? type->properties : dsl::Schema(), false);
        form.rows.append(linkTo(state, "source", source.name, {{source.name}}));
        form.rows.last().note = Form::tr("source");
        form.rows.last().isRuled = true;
    } else {
        const QString owner = source.name + "_to_" + relationship.target;
        if (form.addSection(heading(form, "onSource", Form::tr("On %1").arg(source.name), Form::tr("source")),
                            true))
            addOperations(form, path + yaml::Path{"source_interfaces"}, relationship.sourceOperations, owner,
                          1);
        if (form.addSection(
                heading(form, "onTarget", Form::tr("On %1").arg(relationship.target), Form::tr("target")),
                true))
            addOperations(form, path + yaml::Path{"target_interfaces"}, relationship.targetOperations,
                          owner + "_target", 1);
    }
    form.addOtherProblems(relationship.definition.range());
    page.isReadOnly = !form.addOrigin(path, relationship.definition.range());
    page.rows = form.rows;
    return page;
}

Page groupPage(FormState *state, const dsl::Group &group)
{
    const QString name = group.name;
    const Value *written = state->homeOf({"groups", name}).value();
    const Value definition = written ? *written : Value();
    Form form(state, {"groups", name}, definition);
    const dsl::ScalingGroup *scaling = form.blueprint().scalingGroups.find(name);
    Page page{"group " + name,
              {"group", Role::Accent},
              name,
              [=](const QString &to) { rename(state, name, to, true); },
              scaling ? Form::tr("Scaling group") : Form::tr("Group"),
              group.range};

    const auto changeMembers = [=](const QString &member, bool joins, const Outcome &outcome) {
        state->change(
            Form::tr("Change the members of %1").arg(name),
            [=](const dsl::Blueprint &now) {
                const dsl::Group *current = now.groups.find(name);
                QStringList members = current ? current->members : QStringList();
                members.removeAll(member);
                return edit::setGroupMembers(now, name, joins ? members << member : members);
            },
            outcome);
    };
    form.rows.append(heading(form, "members", Form::tr("Members")));
    for (const QString &member : group.members.mid(0, 4 * mostLinks)) {
        const bool isNode = form.blueprint().nodes.contains(member);
        form.rows.append(linkTo(state, "member:" + member, member,
                                isNode ? Selection{{member}} : Selection{{}, {}, {member}}));
        form.rows.last().buttons = {
            {Form::tr("Remove from the group"), [=] { changeMembers(member, false, {}); }, "minus"}};
    }
    Box adder;
    adder.commit = [=](const QString &member, const Outcome &outcome) {
        changeMembers(member, true, outcome);
    };
    adder.terms = [state, members = group.members](const QStringList &) {
        edit::Terms terms = edit::nodeTerms(*state->document()->blueprint());
        terms.removeIf([&](const edit::Term &term) { return members.contains(term.name); });
        return terms;
    };
    form.addAdder("members", Form::tr("Add a member"), 0, adder);

    if (scaling)
        addCounts(form, name, scaling->instances, true);
    Row toggle{
        "scaling", scaling ? Form::tr("Stop scaling as one") : Form::tr("Scale as one"), 0, {}, "duplicate"};
    toggle.isRuled = true;
    toggle.onlyEdits = true;
    toggle.activate = [=, title = toggle.label, scales = !scaling] {
        state->change(title,
                      [=](const dsl::Blueprint &now) { return edit::setGroupScaling(now, name, scales); });
    };
    form.rows.append(toggle);
    form.addOtherProblems(definition.range());
    page.isReadOnly = !form.addOrigin({"groups", name}, group.range);
    page.rows = form.rows;
    return page;
}

Page selectionPage(FormState *state, const Selection &selection)
{
    Page page{"several",
              {"duplicate", Role::Accent},
              Form::tr("%n selected", nullptr, int(selection.size())),
              {},
              Form::tr("Choose one to edit it")};
    for (const QString &name : selection.nodes.mid(0, mostLinks))
        page.rows.append(linkTo(state, "node:" + name, name, {{name}}));
    for (const QString &name : selection.groups.mid(0, mostLinks))
        page.rows.append(linkTo(state, "group:" + name, name, {{}, {}, {name}}));
    for (const EdgeId &edge : selection.edges.mid(0, mostLinks)) {
        page.rows.append(linkTo(state, QString("edge:%1[%2]").arg(edge.source, QString::number(edge.index)),
                                edge.source, {{}, {edge}}));
        page.rows.last().icon = "link";
        if (const dsl::Node *source = state->document()->blueprint()->nodes.find(edge.source))
            page.rows.last().label +=
                QStringLiteral(" \u2192 ") + source->relationships.value(edge.index).target;
    }
    return page;
}

} // namespace cyano::ui
