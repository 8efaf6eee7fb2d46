#pragma once

#include "ui/common/difference/comparison.h"

#include <QTextBrowser>

namespace cyano::ui {

/// Why one thing differs, and its values before and after, with links to where they are written.
class RowDetails : public QTextBrowser
{
    Q_OBJECT

public:
    explicit RowDetails(QWidget *parent = nullptr);

    void showRow(const std::optional<DifferenceRow> &row);

signals:
    void sourceRequested(const cyano::SourceRange &range);

private:
    void write();

    std::optional<DifferenceRow> m_row;
    /// A link's address is an index into these.
    QList<SourceRange> m_ranges;
};

/// `blueprint.yaml:12`
QString fileAndLineOf(const SourceRange &range);

} // namespace cyano::ui
