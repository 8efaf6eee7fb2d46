#include "ui/console/instance_panel.h"

#include "ui/console/run_words.h"
#include "ui/console/value_tree.h"
#include "ui/theme/panel.h"
#include "ui/theme/two_line_delegate.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QListWidget>
#include <QTabWidget>

namespace cyano::ui {

using theme::unit;

namespace {
constexpr qsizetype longestFailure = 600;
}

QWidget *makeSectionCaption(const QString &text)
{
    auto *caption = new Label(text, Font::Caption, Role::SecondaryText);
    caption->setContentsMargins(4 * unit, 3 * unit, 4 * unit, unit);
    return caption;
}

InstancePanel::InstancePanel(QWidget *parent)
    : QWidget(parent),
      m_empty(new EmptyState({"generic"}, {})),
      m_content(new QWidget),
      m_tile(new Tile),
      m_title(new Label({}, Font::Title)),
      m_subtitle(new Label({}, Font::Small, Role::SecondaryText)),
      m_instances(new QComboBox),
      m_failure(new Banner),
      m_runtimeProperties(new ValueTree(tr("Runtime properties"))),
      m_properties(new ValueTree(tr("Properties"))),
      m_operations(new QListWidget)
{
    m_title->setElideMode(Qt::ElideMiddle);
    m_subtitle->setElideMode(Qt::ElideRight);
    m_instances->setAccessibleName(tr("Instance"));
    m_instances->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *heading = new QGridLayout;
    heading->setContentsMargins(4 * unit, unit, 4 * unit, unit);
    heading->setHorizontalSpacing(3 * unit);
    heading->setVerticalSpacing(2);
    heading->addWidget(m_tile, 0, 0, 2, 1);
    heading->addWidget(m_title, 0, 1);
    heading->addWidget(m_subtitle, 1, 1);
    heading->addWidget(m_instances, 2, 0, 1, 2);

    m_runtimeProperties->setObjectName("runtimeProperties");
    m_runtimeProperties->setEmptyText(tr("No operation has set any."));
    m_properties->setEmptyText(tr("This node has no properties."));
    QWidget *state = stackUp(
        {{m_failure, 0}, {makeSectionCaption(tr("Runtime properties")), 0}, {m_runtimeProperties, 1}});

    m_operations->setAccessibleName(tr("Operations of the last run"));
    m_operations->setFrameShape(QFrame::NoFrame);
    m_operations->setSelectionMode(QAbstractItemView::NoSelection);
    m_operations->setItemDelegate(new TwoLineDelegate(this));
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(state, tr("State"));
    tabs->addTab(m_operations, tr("Operations"));
    tabs->addTab(m_properties, tr("Properties"));

    auto *column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(tabs);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_content);
    layout->addWidget(m_empty);
    showNode({}, {}, {});
    connect(m_instances, &QComboBox::textActivated, this, &InstancePanel::instanceChosen);
}

void InstancePanel::showNode(const targets::DeploymentView &view, const QString &name,
                             const QString &instanceId)
{
    QList<const workflow::Instance *> instances;
    QStringList ids;
    for (const workflow::Instance &instance : view.instances) {
        if (instance.node == name) {
            instances.append(&instance);
            ids.append(instance.id);
        }
    }
    const dsl::Node *node = view.blueprint && !ids.isEmpty() ? view.blueprint->nodes.find(name) : nullptr;
    m_content->setVisible(node);
    m_empty->setVisible(!node);
    if (!node) {
        m_empty->setContent({"generic"}, name.isEmpty()
                                             ? tr("Select a node to see its state and runtime properties.")
                                             : tr("%1 has no instances.").arg(name));
        return;
    }

    const int position = std::max(0, int(ids.indexOf(instanceId)));
    const workflow::Instance &instance = *instances[position];
    if (m_instances->property("ids") != ids) {
        m_instances->setProperty("ids", ids);
        m_instances->clear();
        m_instances->addItems(ids);
    }
    m_instances->setCurrentIndex(position);
    m_instances->setVisible(ids.size() > 1);

    QStringList facts{stateWord(instance.state)};
    if (ids.size() > 1)
        facts.append(tr("%1 of %2").arg(position + 1).arg(ids.size()));
    if (!instance.hostId.isEmpty() && instance.hostId != instance.id)
        facts.append(tr("on %1").arg(instance.hostId));
    m_tile->setGlyph(theme::glyphForType(node->typeHierarchy));
    m_title->setText(instance.id);
    m_subtitle->setText(facts.join(QStringLiteral("  ·  ")));
    m_runtimeProperties->setValues(instance.id, instance.runtimeProperties);
    m_properties->setValues(instance.id, node->properties.map());
    showOperations(view, instance.id);
}

void InstancePanel::showOperations(const targets::DeploymentView &view, const QString &instanceId)
{
    QString failure;
    int rows = 0;
    for (const store::TaskRecord &task : view.tasks) {
        if (task.instanceId != instanceId || !task.isOperation())
            continue;
        if (rows == m_operations->count())
            m_operations->addItem(QString());
        QListWidgetItem *item = m_operations->item(rows++);
        const bool stopped =
            !view.executions.last().isActive() && !task.isOver() && task.status != store::TaskStatus::Failed;
        const Verdict verdict = stopped ? Verdict{{"skipped"}, tr("Not done")} : verdictOf(task);
        item->setText(shortOperation(task.operation));
        item->setIcon(theme::icon(verdict.glyph.icon, verdict.glyph.role));
        item->setData(TwoLineDelegate::AsideRole, verdict.text);
        item->setData(TwoLineDelegate::DetailRole, task.side == workflow::Task::Side::Node
                                                       ? task.operation.section(u'.', -2, -2)
                                                       : tr("relationship to %1").arg(task.link.targetId));
        item->setToolTip(theme::plainToolTip((task.operation + u'\n' + task.error).trimmed()));
        if (task.status == store::TaskStatus::Failed && failure.isEmpty())
            failure =
                tr("%1 failed: %2").arg(shortOperation(task.operation), task.error.left(longestFailure));
    }
    while (m_operations->count() > rows)
        delete m_operations->takeItem(rows);
    if (failure.isEmpty())
        m_failure->hide();
    else
        m_failure->showMessage(Role::Failed, failure);
}

} // namespace cyano::ui
