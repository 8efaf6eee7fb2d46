#pragma once

#include "ui/common/difference/comparison.h"

#include <QStackedWidget>

class QListWidget;
class QPushButton;

namespace cyano::ui {

class CanvasView;
class CodeEdit;
class EmptyState;
class Label;
class RowDetails;

/// A comparison: its picture, the list of what differs, and the details and YAML of what is selected.
class DifferenceView : public QStackedWidget
{
    Q_OBJECT

public:
    explicit DifferenceView(QWidget *parent = nullptr);

    /// The selected row stays selected if the new comparison has it.
    void setComparison(const Comparison &comparison);
    /// In place of a comparison.
    void showMessage(const theme::Glyph &glyph, const QString &text);
    /// What the list says when it has no rows.
    void setEmptyText(const QString &text);
    /// Offers Edit in Design for the newer version's files.
    void setEditable(bool editable) { m_isEditable = editable; }

    /// Without a layout while a message is shown.
    const Comparison &comparison() const { return m_comparison; }
    CanvasView *canvas() const { return m_canvas; }

signals:
    void editRequested(const cyano::SourceRange &range);

private:
    QWidget *makeSourcePane();
    void showRow(int row);
    void followCanvas();
    void showSelectedSource();
    void showSource(const SourceRange &range);

    Comparison m_comparison;
    bool m_isEditable = false;
    EmptyState *m_message;
    CanvasView *m_canvas;
    Label *m_summary;
    QString m_emptyText;
    QListWidget *m_list;
    RowDetails *m_details;
    SourceRange m_shownRange;
    Label *m_place;
    QPushButton *m_edit;
    CodeEdit *m_source;
    QWidget *m_sourcePane;
};

} // namespace cyano::ui
