#include "ui/console/details/facts.h"

#include "core/base/tr.h"
#include "core/deployment/debugger/relations.h"
#include "ui/common/canvas/looks.h"
#include "ui/console/run/run_statuses.h"
#include "ui/console/run/run_words.h"

#include <QFileInfo>

namespace cyano::ui {

namespace {

constexpr qsizetype longestDetail = 160;

Fact nodeFact(const dsl::Blueprint &blueprint, const QString &name, const QString &detail = {})
{
    const dsl::Node *node = blueprint.nodes.find(name);
    const theme::Glyph glyph = theme::glyphForType(node ? node->typeHierarchy : QStringList());
    return {.icon = glyph.icon, .role = glyph.role, .title = name, .detail = detail, .pick = {.node = name}};
}

Fact edgeFact(const dsl::Blueprint &blueprint, const debugger::Edge &edge)
{
    const dsl::Relationship &relationship =
        blueprint.nodes.find(edge.source)->relationships[edge.relationship];
    return {.icon = "link",
            .title = QStringLiteral("%1 → %2").arg(edge.source, relationship.target),
            .detail = relationship.type.section(u'.', -1),
            .pick = {.node = edge.source, .relationship = edge.relationship}};
}

Facts reachedFacts(const dsl::Blueprint &blueprint, const QList<debugger::Reached> &nodes)
{
    Facts facts;
    for (const debugger::Reached &reached : nodes) {
        const Fact edge = edgeFact(blueprint, reached.edge);
        facts << nodeFact(blueprint, reached.node,
                          reached.distance == 1 ? edge.detail : edge.title + separator + edge.detail);
        if (reached.distance == 1)
            facts.last().pick = edge.pick;
        else
            facts.last().aside = Tr::tr("indirectly");
    }
    return facts;
}

QString implementationOf(const dsl::Operation &operation)
{
    const QString script = operation.inputs["script_path"].string();
    return script.isEmpty() ? operation.implementation : script;
}

QString originOf(const dsl::Operation &operation)
{
    const SourceRange &range = operation.origin.range;
    const QString place = QFileInfo(range.path()).fileName() + u':' + QString::number(range.start().line);
    return operation.origin.type.isEmpty()
               ? Tr::tr("Given at %1").arg(place)
               : Tr::tr("Inherited from %1, %2").arg(operation.origin.type, place);
}

Fact deploymentFact(const QString &icon, const QString &id, const QString &detail)
{
    return {.icon = icon, .role = Role::Accent, .title = id, .detail = detail, .pick = {.deploymentId = id}};
}

Facts usedFacts(const model::Deployment &deployment)
{
    using enum model::Dependency::Kind;
    Facts facts;
    for (const auto &[kind, id, instanceId] : deployment.dependencies) {
        const QString node = nodeOfInstance(instanceId);
        facts << (kind == Component ? deploymentFact("component", id, Tr::tr("The child of %1").arg(node))
                  : kind == SharedResource ? deploymentFact("shared", id, Tr::tr("Shared, as %1").arg(node))
                  : kind == Capability     ? deploymentFact("output", id, Tr::tr("For its capabilities"))
                                           : deploymentFact("overview", id, Tr::tr("As its environment")));
    }
    return facts;
}

Facts userFacts(const model::Deployment &deployment)
{
    Facts facts;
    if (!deployment.parentId.isEmpty()) {
        facts << deploymentFact(
            "component", deployment.parentId,
            Tr::tr("Its parent, through the Component %1").arg(nodeOfInstance(deployment.parentInstanceId)));
    }
    for (const QString &id : deployment.sharedWith)
        facts << deploymentFact("shared", id, Tr::tr("Shares it"));
    return facts;
}

} // namespace

Facts operationFacts(const IndexedView &view, const QString &instanceId)
{
    Facts rows;
    for (const model::TaskRecord *task : view.tasksOf(instanceId)) {
        if (!task->isOperation())
            continue;
        const Verdict verdict = verdictOf(view, *task);
        const dsl::Operation *operation = view.operationOf(*task);
        const QString cause =
            task->status == model::TaskStatus::Succeeded ? QString() : deepestCause(task->error);
        rows << Fact{
            verdict.glyph.icon,
            verdict.glyph.role,
            operationText(*task),
            shortened(cause.isEmpty() && operation ? implementationOf(*operation) : cause, longestDetail),
            verdict.text,
            {.task = task->id}};
    }
    Facts facts;
    if (view.run().id.isEmpty())
        addSection(facts, Tr::tr("Operations"), {}, Tr::tr("Nothing has run yet."));
    else
        addSection(facts, Tr::tr("In %1").arg(view.run().workflow), rows,
                   Tr::tr("This run has nothing to do for it."));
    return facts;
}

Facts relationFacts(const dsl::Blueprint &blueprint, const dsl::Node &node)
{
    const debugger::NodeFacts known = debugger::factsOf(blueprint, node.name);
    Facts touched;
    for (const QString &name : known.healed)
        touched << nodeFact(blueprint, name, Tr::tr("Runs its heal operation"));
    for (const QString &name : known.reinstalled)
        touched << nodeFact(blueprint, name, Tr::tr("Is reinstalled, unless it is healthy"));
    for (const debugger::Edge &edge : known.relinked) {
        touched << edgeFact(blueprint, edge);
        touched.last().detail = Tr::tr("Is unlinked and established again");
    }
    Facts facts;
    addSection(facts, Tr::tr("It needs"), reachedFacts(blueprint, known.needs),
               Tr::tr("Nothing, so it starts at once."));
    addSection(facts, Tr::tr("Its failure blocks"), reachedFacts(blueprint, known.blocks),
               Tr::tr("Nothing else."));
    addSection(facts, Tr::tr("Healing it affects"), touched);
    return facts;
}

Facts edgeFacts(const IndexedView &view, const dsl::Node &source, int relationship)
{
    const debugger::EdgeFacts known =
        debugger::factsOf(*view.blueprint, {source.name, relationship}, view.instances);
    const auto at = [&](const SourceRange &range) {
        return Pick{.node = source.name, .relationship = relationship, .range = range};
    };
    Facts steps;
    for (const debugger::EdgeStep &step : known.steps) {
        const bool isSource = step.side == model::Task::Side::Source;
        steps << Fact{
            "script",
            Role::SecondaryText,
            operationText(step.operation.name),
            QStringList{capitalised(step.when), implementationOf(step.operation), originOf(step.operation)}
                .join(u'\n'),
            isSource ? Tr::tr("on the source") : Tr::tr("on the target"),
            at(step.operation.origin.range)};
    }
    Facts links{Fact::remark(known.linking)};
    for (const auto &[from, to] : known.links)
        links << Fact{
            .icon = "link", .title = QStringLiteral("%1 → %2").arg(from, to), .pick = {.instanceId = from}};
    Facts types;
    for (const QString &name : known.ancestry) {
        const dsl::RelationshipType *type = view.blueprint->relationshipTypes.find(name);
        types.prepend(
            {.icon = name == known.ancestry.last() ? QStringLiteral("link") : QStringLiteral("arrow-up"),
             .title = name,
             .pick = at(type ? type->range : SourceRange())});
    }
    Facts facts;
    addSection(facts, Tr::tr("Operations, in order"), steps,
               Tr::tr("This relationship has no operations, and only sets the order."));
    addSection(facts, Tr::tr("Instances"), links);
    addSection(facts, Tr::tr("Type, and what it derives from"), types);
    return facts;
}

Facts groupFacts(const IndexedView &view, const dsl::Group &group)
{
    QMap<QString, QStringList> byInstance;
    for (const model::Instance &instance : view.instances) {
        for (const dsl::GroupMembership &membership : instance.scalingGroups) {
            if (membership.group == group.name)
                byInstance[membership.id].append(instance.id);
        }
    }
    Facts members;
    for (const QString &name : group.members)
        members << (view.node(name) ? nodeFact(*view.blueprint, name)
                                    : Fact{.icon = "group", .title = name, .pick = {.group = name}});
    Facts instances;
    for (const auto &[id, ids] : byInstance.asKeyValueRange())
        instances << Fact{.icon = "group",
                          .role = Role::Function,
                          .title = id,
                          .detail = ids.join(u", "),
                          .pick = {.instanceId = ids.first()}};
    Facts facts;
    addSection(facts, Tr::tr("Members"), members);
    addSection(facts, Tr::tr("Instances"), instances);
    return facts;
}

Facts deploymentFacts(const IndexedView &view, qint64 now)
{
    constexpr qsizetype mostListed = 12;
    QMap<RunState, Facts> rows;
    for (const model::Instance &instance : view.instances) {
        const RunState state = stateOf(view, instance);
        const bool isWrong =
            state == RunState::Failed || state == RunState::Paused || state == RunState::Drifted;
        const bool isBusy = state == RunState::Running || state == RunState::Retrying;
        Facts &section = rows[isWrong ? RunState::Failed : RunState::Running];
        if ((!isWrong && !isBusy) || section.size() == mostListed)
            continue;
        const RunStatus status = statusOf(view, {&instance}, now);
        section << Fact{glyphOf(state).icon, glyphOf(state).role,
                        instance.id,         shortened(status.detail.section(u'\n', 0, 0), longestDetail),
                        status.text,         {.instanceId = instance.id}};
    }
    Facts early;
    for (const Diagnostic &warning : view.blueprint->diagnostics) {
        if (warning.code == u"read-too-early")
            early << Fact{.icon = "warning",
                          .role = Role::Warning,
                          .title = warning.summary,
                          .detail = warning.detail,
                          .pick = {.range = warning.range}};
    }
    Facts facts;
    addSection(facts, Tr::tr("Needs attention"), rows[RunState::Failed]);
    addSection(facts, Tr::tr("Running now"), rows[RunState::Running]);
    addSection(facts, Tr::tr("May read a value too early"), early);
    addSection(facts, Tr::tr("It uses"), usedFacts(view.deployment));
    addSection(facts, Tr::tr("It is used by"), userFacts(view.deployment));
    addSection(
        facts, Tr::tr("Look closer"),
        {Fact::remark(Tr::tr(
            "Select a node for its state and runtime properties, or an edge for its operations. Right-click either to run something on it or to set a breakpoint."))});
    return facts;
}

} // namespace cyano::ui
