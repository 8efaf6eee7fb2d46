#include "ui/console/details/details_panel.h"

#include "ui/common/theme/panel.h"
#include "ui/console/details/facts.h"
#include "ui/console/details/notes.h"
#include "ui/console/details/state_page.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/picking.h"
#include "ui/console/run/refresher.h"
#include "ui/console/run/relatives.h"
#include "ui/console/run/run_words.h"
#include "ui/console/run/value_tree.h"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace cyano::ui {

using theme::unit;

namespace {
constexpr int refreshMs = 150;
}

DetailsPanel::DetailsPanel(OpenDeployment *deployment, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_refresher(new Refresher(this, refreshMs, [this] { refresh(); })),
      m_heading(new QWidget),
      m_tile(new Tile),
      m_title(new Label({}, Font::Title)),
      m_subtitle(new Label({}, Font::Small, Role::SecondaryText)),
      m_instances(new QComboBox),
      m_pages(new QStackedWidget),
      m_empty(new EmptyState({"generic"}, {})),
      m_tabs(new QTabWidget),
      m_state(new StatePage(deployment)),
      m_operations(new FactList(tr("Operations"))),
      m_relations(new FactList(tr("Relationships"))),
      m_properties(new ValueTree(tr("Properties"))),
      m_facts(new FactList(tr("Details"))),
      m_outputNote(new NoteCard("outputNote"))
{
    m_title->setElideMode(Qt::ElideMiddle);
    m_subtitle->setElideMode(Qt::ElideRight);
    m_instances->setAccessibleName(tr("Instance"));
    m_instances->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *heading = new QGridLayout(m_heading);
    heading->setContentsMargins(4 * unit, unit, 4 * unit, unit);
    heading->setHorizontalSpacing(3 * unit);
    heading->setVerticalSpacing(2);
    heading->addWidget(m_tile, 0, 0, 2, 1);
    heading->addWidget(m_title, 0, 1);
    heading->addWidget(m_subtitle, 1, 1);
    heading->addWidget(m_instances, 2, 0, 1, 2, Qt::AlignBottom);

    m_operations->setObjectName("operations");
    m_relations->setObjectName("relations");
    m_facts->setObjectName("facts");
    m_properties->setEmptyText(tr("This node has no properties."));
    m_tabs->setDocumentMode(true);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->tabBar()->setProperty("isCompact", true);
    m_tabs->tabBar()->setAccessibleName(tr("Details"));
    m_tabs->addTab(m_state, tr("State"));
    m_tabs->addTab(m_operations, tr("Tasks"));
    m_tabs->addTab(m_relations, tr("Relations"));
    m_tabs->addTab(m_properties, tr("Properties"));
    auto *outputPage = new QScrollArea;
    outputPage->setAccessibleName(tr("Details"));
    outputPage->setFrameShape(QFrame::NoFrame);
    outputPage->setWidgetResizable(true);
    outputPage->setWidget(stackUp({{m_outputNote, 0}, {new QWidget, 1}}));
    m_outputPage = outputPage;
    for (QWidget *page : std::initializer_list<QWidget *>{m_empty, m_tabs, m_facts, m_outputPage})
        m_pages->addWidget(page);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_heading);
    column->addWidget(m_pages, 1);

    const auto select = [this](const Pick &pick) { m_deployment->select(pick, this); };
    for (const FactList *list : {m_operations, m_relations, m_facts})
        connect(list, &FactList::picked, this, select);
    connect(m_outputNote, &NoteCard::picked, this, select);
    connect(m_operations, &QListWidget::doubleClicked, this, &DetailsPanel::showState);
    connect(m_instances, &QComboBox::textActivated, this,
            [select](const QString &id) { select({.instanceId = id}); });
    connect(m_tabs, &QTabWidget::currentChanged, m_refresher, &Refresher::requestNow);
    connect(deployment, &OpenDeployment::changed, m_refresher, &Refresher::request);
    connect(&deployment->relatives(), &Relatives::changed, m_refresher, &Refresher::request);
    connect(deployment, &OpenDeployment::recordingChanged, m_refresher, &Refresher::request);
    connect(deployment, &OpenDeployment::picked, this, [this] {
        if (!m_deployment->pick().property.isEmpty())
            showState();
        m_refresher->requestNow();
    });
}

void DetailsPanel::showState()
{
    m_tabs->setCurrentWidget(m_state);
}

void DetailsPanel::refresh()
{
    const IndexedView &view = m_deployment->view();
    const Pick &pick = m_deployment->pick();
    const dsl::Node *node = view.node(pick.node);
    const bool isEdge = node && pick.relationship >= 0 && pick.task < 0;
    m_heading->setVisible(view.blueprint != nullptr);
    m_instances->setVisible(node && !isEdge && view.instancesOf(node->name).size() > 1);
    static_cast<QGridLayout *>(m_heading->layout())
        ->setRowMinimumHeight(2, m_instances->isHidden() ? 0 : theme::controlHeight + 2 * unit);
    if (!view.blueprint) {
        m_empty->setContent({"generic"}, tr("What you select is explained here."));
        m_pages->setCurrentWidget(m_empty);
    } else if (isEdge) {
        const dsl::Relationship relationship = node->relationships.value(pick.relationship);
        showHeading({"link", Role::Accent}, QStringLiteral("%1 → %2").arg(node->name, relationship.target),
                    relationship.type.section(u'.', -1));
        showFacts(edgeFacts(view, *node, pick.relationship));
    } else if (node) {
        showNode(*node);
    } else if (const dsl::Group *group = view.blueprint->groups.find(pick.group)) {
        showHeading({"group", Role::Function}, group->name,
                    view.blueprint->scalingGroups.contains(group->name) ? tr("Scaling group") : tr("Group"));
        showFacts(groupFacts(view, *group));
    } else if (const dsl::Output *output = findOutput(*view.blueprint, pick.output)) {
        showOutput(*output);
    } else {
        showHeading({"overview", Role::Accent}, view.deployment.id,
                    QFileInfo(view.deployment.blueprintPath).fileName() + separator
                        + tr("created %1").arg(timeText(view.deployment.createdAt)));
        showFacts(deploymentFacts(view, m_deployment->now()));
    }
}

void DetailsPanel::showHeading(const theme::Glyph &glyph, const QString &title, const QString &subtitle)
{
    m_tile->setGlyph(glyph);
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

void DetailsPanel::showFacts(const Facts &facts)
{
    m_facts->setFacts(facts);
    m_facts->highlight(
        [this](const Fact &fact) { return !fact.pick.isEmpty() && fact.pick == m_deployment->pick(); });
    m_pages->setCurrentWidget(m_facts);
}

void DetailsPanel::showNode(const dsl::Node &node)
{
    const IndexedView &view = m_deployment->view();
    const theme::Glyph glyph = theme::glyphForType(node.typeHierarchy);
    const model::Instance *instance = m_deployment->instanceInView();
    if (!instance) {
        showHeading(glyph, node.name, tr("No instances"));
        return showFacts(relationFacts(*view.blueprint, node));
    }
    QStringList ids;
    for (const model::Instance *sibling : view.instancesOf(node.name))
        ids.append(sibling->id);
    if (std::exchange(m_instanceIds, ids) != ids) {
        m_instances->clear();
        m_instances->addItems(ids);
    }
    m_instances->setCurrentIndex(int(ids.indexOf(instance->id)));
    QStringList facts{stateWord(instance->state)};
    if (ids.size() > 1)
        facts.append(tr("%1 of %2").arg(m_instances->currentIndex() + 1).arg(ids.size()));
    if (!instance->hostId.isEmpty() && instance->hostId != instance->id)
        facts.append(tr("on %1").arg(instance->hostId));
    showHeading(glyph, instance->id, facts.join(separator));

    m_pages->setCurrentWidget(m_tabs);
    if (m_tabs->currentWidget() == m_state) {
        m_state->showInstance(*instance);
    } else if (m_tabs->currentWidget() == m_operations) {
        m_operations->setFacts(operationFacts(view, instance->id));
        m_operations->highlight([task = m_deployment->pick().task](const Fact &fact) {
            return task >= 0 && fact.pick.task == task;
        });
    } else if (m_tabs->currentWidget() == m_relations) {
        m_relations->setFacts(relationFacts(*view.blueprint, node));
        m_relations->clearSelection();
    } else {
        m_properties->setValues(node.name, node.properties.map());
    }
}

void DetailsPanel::showOutput(const dsl::Output &output)
{
    m_deployment->wantRecording();
    showHeading({"output", Role::Accent}, output.name, output.description.simplified());
    const QList<debugger::Trace> traces = debugger::traceOutput(
        m_deployment->view(), output,
        m_deployment->moment() ? QList<model::Change>() : m_deployment->recording().history,
        m_deployment->relatives().views());
    m_outputNote->setNote(
        traces.isEmpty()
            ? Note{Role::Accent, tr("The blueprint gives this value directly"), {{valueText(output.value)}}}
            : noteOnTrace(*m_deployment, traces.first(), {.output = output.name}));
    m_pages->setCurrentWidget(m_outputPage);
}

} // namespace cyano::ui
