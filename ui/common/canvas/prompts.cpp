#include "ui/common/canvas/prompts.h"

#include "core/blueprint/edit/border.h"
#include "core/blueprint/edit/extraction.h"
#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/renaming.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/choices.h"
#include "ui/common/canvas/commands.h"
#include "ui/common/canvas/delete_dialog.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/retype_dialog.h"
#include "ui/common/canvas/type_catalog.h"

namespace cyano::ui {

namespace {

QList<Choice> groupChoices(const dsl::Blueprint &blueprint,
                           const std::function<bool(const dsl::Group &)> &wanted)
{
    QList<Choice> choices;
    for (const dsl::Group &group : blueprint.groups) {
        if (wanted(group)) {
            choices.append(
                {group.name,
                 group.name,
                 blueprint.scalingGroups.contains(group.name) ? CanvasPrompts::tr("scaling") : QString(),
                 {"group"},
                 group.members.join(", ")});
        }
    }
    return choices;
}

bool hasAny(const dsl::Group &group, const QStringList &nodes, bool asMember)
{
    return std::ranges::any_of(nodes,
                               [&](const QString &node) { return group.members.contains(node) == asMember; });
}

} // namespace

void CanvasPrompts::show(Popover *popover, QPointF at)
{
    popover->showAt(m_canvas.mapFromScene(at));
}

QPointF CanvasPrompts::besideSelection() const
{
    const QRectF bounds = m_canvas.canvasScene().selectionBounds();
    return bounds.isNull() ? m_canvas.visibleArea().center()
                           : bounds.topLeft() + QPointF(0, theme::nodeHeight + 8);
}

void CanvasPrompts::quickAdd(const Placement &placement, QPointF at, const QString &wiredFrom)
{
    const QString title = !wiredFrom.isEmpty()             ? tr("Connect %1 to a new node").arg(wiredFrom)
                          : !placement.container.isEmpty() ? tr("Add a node in %1").arg(placement.container)
                                                           : tr("Add a node");
    const auto add = [=, this](const QString &type) {
        m_canvas.holdStill();
        if (const TypeEntry *entry = m_canvas.catalog()->find(type))
            m_commands.addNode(*entry, placement, wiredFrom);
    };
    show(new Picker(title, tr("Search types"), typeChoices(m_canvas.catalog()->entries()), add, &m_canvas),
         at);
}

void CanvasPrompts::chooseRelationship(const QString &source, const QString &target, QPointF at)
{
    show(new Picker(
             tr("Connect %1 to %2").arg(source, target), tr("Search relationships"),
             relationshipChoices(m_canvas.blueprint(), source, target),
             [=, this](const QString &type) { m_commands.connectNodes(source, target, type); }, &m_canvas),
         at);
}

void CanvasPrompts::chooseTarget()
{
    const QString source = m_canvas.selection().nodes.value(0);
    const dsl::Blueprint &blueprint = m_canvas.blueprint();
    const QPointF at = besideSelection();
    show(new Picker(
             tr("Connect %1 to…").arg(source), tr("Search nodes"),
             nodeChoices(
                 blueprint,
                 [&](const QString &node) { return edit::checkRelationship(blueprint, source, node); }),
             [=, this](const QString &target) { chooseRelationship(source, target, at); }, &m_canvas),
         at);
}

void CanvasPrompts::chooseContainer()
{
    const QStringList nodes = m_canvas.selection().nodes;
    const dsl::Blueprint &blueprint = m_canvas.blueprint();
    show(new Picker(
             tr("Move into…"), tr("Search nodes"),
             nodeChoices(blueprint,
                         [&](const QString &node) { return edit::checkMove(blueprint, nodes, node); }),
             [=, this](const QString &container) { m_commands.moveInto(nodes, container); }, &m_canvas),
         besideSelection());
}

void CanvasPrompts::retarget()
{
    const EdgeId edge = m_canvas.selection().edges.value(0);
    const dsl::Blueprint &blueprint = m_canvas.blueprint();
    show(new Picker(
             tr("Connect %1 instead to…").arg(edge.source), tr("Search nodes"),
             nodeChoices(
                 blueprint,
                 [&](const QString &node) { return edit::checkRelationship(blueprint, edge.source, node); }),
             [=, this](const QString &target) { m_commands.retarget(edge, target); }, &m_canvas),
         besideSelection());
}

void CanvasPrompts::retype()
{
    if (const QStringList &nodes = m_canvas.selection().nodes; !nodes.isEmpty())
        return RetypeDialog::ask(&m_commands.document(), nodes.first(), &m_canvas);
    const EdgeId edge = m_canvas.selection().edges.value(0);
    const dsl::Node *source = m_canvas.blueprint().nodes.find(edge.source);
    if (!source || edge.index >= source->relationships.size())
        return;
    show(new Picker(
             tr("Change %1 to…").arg(source->relationships.at(edge.index).type.section(u'.', -1)),
             tr("Search relationships"), retypeChoices(m_canvas.blueprint(), *source, edge.index),
             [=, this](const QString &type) { m_commands.retype(edge, type); }, &m_canvas),
         besideSelection());
}

void CanvasPrompts::joinGroup()
{
    const QStringList nodes = m_canvas.selection().nodes;
    show(new Picker(
             tr("Add to group…"), tr("Search groups"),
             groupChoices(m_canvas.blueprint(),
                          [&](const dsl::Group &group) { return hasAny(group, nodes, false); }),
             [=, this](const QString &group) { m_commands.changeMembers(group, nodes, {}); }, &m_canvas),
         besideSelection());
}

void CanvasPrompts::leaveGroup()
{
    const QStringList nodes = m_canvas.selection().nodes;
    show(new Picker(
             tr("Remove from group…"), tr("Search groups"),
             groupChoices(m_canvas.blueprint(),
                          [&](const dsl::Group &group) { return hasAny(group, nodes, true); }),
             [=, this](const QString &group) { m_commands.changeMembers(group, {}, nodes); }, &m_canvas),
         besideSelection());
}

void CanvasPrompts::selectGroup()
{
    show(new Picker(
             tr("Select a group"), tr("Search groups"),
             groupChoices(m_canvas.blueprint(), [](const dsl::Group &) { return true; }),
             [this](const QString &group) { m_commands.document().select({{}, {}, {group}}); }, &m_canvas),
         besideSelection());
}

void CanvasPrompts::rename()
{
    const Selection selection = m_canvas.selection();
    const bool isGroup = selection.nodes.isEmpty();
    const QString name = isGroup ? selection.groups.value(0) : selection.nodes.first();
    if (const Result<> allowed = isGroup ? Result<>() : edit::checkEditable(m_canvas.blueprint(), name);
        !allowed) {
        m_commands.document().notify(allowed.error());
        return;
    }
    show(new NamePrompt(
             tr("Rename %1").arg(name), name, NamePrompt::tr("Every reference follows."),
             [=, this](const QString &to) {
                 return edit::checkRenaming(m_canvas.blueprint(),
                                            {isGroup ? "groups" : "node_templates", name}, to);
             },
             [=, this](const QString &to) {
                 isGroup ? m_commands.renameGroup(name, to) : m_commands.renameNode(name, to);
             },
             &m_canvas),
         besideSelection());
}

void CanvasPrompts::extract()
{
    const QStringList nodes = m_canvas.selectedNodes();
    if (const Result<edit::Border> border = edit::findBorder(m_canvas.blueprint(), nodes); !border)
        return m_commands.document().notify(border.error());
    auto *prompt = new NamePrompt(
        tr("Extract as Component"), edit::suggestComponentName(m_canvas.blueprint(), nodes),
        tr("The nodes move to a new file of this name."),
        [this](const QString &name) { return edit::checkComponentName(m_canvas.blueprint(), name); },
        [=, this](const QString &name) { m_commands.extract(nodes, name); }, &m_canvas);
    prompt->acceptSuggestion();
    show(prompt, besideSelection());
}

void CanvasPrompts::remove()
{
    askToRemove(m_canvas.selection());
}

void CanvasPrompts::cut()
{
    const dsl::Blueprint &blueprint = m_canvas.blueprint();
    const QStringList nodes = edit::withContents(blueprint, m_canvas.selection().nodes);
    m_commands.copy(m_canvas.selection().nodes);
    // What this file loses is in view, and what an imported one loses is not.
    const auto reachesImport = [&](const edit::Consequence &consequence) {
        return consequence.range.file != blueprint.document().file();
    };
    if (std::ranges::any_of(edit::previewRemoval(blueprint, nodes), reachesImport))
        askToRemove({nodes});
    else
        m_commands.remove({nodes});
}

void CanvasPrompts::askToRemove(Selection selection)
{
    const dsl::BlueprintPtr &blueprint = m_canvas.canvasScene().blueprint();
    const bool editable = std::ranges::all_of(
        selection.nodes, [&](const QString &node) { return bool(edit::checkEditable(*blueprint, node)); });
    if (selection.nodes.isEmpty() || !editable || !DeleteDialog::isNeeded(*blueprint, selection.nodes)) {
        m_commands.remove(selection);
        return;
    }
    auto *dialog = new DeleteDialog(blueprint, selection.nodes, &m_canvas);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &m_canvas, [=, this]() mutable {
        selection.nodes = dialog->nodes();
        m_commands.remove(selection);
    });
    dialog->open();
}

} // namespace cyano::ui
