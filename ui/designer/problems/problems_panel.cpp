#include "ui/designer/problems/problems_panel.h"

#include "ui/common/document/document.h"
#include "ui/common/theme/advice.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/problems/problem_model.h"
#include "ui/designer/problems/remedies.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeView>

namespace cyano::ui {

using theme::unit;

namespace {

/// The rest are in the context menu.
constexpr qsizetype mostButtons = 3;

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&");
}

} // namespace

ProblemsPanel::ProblemsPanel(Document *document, Remedies *remedies, QWidget *parent)
    : QWidget(parent),
      m_document(document),
      m_remedies(remedies),
      m_model(new ProblemModel(this)),
      m_list(new QTreeView),
      m_empty(new EmptyState({"check"}, {})),
      m_footer(new QWidget),
      m_detail(new Label),
      m_buttons(new QHBoxLayout)
{
    m_list->setModel(m_model);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHeaderHidden(true);
    m_list->setIndentation(3 * unit);
    m_list->setUniformRowHeights(true);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setResizeContentsPrecision(50);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(ProblemModel::SummaryColumn, QHeaderView::Stretch);
    setFocusProxy(m_list);

    m_detail->setWordWrap(true);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_footer->setBackgroundRole(QPalette::AlternateBase);
    m_footer->setAutoFillBackground(true);
    auto *footer = new QVBoxLayout(m_footer);
    footer->setContentsMargins(4 * unit, 2 * unit, 4 * unit, 2 * unit);
    footer->addWidget(m_detail);
    footer->addLayout(m_buttons);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_footer);

    QAction *fix = m_list->addAction(tr("Quick Fix"), Qt::ALT | Qt::Key_Return, this, [this] {
        showMenu(m_list->visualRect(m_list->currentIndex()).bottomLeft());
    });
    fix->setShortcutContext(Qt::WidgetShortcut);
    connect(m_list, &QWidget::customContextMenuRequested, this, &ProblemsPanel::showMenu);
    connect(m_list, &QTreeView::clicked, this, &ProblemsPanel::selectNodeOfCurrent);
    connect(m_list, &QTreeView::activated, this,
            [this](const QModelIndex &index) { m_document->reveal(m_model->problem(index.row()).range); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ProblemsPanel::explainCurrent);
    connect(document, &Document::snapshotChanged, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::showEvent(QShowEvent *)
{
    explainCurrent();
}

void ProblemsPanel::refresh()
{
    const int row = std::max(m_list->currentIndex().row(), 0);
    m_model->setProblems(sortedProblems(*m_document), QFileInfo(m_document->path()).path());
    const int count = m_model->rowCount();
    if (m_document->isCurrent())
        m_empty->setContent({"check", Role::Done}, tr("No problems. The blueprint is valid."));
    else
        m_empty->setContent({"waiting"}, tr("Reading the blueprint and its imports…"));
    m_list->setVisible(count > 0);
    m_empty->setVisible(count == 0);
    if (count > 0)
        m_list->setCurrentIndex(m_model->index(std::min(row, count - 1), 0));
    else
        explainCurrent();
}

void ProblemsPanel::explainCurrent()
{
    const QModelIndex current = m_list->currentIndex();
    // Buttons are not worth making on every keystroke behind another tab.
    m_footer->setVisible(current.isValid() && isVisible());
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        if (item->widget()) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
    }
    if (m_footer->isHidden())
        return;
    const Diagnostic &problem = m_model->problem(current.row());
    m_detail->setText(inWindowWords(problem.message()));
    const auto addButton = [this](const QIcon &icon, const QString &text, const std::function<void()> &run) {
        auto *button = new QPushButton(
            icon, withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideMiddle, 100 * unit)));
        button->setAccessibleName(text);
        button->setMinimumWidth(16 * unit);
        connect(button, &QPushButton::clicked, this, run);
        m_buttons->addWidget(button);
    };
    for (const Remedy &remedy : m_remedies->forProblem(m_document, problem).mid(0, mostButtons))
        addButton(theme::icon("fix", Role::Accent), remedy.title, remedy.apply);
    if (problem.range.isValid())
        addButton(theme::icon("code"), tr("Show in the source"),
                  [this, range = problem.range] { m_document->reveal(range); });
    m_buttons->addStretch();
}

void ProblemsPanel::selectNodeOfCurrent()
{
    const SourceRange range = m_model->problem(m_list->currentIndex().row()).range;
    for (const dsl::Node &node : m_document->blueprint()->nodes) {
        if (node.range.contains(range))
            return m_document->select({.nodes = {node.name}}, this);
    }
}

void ProblemsPanel::showMenu(const QPoint &position)
{
    if (!m_list->currentIndex().isValid())
        return;
    const Diagnostic problem = m_model->problem(m_list->currentIndex().row());
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Remedy &remedy : m_remedies->forProblem(m_document, problem))
        menu->addAction(theme::icon("fix", Role::Accent), withoutMnemonics(remedy.title), this, remedy.apply);
    menu->addSeparator();
    for (const SourceRange &range : QList{problem.range} + problem.related) {
        menu->addAction(theme::icon("code"), withoutMnemonics(tr("Go to %1").arg(m_model->placeOf(range))),
                        this, [this, range] { m_document->reveal(range); });
    }
    menu->addAction(theme::icon("copy"), tr("&Copy"), this,
                    [text = m_model->placeOf(problem.range) + ": " + problem.message()] {
                        QGuiApplication::clipboard()->setText(text);
                    });
    menu->popup(m_list->viewport()->mapToGlobal(position));
}

} // namespace cyano::ui
