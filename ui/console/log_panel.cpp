#include "ui/console/log_panel.h"

#include "core/edit/saving.h"
#include "ui/console/log_delegate.h"
#include "ui/theme/prompts.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

LogPanel::LogPanel(QWidget *parent)
    : QWidget(parent),
      m_model(new LogModel(this)),
      m_view(new QTableView),
      m_empty(new EmptyState({"terminal"}, {})),
      m_tools(new QWidget(this))
{
    // A table with rows of one height costs nothing for the rows that it does not show.
    m_view->setModel(m_model);
    m_view->setItemDelegate(new LogDelegate(this));
    m_view->setObjectName("log");
    m_view->setAccessibleName(tr("Log"));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->horizontalHeader()->hide();
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(1);
    m_view->verticalHeader()->setDefaultSectionSize(5 * unit + 2);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction *copy = m_view->addAction(theme::icon("copy"), tr("&Copy"), QKeySequence::Copy, this,
                                      &LogPanel::copySelection);
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(theme::icon("export"), tr("&Export the Lines Shown…"), this, &LogPanel::exportLines);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    layout->addWidget(m_empty);
    makeTools();
    updateEmptyState();

    QScrollBar *bar = m_view->verticalScrollBar();
    const auto follow = [this, bar] {
        if (m_follow->isChecked())
            bar->setValue(bar->maximum());
    };
    connect(bar, &QScrollBar::rangeChanged, this, follow);
    connect(m_follow, &QToolButton::toggled, this, follow);
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { m_follow->setChecked(value == bar->maximum()); });
    connect(m_model, &LogModel::rowsInserted, this, &LogPanel::updateEmptyState);
    connect(m_model, &LogModel::modelReset, this, &LogPanel::updateEmptyState);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                // While the log is narrowed, a new selection would take the clicked line's neighbours away.
                if (index.isValid() && !m_narrow->isChecked()
                    && !m_model->line(index.row()).instanceId.isEmpty())
                    emit instanceChosen(m_model->line(index.row()).instanceId);
            });
}

void LogPanel::makeTools()
{
    m_search = makeSearchField(tr("Search the log"));
    m_search->setMaximumWidth(44 * unit);
    m_level = new QComboBox;
    m_level->setAccessibleName(tr("Level"));
    m_level->addItems({tr("Everything"), tr("Info and above"), tr("Warnings"), tr("Errors")});
    m_level->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_level->setCurrentIndex(int(store::Level::Info));
    m_narrow = makeIconButton("filter", tr("Show only the selected nodes"));
    m_narrow->setCheckable(true);
    m_follow = makeIconButton("arrow-down", tr("Follow the newest line"));
    m_follow->setCheckable(true);
    m_follow->setChecked(true);

    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->setSpacing(unit);
    for (QWidget *tool : std::initializer_list<QWidget *>{m_search, m_level, m_narrow, m_follow})
        row->addWidget(tool);
    connect(m_search, &QLineEdit::textChanged, this, &LogPanel::applyFilter);
    connect(m_level, &QComboBox::currentIndexChanged, this, &LogPanel::applyFilter);
    connect(m_narrow, &QToolButton::toggled, this, &LogPanel::applyFilter);
}

void LogPanel::setSelectedInstances(const QSet<QString> &instances)
{
    m_selected = instances;
    applyFilter();
}

void LogPanel::scrollToTime(qint64 time)
{
    m_view->scrollTo(m_model->index(m_model->rowAt(time)), QAbstractItemView::PositionAtTop);
}

void LogPanel::applyFilter()
{
    m_model->setFilter({store::Level(m_level->currentIndex()), m_search->text(),
                        m_narrow->isChecked() ? m_selected : QSet<QString>()});
}

void LogPanel::updateEmptyState()
{
    const bool nothingShown = m_model->rowCount() == 0;
    if (nothingShown && m_model->isEmpty())
        m_empty->setContent({"terminal"}, tr("What operations say appears here as they run."));
    else if (nothingShown)
        m_empty->setContent({"filter"}, tr("No line passes the filters."));
    m_view->setVisible(!nothingShown);
    m_empty->setVisible(nothingShown);
}

void LogPanel::copySelection()
{
    QModelIndexList rows = m_view->selectionModel()->selectedIndexes();
    std::sort(rows.begin(), rows.end());
    QString text;
    for (const QModelIndex &index : std::as_const(rows))
        text += m_model->plainLine(index.row()) + u'\n';
    QGuiApplication::clipboard()->setText(text);
}

void LogPanel::exportLines()
{
    chooseFileToSave(this, tr("Export the Log"), "deployment.log", {tr("Logs (*.log *.txt)")},
                     [this](const QString &path) {
                         QString text;
                         for (int row = 0; row < m_model->rowCount(); ++row)
                             text += m_model->plainLine(row) + u'\n';
                         if (const Result<> saved = edit::saveFile(SourceFile(path, text, false), path);
                             !saved)
                             showError(this, tr("The log was not exported"), saved.error());
                     });
}

} // namespace cyano::ui
