#include "ui/console/pages/console.h"

#include "ui/common/installing/install_dialog.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/pages/deployment_catalog.h"
#include "ui/console/pages/deployment_list.h"
#include "ui/console/pages/deployment_page.h"
#include "ui/console/pages/live_canvas.h"
#include "ui/console/pages/outage_banner.h"
#include "ui/console/pages/overview_page.h"
#include "ui/console/pages/removed_dialog.h"
#include "ui/console/pages/run_bar.h"
#include "ui/console/pages/run_commands.h"
#include "ui/console/pages/run_notice.h"
#include "ui/console/pages/secrets_panel.h"
#include "ui/console/pages/update_dialog.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/repairs.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace cyano::ui {

using theme::unit;

Console::Console(targets::Target *target, QWidget *parent)
    : QStackedWidget(parent),
      m_target(target),
      m_catalog(new DeploymentCatalog(this)),
      m_deployment(new OpenDeployment(this)),
      m_list(new DeploymentList(m_catalog)),
      m_page(new DeploymentPage(m_deployment, stackUp({{m_catalog->makeSearch(), 0}, {m_list, 1}}), target)),
      m_overview(makeOverview()),
      m_commands(new RunCommands(m_deployment, m_page))
{
    // Until it is known whether there is one deployment to open, Qt Quick need not start.
    addWidget(new QWidget);
    addWidget(m_overview);
    addWidget(m_page);
    auto *runBar = new RunBar(m_deployment, m_commands, this);
    m_runBar = runBar;

    connect(runBar, &RunBar::overviewChosen, this, &Console::showOverview);
    connect(m_list, &DeploymentList::chosen, this, &Console::openRow);
    connect(m_catalog, &DeploymentCatalog::changed, this, &Console::followCatalog);
    connect(m_page->canvas(), &CanvasView::menuAboutToShow, this, [this](QMenu *menu) {
        if (!m_deployment->selected().isRelative())
            m_commands->fillMenu(*menu);
    });
    connect(m_page, &DeploymentPage::notified, this, &Console::notified);
    connect(m_page, &DeploymentPage::editRequested, this,
            [this](const SourceRange &range) { emit designRequested(m_deployment->blueprintFile(), range); });
    connect(m_page, &DeploymentPage::revisionRequested, this, &Console::askToUpdate);
    connect(m_deployment, &OpenDeployment::updateRequested, this,
            [this] { emit updateRequested(m_deployment->live().deployment); });
    connect(m_commands, &RunCommands::launched, this,
            [this](const Launched &run) { showRunOn(m_deployment->target(), run); });
    connect(m_page->notice(), &RunNotice::adoptionRequested, m_commands, &RunCommands::repeatAdoptingState);
    connect(m_commands, &RunCommands::rehearsalEnded, this, [this] { endRehearsal(m_deployment->target()); });
    connect(m_deployment, &OpenDeployment::changed, this, &Console::viewChanged);
    connect(m_deployment, &OpenDeployment::refused, this, &Console::notified);
    connect(m_deployment, &OpenDeployment::orderRequested, this, [this](const debugger::MissingOrder &order) {
        emit orderRequested(m_deployment->selected().blueprintFile(), order);
    });
    connect(m_deployment, &OpenDeployment::visitRequested, this, &Console::visit);
    // Queued, since it destroys the watch that says so.
    connect(m_deployment, &OpenDeployment::removed, this, &Console::showOverview, Qt::QueuedConnection);
    m_catalog->addTarget(target);
}

Console::~Console()
{
    // The panels go before what they show, and that before the rehearsals.
    m_deployment->disconnect();
    m_catalog->disconnect();
    delete m_runBar;
    delete m_page;
    delete m_overview;
    delete m_deployment;
}

QWidget *Console::makeOverview()
{
    auto *cards = new OverviewPage(m_catalog);
    connect(cards, &OverviewPage::chosen, this, &Console::openRow);
    connect(cards, &OverviewPage::designChosen, this, [this] { emit designRequested({}, {}); });
    auto *problem = new Banner;
    connect(m_catalog, &DeploymentCatalog::changed, problem, &QWidget::hide);
    connect(m_catalog, &DeploymentCatalog::failed, problem, [this, problem](const QString &message) {
        problem->showMessage(Role::Failed, message);
        if (!m_deployment->target())
            setCurrentWidget(m_overview);
    });

    auto *secrets = new SecretsPanel(m_target);
    auto *heading = new QWidget;
    auto *tools = new QHBoxLayout(heading);
    tools->setContentsMargins(0, 0, 2 * unit, unit);
    tools->addWidget(makeSectionCaption(tr("Secrets")), 1);
    tools->addWidget(secrets->tools(), 0, Qt::AlignBottom);
    auto *removed = new QPushButton(tr("Removed Deployments"));
    removed->setObjectName("removedDeployments");
    setButtonKind(removed, ButtonKind::Link);
    connect(removed, &QPushButton::clicked, this, [this] { (new RemovedDialog(m_target, this))->open(); });
    QWidget *side = stackUp({{heading, 0}, {secrets, 1}, {makeHairline(), 0}, {removed, 0}});
    side->setFixedWidth(70 * unit);
    side->setBackgroundRole(QPalette::Base);
    side->setAutoFillBackground(true);

    auto *overview = new QWidget;
    auto *row = new QHBoxLayout(overview);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(
        stackUp({{new OutageBanner(m_target), 0}, {problem, 0}, {m_catalog->makeSearch(), 0}, {cards, 1}}),
        1);
    row->addWidget(makeHairline(Qt::Vertical));
    row->addWidget(side);
    return overview;
}

const model::DeploymentView &Console::view() const
{
    return m_deployment->view();
}

CanvasView *Console::canvas() const
{
    return m_page->canvas();
}

PanelPage *Console::panels() const
{
    return m_page;
}

QList<QAction *> Console::commands() const
{
    return m_commands->actions() << m_commands->workflowsMenu()->menuAction();
}

void Console::showOverview()
{
    open(nullptr, {});
}

void Console::open(targets::Target *target, const QString &id)
{
    m_mayChoose = false;
    m_deployment->open(target, id);
    m_list->markCurrent(m_catalog->indexOf(target, id));
    const QWidget *before = currentWidget();
    setCurrentWidget(target ? m_page : m_overview);
    if (target && before != m_page && isVisible())
        canvas()->setFocus();
}

void Console::visit(const QString &id, const Pick &pick)
{
    // Later, since it destroys the panel or the picture that has asked.
    QTimer::singleShot(0, this, [this, id, pick, target = m_deployment->target()] {
        if (target != m_deployment->target())
            return;
        open(target, id);
        m_deployment->select(pick);
        canvas()->setFocus();
    });
}

void Console::openRow(int row)
{
    const DeploymentCatalog::Entry entry = m_catalog->entries().value(row);
    open(entry.target, entry.deployment.id);
}

void Console::showRun(const Launched &run)
{
    showRunOn(m_target, run);
}

void Console::showRunOn(targets::Target *target, const Launched &run)
{
    open(run.rehearsal ? run.rehearsal.get() : target, run.deploymentId);
    m_page->showFindings(run.findings);
    if (!run.rehearsal)
        return;
    // A deployment has one rehearsal at a time.
    for (const DeploymentCatalog::Entry &entry : QList(m_catalog->entries())) {
        if (entry.target != m_target && entry.deployment.id == run.deploymentId)
            endRehearsal(entry.target);
    }
    m_rehearsals.append(run.rehearsal);
    m_catalog->addTarget(run.rehearsal.get());
}

void Console::retryWithEdits(const targets::ImportResolverFactory &imports, bool acceptsMovedCloud)
{
    // A second click would find the deployment busy.
    if (std::exchange(m_isRetrying, true))
        return;
    const auto report = [this, imports, id = m_deployment->id()](const Result<targets::Launch> &launch) {
        m_isRetrying = false;
        if (!launch || launch->executionId.isEmpty()) {
            QList<Answer> answers =
                InstallDialog::answersTo(launch ? launch->findings : Diagnostics(), this, [] {});
            if (launch && id == m_deployment->id()
                && std::ranges::count(launch->findings, QString("reload-needs-update"), &Diagnostic::code)
                       > 0)
                answers.append({tr("Update…"), [this] { emit m_deployment->updateRequested(); }});
            const QString reason = launch ? listFindings(launch->findings, Severity::Error) : launch.error();
            if (id == m_deployment->id() && blamesMovedCloud(reason))
                answers.append(
                    answerForMovedCloud(window(), [this, imports] { retryWithEdits(imports, true); }));
            return showError(window(), tr("Nothing was retried"), reason, answers);
        }
        showRun({id, launch->findings});
        emit retried();
    };
    const targets::ResumeRequest request{.executionId = m_deployment->live().run().id,
                                         .acceptsMovedCloud = acceptsMovedCloud,
                                         .reload = imports};
    m_target->runs().resume(request).then(this, report);
}

void Console::askToUpdate(int revision)
{
    targets::Target *target = m_deployment->target();
    const QString id = m_deployment->id();
    const auto show = [this, target, id](const Result<model::RevisionPtr> &stored) {
        if (!stored)
            return emit notified(stored.error());
        if (target != m_deployment->target() || id != m_deployment->id()
            || std::ranges::any_of(findChildren<LaunchDialog *>(), &QWidget::isVisible))
            return;
        const model::Revision &wanted = **stored;
        const QString title = wanted.number == m_deployment->live().deployment.revision
                                  ? tr("Edit the Inputs of %1").arg(id)
                                  : tr("Return %1 to Revision %2").arg(id, QString::number(wanted.number));
        const DeploySource source{.blueprint = wanted.blueprint,
                                  .breakpoints = m_deployment->debugging().breakpoints};
        auto *dialog = new UpdateDialog(title, target, id, source, wanted.givenInputs, wanted.number, m_page);
        connect(dialog, &LaunchDialog::launched, this,
                [this, target](const Launched &run) { showRunOn(target, run); });
        dialog->open();
    };
    target->updates().revision(id, revision).then(this, show);
}

void Console::endRehearsal(targets::Target *rehearsal)
{
    if (m_deployment->target() == rehearsal) {
        const QString id = m_deployment->id();
        m_catalog->indexOf(m_target, id) < 0 ? showOverview() : open(m_target, id);
    }
    m_catalog->removeTarget(rehearsal);
    m_rehearsals.removeIf([rehearsal](const auto &each) { return each.get() == rehearsal; });
}

void Console::followCatalog()
{
    const QList<DeploymentCatalog::Entry> &entries = m_catalog->entries();
    m_list->markCurrent(m_catalog->indexOf(m_deployment->target(), m_deployment->id()));
    if (!m_mayChoose)
        return;
    const auto isRunning = [](const DeploymentCatalog::Entry &entry) {
        return entry.lastExecution && entry.lastExecution->isActive()
               && entry.lastExecution->caller.executionId.isEmpty();
    };
    // The only one there is, or the only one that runs, is what the user has come for.
    if (entries.size() == 1)
        openRow(0);
    else if (std::ranges::count_if(entries, isRunning) == 1)
        openRow(int(std::ranges::find_if(entries, isRunning) - entries.begin()));
    else
        setCurrentWidget(m_overview);
    m_mayChoose = entries.isEmpty() && m_catalog->search().isEmpty();
}

} // namespace cyano::ui
