#include "ui/console/pages/live_outline.h"

#include "core/base/tr.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"
#include "ui/common/canvas/choices.h"
#include "ui/common/canvas/looks.h"
#include "ui/common/outline/outline.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/run_statuses.h"

namespace cyano::ui {

namespace {

QList<DefinitionId> outlinedBy(const Pick &pick, const dsl::Blueprint &blueprint)
{
    if (!pick.node.isEmpty())
        return {{nodesSection, pick.node}};
    if (!pick.output.isEmpty())
        return {{blueprint.outputs.contains(pick.output) ? QStringLiteral("outputs")
                                                         : QStringLiteral("capabilities"),
                 pick.output}};
    for (const dsl::PropertyDefinition &input : blueprint.inputs) {
        if (input.origin.range.contains(pick.range) || input.declaration.range().contains(pick.range))
            return {{"inputs", input.name}};
    }
    for (const dsl::NodeType &type : blueprint.nodeTypes) {
        if (type.range.contains(pick.range))
            return {{"node_types", type.name}};
    }
    return {};
}

Pick pickOfOutlined(const DefinitionId &id, const dsl::Blueprint &blueprint)
{
    if (id.section == nodesSection)
        return {.node = id.name};
    if (id.section == u"outputs" || id.section == u"capabilities")
        return {.output = id.name};
    return {.range = placeOf(blueprint, id)};
}

} // namespace

QWidget *makeLiveOutline(OpenDeployment *deployment, CanvasView *canvas)
{
    auto *outline = new Outline;
    outline->setStateOf([deployment](const QString &node) {
        const IndexedView &view = deployment->view();
        const RunStatus status = statusOf(view, view.instancesOf(node), deployment->now());
        return OutlineMark{glyphOf(status.state), status.text};
    });
    const auto refresh = [deployment, outline] {
        outline->setBlueprint(deployment->view().blueprint);
        outline->statesChanged();
    };
    QObject::connect(deployment, &OpenDeployment::changed, outline, refresh);
    QObject::connect(deployment, &OpenDeployment::blueprintChanged, outline, refresh);
    QObject::connect(
        deployment, &OpenDeployment::picked, outline, [deployment, outline](const QObject *origin) {
            if (const dsl::BlueprintPtr &blueprint = deployment->view().blueprint; origin != outline)
                outline->setSelected(blueprint ? outlinedBy(deployment->pick(), *blueprint)
                                               : QList<DefinitionId>());
        });
    QObject::connect(
        outline, &Outline::selected, outline, [deployment, outline](const QList<DefinitionId> &ids) {
            // The console has one thing selected at a time.
            if (ids.size() > 1)
                outline->setSelected({ids.last()});
            const dsl::BlueprintPtr blueprint = deployment->view().blueprint;
            deployment->select(ids.isEmpty() || !blueprint ? Pick() : pickOfOutlined(ids.last(), *blueprint),
                               outline);
        });
    QObject::connect(outline, &Outline::activated, outline, [deployment, canvas](const DefinitionId &id) {
        if (id.section == nodesSection)
            canvas->centreOnNode(id.name);
        else
            emit deployment->sourceRequested();
    });
    return outline;
}

void findInDeployment(OpenDeployment *deployment, CanvasView *canvas)
{
    const dsl::BlueprintPtr blueprint = deployment->view().blueprint;
    if (!blueprint || !canvas->isVisible())
        return;
    // The canvas also has the nodes of opened Components, and Terraform's resources.
    QList<Choice> choices = nodeChoices(canvas->canvasScene().drawn());
    QHash<QString, DefinitionId> others;
    const OutlineEntries outline = outlineOf(*blueprint);
    const auto add = [&](OutlinePart part, const QString &kind) {
        for (const OutlineEntry &entry : outline.at(int(part))) {
            const QString id = entry.id.section + u'\n' + entry.id.name;
            others.insert(id, entry.id);
            choices.append({id, entry.text(), kind, entry.glyph(), entry.type});
        }
    };
    add(OutlinePart::Inputs, Tr::tr("Input"));
    add(OutlinePart::Outputs, Tr::tr("Output"));
    add(OutlinePart::Capabilities, Tr::tr("Capability"));
    add(OutlinePart::Files, Tr::tr("File"));
    add(OutlinePart::Types, Tr::tr("Type"));
    const auto show = [=](const QString &id) {
        if (!others.contains(id)) {
            canvas->select({{id}});
            canvas->centreOnNode(id);
        } else if (const dsl::BlueprintPtr shown = deployment->view().blueprint) {
            const Pick pick = pickOfOutlined(others.value(id), *shown);
            deployment->select(pick);
            if (pick.output.isEmpty())
                emit deployment->sourceRequested();
        }
    };
    auto *picker =
        new Picker(Tr::tr("Find a node, input, output or file"), Tr::tr("Name"), choices, show, canvas);
    picker->showAt({(canvas->width() - picker->width()) / 2, 3 * theme::unit});
}

} // namespace cyano::ui
