#include "ui/console/terraform/plan_panel.h"

#include "core/plugins/terraform/formats/board.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/refresher.h"
#include "ui/console/terraform/diff_view.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace cyano::ui {

namespace {

const QString planWorkflow = QStringLiteral("terraform_plan");

} // namespace

PlanPanel::PlanPanel(OpenDeployment *deployment, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_refresher(new Refresher(this, 200, [this] { refresh(); })),
      m_banner(new Banner),
      m_pages(new QStackedWidget),
      m_diff(new DiffView(tr("Terraform's plan"), 2)),
      m_tools(new QWidget),
      m_plan(new QPushButton(tr("Make a Plan"))),
      m_apply(new QPushButton(tr("Apply This Plan")))
{
    m_diff->setObjectName("plan");
    m_diff->setFrameShape(QFrame::NoFrame);
    m_pages->addWidget(new EmptyState({"module"}, tr("Make a plan to see what Terraform would change.")));
    m_pages->addWidget(m_diff);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->addWidget(m_plan);
    row->addWidget(m_apply);
    m_plan->setToolTip(tr("Reads each module's source again, and changes nothing."));

    connect(m_plan, &QPushButton::clicked, this, [this] { start(planWorkflow, {}); });
    connect(m_apply, &QPushButton::clicked, this,
            [this] { start("reload_terraform_template", m_parameters); });
    connect(deployment, &OpenDeployment::changed, m_refresher, &Refresher::request);
    connect(deployment, &OpenDeployment::blueprintChanged, this, [this] { m_refusal.clear(); });
}

bool PlanPanel::isRelevant() const
{
    const dsl::BlueprintPtr &blueprint = m_deployment->live().blueprint;
    return blueprint && std::ranges::any_of(blueprint->nodes, [](const dsl::Node &node) {
               return node.derivesFrom(terraform::moduleType);
           });
}

void PlanPanel::refresh()
{
    const IndexedView &view = m_deployment->live();
    QStringList plans;
    bool isPending = false;
    for (const model::Instance &instance : view.instances) {
        const Value note = Value(instance.notes)[terraform::planNote];
        // A Cloudify Manager has only the runtime property.
        const Value text = note.isMap() ? note["text"] : Value(instance.runtimeProperties)["plain_text_plan"];
        if (text.isTruthy())
            plans.append("# " + instance.id + u'\n' + text.string());
        isPending = isPending || note["digest"].isTruthy();
    }
    m_diff->setDiff(plans.join(u"\n\n"));
    m_pages->setCurrentIndex(plans.isEmpty() ? 0 : 1);

    m_parameters = {};
    // The window never has a secret's value to pass on.
    bool hasSecret = false;
    for (const model::Execution &execution : view.executions) {
        if (execution.workflow == planWorkflow) {
            m_parameters = execution.parameters;
            hasSecret = execution.hidesSecrets;
        }
    }
    // The stored ones include the defaults, and an empty filter is refused if it is given.
    for (const Entry &parameter : ValueMap(m_parameters)) {
        if (!parameter.value.isTruthy())
            m_parameters.remove(parameter.name);
    }
    m_plan->setEnabled(!view.isRunning());
    m_apply->setEnabled(!view.isRunning() && isPending && !hasSecret);
    if (!m_refusal.isEmpty())
        m_banner->showMessage(Role::Failed, m_refusal);
    else if (isPending && hasSecret)
        m_banner->showMessage(
            Role::Accent, tr("To apply this plan, run reload_terraform_template with the same parameters."));
    else if (isPending)
        m_banner->showMessage(Role::Accent, tr("Nothing of this has been applied yet."));
    else
        m_banner->hide();
}

void PlanPanel::start(const QString &workflow, const ValueMap &parameters)
{
    m_plan->setEnabled(false);
    m_apply->setEnabled(false);
    const auto answered = [this](const Result<targets::Launch> &launch) {
        QStringList reasons = launch ? QStringList() : QStringList(launch.error());
        for (const Diagnostic &finding : launch ? launch->findings : Diagnostics()) {
            const QString place =
                finding.range.path() + u':' + QString::number(finding.range.start().line) + ": ";
            if (finding.severity == Severity::Error)
                reasons.append((finding.range.isValid() ? place : QString()) + finding.message());
        }
        m_refusal = reasons.join(u'\n');
        m_refresher->requestNow();
    };
    m_deployment->target()->runs().start({m_deployment->id(), workflow, parameters}).then(this, answered);
}

} // namespace cyano::ui
