#pragma once

#include "core/base/diagnostic.h"

#include <QAbstractTableModel>

namespace cyano::ui {

/// A blueprint's diagnostics, one a row.
class ProblemModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { SummaryColumn, FixColumn, CodeColumn, PlaceColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Files are named from `folder`.
    void setProblems(const Diagnostics &problems, const QString &folder);
    const Diagnostic &problem(int row) const { return m_problems[row]; }
    /// "types/db.yaml:12:5"
    QString placeOf(const SourceRange &range) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    Diagnostics m_problems;
    QString m_folder;
};

} // namespace cyano::ui
