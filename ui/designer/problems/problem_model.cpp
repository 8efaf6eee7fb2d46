#include "ui/designer/problems/problem_model.h"

#include "core/blueprint/library/plugin_imports.h"
#include "ui/common/theme/advice.h"
#include "ui/designer/problems/remedies.h"

#include <QDir>

namespace cyano::ui {

void ProblemModel::setProblems(const Diagnostics &problems, const QString &folder)
{
    beginResetModel();
    m_problems = problems;
    m_folder = folder;
    endResetModel();
}

QString ProblemModel::placeOf(const SourceRange &range) const
{
    if (!range.isValid())
        return {};
    const QString path = range.path();
    const QString name =
        path.startsWith(m_folder + u'/') ? QDir(m_folder).relativeFilePath(path) : path.section(u'/', -2);
    return QStringLiteral("%1:%2:%3")
        .arg(name, QString::number(range.start().line), QString::number(range.start().column));
}

int ProblemModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_problems.size());
}

int ProblemModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProblemModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Diagnostic &shown = problem(index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return column == PlaceColumn ? placeOf(shown.range)
                                     : QStringList{inWindowWords(shown.summary), {}, shown.code}.at(column);
    case Qt::DecorationRole:
        if (column == SummaryColumn)
            return theme::icon(glyphFor(shown.severity).icon, glyphFor(shown.severity).role);
        return column == FixColumn && (!shown.fixes.isEmpty() || library::catalogueCanMend(shown))
                   ? theme::icon("fix", Role::Accent)
                   : QVariant();
    case Qt::ForegroundRole:
        return theme::color(column == SummaryColumn ? Role::Text : Role::SecondaryText);
    case Qt::FontRole:
        return theme::font(column == SummaryColumn ? Font::Body : Font::SmallMono);
    case Qt::ToolTipRole:
        return theme::plainToolTip(column == PlaceColumn ? shown.range.path() : shown.message());
    default:
        return {};
    }
}

} // namespace cyano::ui
