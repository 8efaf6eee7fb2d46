#include "ui/console/log/log_panel.h"

#include "core/base/threads.h"
#include "core/blueprint/dsl/components.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/log/log_delegate.h"
#include "ui/console/log/log_export.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/relatives.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {

constexpr int typingMs = 100;

/// The selected instances, and all that are in the children of those that are Components.
QStringList pickedWithChildren(const OpenDeployment &deployment)
{
    QStringList ids = deployment.pickedInstances();
    QStringList children;
    for (const QString &id : std::as_const(ids))
        children.append(deployment.live().deployment.childOf(id));
    while (!children.isEmpty()) {
        const OpenDeployment *child = deployment.relatives().find(children.takeFirst());
        for (const model::Instance &instance : child ? child->live().instances : QList<model::Instance>()) {
            ids.append(instance.id);
            children.append(child->live().deployment.childOf(instance.id));
        }
    }
    return ids;
}

} // namespace

LogPanel::LogPanel(OpenDeployment *deployment, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_model(new LogModel(this)),
      m_view(new QTableView),
      m_delegate(new LogDelegate(this)),
      m_empty(new EmptyState({"terminal"}, {})),
      m_tools(new QWidget(this))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    layout->addWidget(m_empty);
    makeTools();
    makeView();
    followScrolling();
    updateEmptyState();

    connect(m_model, &LogModel::rowsInserted, this, &LogPanel::updateEmptyState);
    connect(m_model, &LogModel::modelReset, this, &LogPanel::updateEmptyState);
    connect(m_model, &LogModel::failed, this, &LogPanel::notified);
    connect(
        m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
        [this] {
            // Taking the focus, or losing rows, moves the current line without selecting it.
            if (m_view->selectionModel()->isSelected(m_view->currentIndex()))
                pickLine(m_view->currentIndex());
        },
        Qt::QueuedConnection);
    connect(m_view, &QTableView::clicked, this, &LogPanel::pickLine);
    connect(deployment, &OpenDeployment::picked, this, &LogPanel::showPick);
    connect(deployment, &OpenDeployment::changed, this, &LogPanel::followLog);
    connect(&deployment->relatives(), &Relatives::changed, this, &LogPanel::followLog);
}

void LogPanel::followLog()
{
    m_children->setVisible(canIncludeChildren());
    applyFilter();
    m_model->setLastEventId(
        std::max(m_deployment->live().lastEventId, m_deployment->relatives().lastEventId()));
}

bool LogPanel::canIncludeChildren() const
{
    const auto usesDeployment = [](const dsl::Node &node) {
        return dsl::isComponent(node) || node.derivesFrom(dsl::names::sharedResource);
    };
    const dsl::BlueprintPtr &blueprint = m_deployment->live().blueprint;
    return blueprint && !m_deployment->target()->manager()
           && std::ranges::any_of(blueprint->nodes, usesDeployment);
}

void LogPanel::makeView()
{
    // A table with rows of one height costs nothing for the rows that it does not show.
    m_view->setModel(m_model);
    m_view->setItemDelegate(m_delegate);
    m_view->setObjectName("log");
    m_view->setAccessibleName(tr("Log"));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_view->horizontalHeader()->hide();
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(5 * unit + 2);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto add = [this](const QString &icon, const QString &text, const QKeySequence &keys,
                            const auto &run) {
        m_view->addAction(theme::icon(icon), text, keys, this, run)->setShortcutContext(Qt::WidgetShortcut);
    };
    add("copy", tr("&Copy"), QKeySequence::Copy, &LogPanel::copySelection);
    add("arrow-up", tr("Go to the &First Line"), Qt::Key_Home, [this] { scrollToTime(0); });
    add("arrow-down", tr("Go to the &Last Line"), Qt::Key_End, [this] { m_follow->setChecked(true); });
}

void LogPanel::makeTools()
{
    m_search = makeSearchField(tr("Search the log"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setMinimumWidth(m_search->fontMetrics().horizontalAdvance(m_search->placeholderText())
                              + 16 * unit);
    m_search->setMaximumWidth(40 * unit);
    m_level = new QComboBox;
    m_level->setAccessibleName(tr("Level"));
    m_level->addItems({tr("Everything"), tr("Info and above"), tr("Warnings"), tr("Errors")});
    m_level->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_level->setCurrentIndex(int(model::Level::Info));
    m_children = makeIconButton("component", tr("Include the children's logs"), m_tools);
    m_children->setCheckable(true);
    m_children->setChecked(true);
    m_children->hide();
    m_narrow = makeIconButton("filter", tr("Show only the selection"));
    m_narrow->setCheckable(true);
    m_follow = makeIconButton("arrow-down", tr("Follow the newest line"));
    m_follow->setCheckable(true);
    m_follow->setChecked(true);
    QToolButton *save = makeIconButton("export", tr("Export the lines that pass the filters"));

    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->setSpacing(unit);
    // They stay together when they have a line of their own.
    row->addStretch();
    for (QWidget *tool :
         std::initializer_list<QWidget *>{m_search, m_level, m_children, m_narrow, m_follow, save})
        row->addWidget(tool);
    // Any taller, and the tabs beside them would jump.
    for (QWidget *field : std::initializer_list<QWidget *>{m_search, m_level})
        field->setFixedHeight(theme::controlHeight - 2);
    // Half a word can take as long to search for as the whole.
    auto *typing = new QTimer(this);
    typing->setSingleShot(true);
    typing->setInterval(typingMs);
    connect(m_search, &QLineEdit::textChanged, typing, qOverload<>(&QTimer::start));
    connect(typing, &QTimer::timeout, this, &LogPanel::applyFilter);
    connect(m_level, &QComboBox::currentIndexChanged, this, &LogPanel::applyFilter);
    connect(m_children, &QToolButton::toggled, this, &LogPanel::applyFilter);
    connect(m_narrow, &QToolButton::toggled, this, [this] { showPick(m_narrow); });
    connect(save, &QToolButton::clicked, this, &LogPanel::exportLines);
}

void LogPanel::followScrolling()
{
    QScrollBar *bar = m_view->verticalScrollBar();
    const auto moveTo = [this, bar](int row) {
        const QScopedValueRollback moving(m_isMovingItself, true);
        m_view->doItemsLayout();
        bar->setValue(row);
    };
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        const QScopedValueRollback moving(m_isMovingItself, true);
        if (m_follow->isChecked())
            bar->setValue(bar->maximum());
    });
    const auto follow = [this, moveTo] {
        if (m_follow->isChecked())
            moveTo(m_model->rowCount());
    };
    connect(m_model, &LogModel::modelReset, this, follow);
    connect(m_follow, &QToolButton::toggled, m_model, &LogModel::setFollowing);
    connect(m_follow, &QToolButton::toggled, this, follow);
    connect(m_model, &LogModel::reached, this, moveTo);
    connect(m_model, &LogModel::shifted, this, [this, bar, moveTo](int rows) {
        if (!m_follow->isChecked())
            moveTo(bar->value() + rows);
    });
    // Rows that come and go move the bar too, so only its own actions count as the user's.
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] {
        m_follow->setChecked(bar->sliderPosition() == bar->maximum() && m_model->holdsEnd());
    });
    const auto extend = [this, bar] {
        if (m_follow->isChecked() || bar->isSliderDown())
            return;
        if (bar->value() < bar->pageStep())
            m_model->fetchOlder();
        if (bar->value() > bar->maximum() - bar->pageStep())
            m_model->fetchNewer();
    };
    connect(bar, &QScrollBar::valueChanged, this, extend, Qt::QueuedConnection);
    connect(bar, &QScrollBar::sliderReleased, this, extend);
    connect(m_model, &LogModel::reached, this, extend, Qt::QueuedConnection);
}

void LogPanel::scrollToTime(qint64 time)
{
    m_follow->setChecked(false);
    m_model->seek(time);
}

void LogPanel::showPick(const QObject *origin)
{
    const OpenDeployment &selected = m_deployment->selected();
    const Pick &pick = selected.pick();
    const QStringList instances = pickedWithChildren(selected);
    const model::TaskRecord *task = selected.view().task(pick.task);
    m_delegate->highlight({instances.begin(), instances.end()}, task ? selected.view().run().id : QString(),
                          pick.task);
    m_view->viewport()->update();
    // Narrowing to a clicked line would take its neighbours away.
    if (origin == this)
        return;
    m_view->clearSelection();
    m_selected = instances;
    applyFilter();
    if (task && task->endedAt && task->isOver() && !m_deployment->moment())
        scrollToTime(task->startedAt);
}

void LogPanel::pickLine(const QModelIndex &index)
{
    if (!index.isValid() || m_isMovingItself)
        return;
    const LogLine &line = m_model->line(index.row());
    m_follow->setChecked(false);
    const bool isOwn = line.deploymentId.isEmpty();
    // Only the present of another deployment is known.
    if (line.instanceId.isEmpty() || (!isOwn && m_deployment->moment()))
        return;
    const OpenDeployment *owner = isOwn ? m_deployment : m_deployment->relatives().find(line.deploymentId);
    m_deployment->select({.instanceId = line.instanceId,
                          .task = owner && line.executionId == owner->view().run().id ? line.task : -1,
                          .deploymentId = line.deploymentId},
                         this);
}

void LogPanel::applyFilter()
{
    model::EventQuery query{.deploymentId = m_deployment->live().deployment.id};
    query.leastLevel = model::Level(m_level->currentIndex());
    query.text = m_search->text();
    query.instanceIds = m_narrow->isChecked() ? m_selected : QStringList();
    query.until = m_deployment->moment().value_or(0);
    if (canIncludeChildren()) {
        using enum model::EventQuery::Others;
        query.others = m_children->isChecked() ? Included : Excluded;
    }

    if (m_model->setQuery(query.deploymentId.isEmpty() ? nullptr : m_deployment->target(), query))
        m_follow->setChecked(true);
}

void LogPanel::updateEmptyState()
{
    const bool nothingShown = m_model->rowCount() == 0;
    const model::EventQuery &query = m_model->query();
    if (nothingShown
        && (!query.text.isEmpty() || !query.instanceIds.isEmpty() || query.leastLevel > model::Level::Info))
        m_empty->setContent({"filter"}, tr("No line passes the filters."));
    else if (nothingShown)
        m_empty->setContent({"terminal"}, tr("What operations say appears here as they run."));
    m_view->setVisible(!nothingShown || m_model->isLoading());
    m_empty->setVisible(m_view->isHidden());
}

void LogPanel::copySelection()
{
    QModelIndexList rows = m_view->selectionModel()->selectedIndexes();
    std::sort(rows.begin(), rows.end());
    QList<LogLine> lines;
    lines.reserve(rows.size());
    for (const QModelIndex &index : std::as_const(rows))
        lines.append(m_model->line(index.row()));
    runInBackground(
        this, [lines] { return plainText(lines); },
        [](const QString &text) { QGuiApplication::clipboard()->setText(text); });
}

void LogPanel::exportLines()
{
    const auto save = [this, target = QPointer(m_deployment->target()),
                       query = m_model->query()](const QString &path) {
        if (!target)
            return;
        emit notified(tr("Exporting the log…"));
        exportLog(target, query, path).then(this, [this, path](const Result<> &saved) {
            if (saved)
                emit notified(tr("The log is in %1.").arg(path));
            else
                showError(this, tr("The log was not exported"), saved.error());
        });
    };
    chooseFileToSave(this, tr("Export the Log"), m_model->query().deploymentId + ".log",
                     {tr("Logs (*.log *.txt)")}, save);
}

} // namespace cyano::ui
