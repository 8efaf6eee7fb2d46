#include "ui/common/difference/difference_view.h"

#include "core/blueprint/diff/report.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"
#include "ui/common/difference/row_details.h"
#include "ui/common/source/code_edit.h"
#include "ui/common/theme/advice.h"
#include "ui/common/theme/panel.h"
#include "ui/common/theme/two_line_delegate.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>
#include <QSplitter>
#include <QTextBlock>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {

/// Return opens a row, and must not go on to press a dialog's button.
class RowList : public QListWidget
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        QListWidget::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            event->accept();
    }
};

QListWidgetItem *itemFor(const DifferenceRow &row)
{
    const theme::Glyph glyph = glyphOf(row.mark);
    auto *item = new QListWidgetItem(theme::icon(glyph.icon, glyph.role), row.title);
    item->setData(TwoLineDelegate::AsideRole, wordFor(row.mark));
    item->setData(Qt::AccessibleTextRole, QString(row.title + QStringLiteral(", ") + wordFor(row.mark)));
    item->setData(TwoLineDelegate::DetailRole, !row.warning.isEmpty() ? inWindowWords(row.warning)
                                               : row.values.isEmpty() ? row.subtitle
                                                                      : diff::describe(row.values.first()));
    return item;
}

QString summaryOf(const QList<DifferenceRow> &rows)
{
    QMap<ChangeMark, int> counts;
    for (const DifferenceRow &row : rows)
        ++counts[row.mark];
    counts.remove(ChangeMark::None);
    QStringList parts;
    for (auto it = counts.cbegin(); it != counts.cend(); ++it)
        parts.append(QString::number(*it) + QChar(QChar::Nbsp) + wordFor(it.key()));
    return parts.join(QStringLiteral(" · "));
}

QSplitter *splitBetween(Qt::Orientation orientation, QWidget *first, QWidget *second, const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

DifferenceView::DifferenceView(QWidget *parent)
    : QStackedWidget(parent),
      m_message(new EmptyState({"waiting"}, tr("Comparing…"))),
      m_canvas(new CanvasView),
      m_summary(new Label({}, Font::Strong)),
      m_emptyText(tr("Nothing differs.")),
      m_list(new RowList),
      m_details(new RowDetails),
      m_place(new Label({}, Font::Small, Role::SecondaryText)),
      m_edit(new QPushButton(tr("Edit in Design"))),
      m_source(new CodeEdit(Language::Yaml)),
      m_sourcePane(makeSourcePane())
{
    m_summary->setObjectName("differenceSummary");
    m_summary->setWordWrap(true);
    m_summary->setContentsMargins(3 * unit, 3 * unit, 3 * unit, 2 * unit);
    m_list->setObjectName("differences");
    m_list->setAccessibleName(tr("Differences"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget *side = splitBetween(Qt::Vertical, stackUp({{m_summary, 0}, {m_list, 1}}), m_details, {550, 450});
    side->setBackgroundRole(QPalette::Base);
    side->setAutoFillBackground(true);
    side->setMinimumWidth(80 * unit);
    QSplitter *whole =
        splitBetween(Qt::Horizontal, splitBetween(Qt::Vertical, m_canvas, m_sourcePane, {650, 350}), side,
                     {200 * unit, 80 * unit});
    whole->setStretchFactor(0, 1);
    addWidget(m_message);
    addWidget(whole);
    m_sourcePane->hide();
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, &DifferenceView::showRow);
    connect(m_list, &QListWidget::activated, this, &DifferenceView::showSelectedSource);
    connect(m_canvas, &CanvasView::selectionChanged, this, &DifferenceView::followCanvas);
    connect(m_canvas, &CanvasView::activated, this, &DifferenceView::showSelectedSource);
    connect(m_details, &RowDetails::sourceRequested, this, &DifferenceView::showSource);
    connect(Theme::instance(), &Theme::changed, this, [this] {
        if (!m_sourcePane->isHidden())
            showSource(m_shownRange);
    });
}

QWidget *DifferenceView::makeSourcePane()
{
    m_source->setObjectName("comparedSource");
    m_source->setAccessibleName(tr("YAML"));
    m_source->setFrameShape(QFrame::NoFrame);
    m_source->setReadOnly(true);
    m_source->setTabChangesFocus(true);
    m_source->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_source->document()->setDocumentMargin(3 * unit);
    m_place->setElideMode(Qt::ElideLeft);
    m_edit->setAutoDefault(false);
    setButtonKind(m_edit, ButtonKind::Link);
    QToolButton *close = makeIconButton("close", tr("Hide the YAML"));
    auto *heading = new QWidget;
    auto *row = new QHBoxLayout(heading);
    row->setContentsMargins(3 * unit, unit, 2 * unit, unit);
    row->addWidget(m_place, 1);
    row->addWidget(m_edit);
    row->addWidget(close);
    QWidget *pane = stackUp({{heading, 0}, {makeHairline(), 0}, {m_source, 1}});
    connect(close, &QToolButton::clicked, pane, &QWidget::hide);
    connect(m_edit, &QPushButton::clicked, this, [this] { emit editRequested(m_shownRange); });
    return pane;
}

void DifferenceView::setEmptyText(const QString &text)
{
    m_emptyText = text;
}

void DifferenceView::showMessage(const theme::Glyph &glyph, const QString &text)
{
    m_comparison = {};
    m_message->setContent(glyph, text);
    setCurrentWidget(m_message);
}

void DifferenceView::setComparison(const Comparison &comparison)
{
    const QString selected = m_comparison.rows.value(m_list->currentRow()).title;
    m_list->clear();
    m_sourcePane->hide();
    m_comparison = comparison;
    setCurrentIndex(1);
    m_canvas->canvasScene().setMarks(comparison.marks);
    m_canvas->setPicture(comparison.merged, comparison.layout);
    if (m_canvas->isFitting())
        m_canvas->fit();
    const QString summary = summaryOf(comparison.rows);
    m_summary->setText(summary.isEmpty() ? m_emptyText : summary);
    for (const DifferenceRow &row : comparison.rows)
        m_list->addItem(itemFor(row));

    const auto same = std::ranges::find(comparison.rows, selected, &DifferenceRow::title);
    const int row = same == comparison.rows.end() ? 0 : int(same - comparison.rows.begin());
    // Selected beforehand, so that the canvas does not scroll to it and stop fitting the window.
    m_canvas->canvasScene().setSelection(comparison.rows.value(row).place);
    m_list->setCurrentRow(comparison.rows.isEmpty() ? -1 : row);
}

void DifferenceView::showRow(int row)
{
    if (row < 0 || row >= m_comparison.rows.size())
        return m_details->showRow({});
    const DifferenceRow &shown = m_comparison.rows.at(row);
    m_details->showRow(shown);
    m_canvas->setSelection(shown.place);
    if (!m_sourcePane->isHidden())
        showSelectedSource();
}

void DifferenceView::followCanvas()
{
    const QList<DifferenceRow> &rows = m_comparison.rows;
    const auto found = std::ranges::find(rows, m_canvas->selection(), &DifferenceRow::place);
    const bool differs = found != rows.end() && !m_canvas->selection().isEmpty();
    m_list->setCurrentRow(differs ? int(found - rows.begin()) : -1);
}

void DifferenceView::showSelectedSource()
{
    if (!m_comparison.merged)
        return;
    const DifferenceRow row = m_comparison.rows.value(m_list->currentRow());
    const dsl::Node *node = m_comparison.merged->nodes.find(m_canvas->selection().nodes.value(0));
    if (!row.values.isEmpty() && row.values.first().range.isValid())
        showSource(row.values.first().range);
    else if (row.range.isValid() || node)
        showSource(row.range.isValid() ? row.range : node->nameRange);
}

void DifferenceView::showSource(const SourceRange &range)
{
    if (!range.isValid() || !m_comparison.after)
        return;
    if (m_shownRange.file != range.file)
        m_source->setPlainText(range.file->text());
    m_shownRange = range;
    const dsl::BlueprintFile *newer = m_comparison.after->fileOf(range);
    m_place->setText(
        (newer ? tr("%1, in the newer version") : tr("%1, in the older version")).arg(fileAndLineOf(range)));
    m_edit->setVisible(m_isEditable && newer && !newer->builtIn);
    m_sourcePane->show();

    QTextEdit::ExtraSelection line;
    line.cursor = QTextCursor(m_source->document()->findBlockByNumber(range.start().line - 1));
    line.format.setBackground(theme::color(Role::SelectedRow));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_source->setExtraSelections({line});
    m_source->setTextCursor(line.cursor);
    // Once the pane has its size.
    QMetaObject::invokeMethod(m_source, &CodeEdit::centerCursor, Qt::QueuedConnection);
}

} // namespace cyano::ui
