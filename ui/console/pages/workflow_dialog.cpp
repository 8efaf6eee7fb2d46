#include "ui/console/pages/workflow_dialog.h"

#include "core/base/threads.h"
#include "core/deployment/workflow/workflows.h"
#include "core/targets/deployment_tree.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/pages/inputs_form.h"
#include "ui/console/run/fact_list.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cyano::ui {

using theme::unit;

namespace {

/// Of a built-in workflow's many parameters, only those that are often changed are shown at first.
dsl::Schema withRareOnesHidden(const dsl::Workflow &workflow, const ValueMap &given)
{
    static const QHash<QString, QStringList> usual{{"uninstall", {"ignore_failure"}},
                                                   {"scale", {"delta"}},
                                                   {"heal", {"force_reinstall"}},
                                                   {"execute_operation", {"operation_kwargs"}}};
    dsl::Schema schema;
    for (dsl::PropertyDefinition parameter : workflow.parameters) {
        if (!workflow.description.isEmpty() && !given.contains(parameter.name)
            && !usual.value(workflow.name).contains(parameter.name))
            parameter.declaration = parameter.declaration.with("hidden", true);
        // Unlike an input, a parameter may have null as its default.
        parameter.required &= !parameter.declaration.contains("default");
        schema.insert(parameter);
    }
    // A repair may need one that the workflow does not declare.
    for (const Entry &parameter : given) {
        if (!schema.contains(parameter.name))
            schema.insert({.name = parameter.name, .required = false});
    }
    return schema;
}

/// Whether it stops or deletes things, even where no instance ends as deleted.
bool takesDown(const QString &workflow, const ValueMap &parameters)
{
    static const QStringList workflows{"uninstall", "stop", "restart", "rollback"};
    static const QStringList operations{"prestop", "stop",       "poststop", "predelete",
                                        "delete",  "postdelete", "unlink"};
    return workflows.contains(workflow)
           || operations.contains(Value(parameters)["operation"].string().section(u'.', -1));
}

/// A row for each node.
Facts factsOf(const QList<model::Instance> &instances, const theme::Glyph &glyph)
{
    QMap<QString, QStringList> ids;
    for (const model::Instance &instance : instances)
        ids[instance.node].append(instance.id);
    Facts rows;
    for (const auto &[node, own] : ids.asKeyValueRange())
        rows << Fact{.icon = glyph.icon,
                     .role = glyph.role,
                     .title = node,
                     .aside = own.size() > 2 ? WorkflowDialog::tr("%n instances", nullptr, int(own.size()))
                                             : own.join(u", ")};
    return rows;
}

} // namespace

WorkflowDialog::WorkflowDialog(const OpenDeployment &deployment, const dsl::Workflow &workflow,
                               const ValueMap &given, QWidget *parent)
    : LaunchDialog(workflowTitle(workflow.name) + separator + deployment.id(), deployment.target(),
                   deployment.id(), parent),
      m_view(deployment.live()),
      m_workflow(workflow.name),
      m_parameters(new InputsForm(m_view.blueprint, withRareOnesHidden(workflow, given))),
      m_removal(new FactList(tr("What it would remove")))
{
    if (!workflow.description.isEmpty()) {
        auto *description = new Label(workflow.description.simplified(), Font::Body, Role::SecondaryText);
        description->setWordWrap(true);
        form()->addWidget(description);
        form()->addSpacing(2 * unit);
    }
    m_parameters->setValues(given);
    form()->addWidget(m_parameters);
    if (m_parameters->hasHidden()) {
        auto *more = new QPushButton(tr("All Parameters"));
        more->setAutoDefault(false);
        setButtonKind(more, ButtonKind::Link);
        form()->addWidget(more, 0, Qt::AlignRight);
        connect(more, &QPushButton::clicked, this, [this, more] {
            m_parameters->showHidden();
            more->hide();
            fitForm();
        });
    }
    m_removal->setObjectName("removal");
    m_removal->setFrameShape(QFrame::StyledPanel);
    m_removal->hide();
    form()->addWidget(m_removal);
    finishForm(*m_view.blueprint, deployment.debugging(), workflowTitle(workflow.name).replace(u'&', "&&"));
    if (!workflow::isStaged(workflow, m_view.extensions))
        refuseRehearsing(tr("A custom workflow's own code could change real things, even in a rehearsal."));
    m_parameters->focusFirst(given.names());

    connect(m_parameters, &InputsForm::changed, this, &WorkflowDialog::preview);
    connect(&deployment, &OpenDeployment::blueprintChanged, this, [this] { done(Rejected); });
    listDeployments();
    preview();
}

void WorkflowDialog::listDeployments()
{
    // A manager may hold very many, and does not say how they hang together.
    if (target()->manager()) {
        m_deployments.emplace();
        return;
    }
    target()->deployments().list().then(this, [this](const Result<QList<targets::DeploymentSummary>> &all) {
        m_deployments = all ? *all : QList<targets::DeploymentSummary>();
        if (m_workflow == u"uninstall" && !targets::servicesOf(deploymentId(), *m_deployments).isEmpty())
            m_parameters->showField("recursive");
        preview();
    });
}

QList<targets::DeploymentSummary>
WorkflowDialog::deploymentsRemovedWith(const debugger::Removal &removal) const
{
    const bool isRecursive =
        m_workflow == u"uninstall" && Value(m_parameters->values())["recursive"].toBool();
    QStringList ids;
    for (const model::Instance &instance : removal.deleted + removal.borrowed)
        ids.append(instance.id);
    QList<targets::DeploymentSummary> removed =
        targets::uninstalledWith(m_view.deployment, ids, *m_deployments, isRecursive);
    removed.removeIf([](const targets::DeploymentSummary &each) { return each.liveInstances == 0; });
    return removed;
}

void WorkflowDialog::preview()
{
    holdBack(true);
    if (!m_deployments)
        return;
    checkSoon();
    runInBackground(
        this,
        [view = m_view, workflow = m_workflow, parameters = m_parameters->values()] {
            return debugger::previewRemoval(view, workflow, parameters);
        },
        [this, number = ++m_previews](const Result<debugger::Removal> &removal) {
            if (number == m_previews)
                showRemoval(removal);
        });
}

void WorkflowDialog::showRemoval(const Result<debugger::Removal> &removal)
{
    // Why a workflow would refuse is for the pre-flight to say.
    debugger::Removal known = removal ? *removal : debugger::Removal();
    Facts facts;
    addSection(facts,
               m_workflow == u"heal" || m_workflow == u"reinstall" ? tr("May be deleted and made again")
                                                                   : tr("Will be stopped and deleted"),
               factsOf(known.deleted, {"delete", Role::Failed}));
    Facts others;
    for (const targets::DeploymentSummary &other : deploymentsRemovedWith(known)) {
        known.borrowed.removeIf([&](const model::Instance &instance) {
            return m_view.deployment.deploymentUsedBy(instance.id) == other.deployment.id;
        });
        others << Fact{.icon = "component",
                       .role = Role::Failed,
                       .title = other.deployment.id,
                       .aside = tr("%n instances", nullptr, other.liveInstances)};
    }
    addSection(facts, tr("Deployments that go too"), others);
    addSection(facts, tr("External, and so left as it is"), factsOf(known.borrowed, {"link", Role::Accent}));
    m_removal->setFacts(facts);
    m_removal->setVisible(!facts.isEmpty());
    int height = 3 * unit;
    for (int row = 0; row < facts.size(); ++row)
        height += m_removal->sizeHintForRow(row);
    m_removal->setFixedHeight(std::min(height, 60 * unit));
    const bool isReal = !target()->isRehearsal();
    const bool destroys =
        isReal
        && (!known.deleted.isEmpty() || !others.isEmpty() || takesDown(m_workflow, m_parameters->values()));
    setRunKind(destroys ? ButtonKind::Danger : ButtonKind::Primary);
    // What a workflow of the blueprint's own does is not known, nor what one does that cannot be foreseen.
    const bool isForeseen =
        removal && workflow::isStaged(*m_view.blueprint->workflows.find(m_workflow), m_view.extensions);
    runButton()->setDefault(!destroys && (isForeseen || !isReal));
    holdBack(false);
    fitForm();
}

bool WorkflowDialog::prepare()
{
    return m_parameters->checkedValues().has_value();
}

Async<targets::Launch> WorkflowDialog::send(targets::Target &to, const model::RunOptions &options,
                                            bool checkOnly)
{
    const ValueMap parameters = m_parameters->values();
    const dsl::Schema &declared = m_view.blueprint->workflows.find(m_workflow)->parameters;
    const bool hasCustom =
        std::ranges::any_of(parameters, [&](const Entry &each) { return !declared.contains(each.name); });
    return to.runs().start({.deploymentId = deploymentId(),
                            .workflow = m_workflow,
                            .parameters = parameters,
                            .options = options,
                            .allowCustomParameters = hasCustom,
                            .checkOnly = checkOnly,
                            .force = isForced()});
}

} // namespace cyano::ui
